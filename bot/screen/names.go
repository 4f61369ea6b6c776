package screen

import (
	"cmp"
	"hash/crc32"

	"slovoboy/game"
	"slovoboy/game/perk"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// A record outlives the row of content that it names. These show such a row by the
// name that it had, and never by its key.

func (v View) monsterName(c *game.Catalogue, slug string) locales.Arg {
	return locales.Text("Monster", v.monsterCalled(c, slug))
}

func (v View) monsterCalled(c *game.Catalogue, slug string) string {
	if enemy := c.Enemy(slug); enemy != nil {
		return v.Pick(enemy.Name)
	}
	return cmp.Or(v.Pick(c.Past.DeletedName(game.EnemyTable, slug)), v.Plain("deleted.monster"))
}

func (v View) buildingName(c *game.Catalogue, key string) locales.Arg {
	if b := c.Building(key); b != nil {
		return v.content("Building", b.Name)
	}
	return v.deleted("Building", c.Past.DeletedName(game.BuildingTable, key), "deleted.building")
}

func (v View) seasonName(c *game.Catalogue, key string) locales.Arg {
	if season := c.Season(key); season != nil {
		return v.content("Season", season.Name)
	}
	return v.deleted("Season", c.Past.DeletedName(game.SeasonTable, key), "deleted.season")
}

func (v View) findName(c *game.Catalogue, key string) locales.Arg {
	if unique := c.Unique(key); unique != nil {
		return v.content("Item", unique.Name)
	}
	return v.deleted("Item", c.Past.DeletedName(game.UniqueTable, key), "deleted.unique")
}

// deletedRoadEvent is all that can be told of an event whose row is gone.
func (v View) deletedRoadEvent(c *game.Catalogue, key string) rich.Text {
	return v.Say("road.event", v.deleted("Text", c.Past.DeletedName(game.RoadEventTable, key), "deleted.road_event"))
}

// deleted falls back on a plain word for the row's sort if its name is not remembered.
func (v View) deleted(arg string, name game.Text, plainKey string) locales.Arg {
	return locales.Text(arg, cmp.Or(v.Pick(name), v.Plain(plainKey)))
}

func (v View) callingName(c *game.Catalogue, kind game.Kind) locales.Arg {
	if calling := c.Calling(kind); calling != nil {
		return v.content("Calling", calling.Name)
	}
	return locales.Text("Calling", v.Plain("deleted.calling"))
}

// perkLine is a perk's name and what it does, or nothing for nil.
func (v View) perkLine(p *perk.Perk) rich.Text {
	if p == nil {
		return nil
	}
	return v.Say("perk.line", v.heading("Perk", p.Name), locales.Text("Description", p.Described(v.Language())))
}

// keyCode names a row of content in a button, where its key might not fit. It is never 0.
type keyCode int64

func codeOf(key string) keyCode { return keyCode(crc32.ChecksumIEEE([]byte(key))) + 1 }

func (code keyCode) names(key string) bool { return code == codeOf(key) }

// SkillOf returns the skill that a button names, or nil.
func SkillOf(c *game.Catalogue, code int64) *game.Skill {
	for i := range c.Skills {
		if keyCode(code).names(c.Skills[i].ID) {
			return &c.Skills[i]
		}
	}
	return nil
}
