package screen

import (
	"hash/crc32"

	"slovoboy/game"
	"slovoboy/game/perk"
	"slovoboy/locales"
)

// A record outlives the row of content that it names. These show such a row by its key.

func (v View) monsterName(c *game.Catalogue, slug string) locales.Arg {
	if enemy := c.Enemy(slug); enemy != nil {
		return v.content("Monster", enemy.Name)
	}
	return locales.Text("Monster", slug)
}

func (v View) buildingName(c *game.Catalogue, key string) locales.Arg {
	if b := c.Building(key); b != nil {
		return v.content("Building", b.Name)
	}
	return locales.Text("Building", key)
}

func (v View) seasonName(c *game.Catalogue, key string) locales.Arg {
	if season := c.Season(key); season != nil {
		return v.content("Season", season.Name)
	}
	return locales.Text("Season", key)
}

func (v View) callingName(c *game.Catalogue, kind game.Kind) locales.Arg {
	if calling := c.Calling(kind); calling != nil {
		return v.content("Calling", calling.Name)
	}
	return locales.Text("Calling", kind.String())
}

// perkLine is a perk's name and what it does, or nothing for nil.
func (v View) perkLine(p *perk.Perk) string {
	if p == nil {
		return ""
	}
	return v.Say("perk.line", v.heading("Perk", p.Name), v.content("Description", p.Described()))
}

// KeyCode names a row of content in a button, where its key might not fit. It is never 0.
func KeyCode(key string) int64 { return int64(crc32.ChecksumIEEE([]byte(key))) + 1 }
