package content

import (
	"slices"
	"strings"

	"slovoboy/game"
)

var bossesSchema = newSchema("bosses", ".csv", "boss",
	required(Text, "boss"), optional(Whole, "weekly"), optional(Text, "quirks")).limited(500)

// mostQuirks keeps a boss's card short.
const mostQuirks = 3

func (c *checker) readBosses() {
	var absent []*cursor
	c.each(bossesSchema, func(r *cursor) {
		row := game.BossRow{Enemy: r.key(), Weekly: r.numberOr("weekly", 0, 0, 1) == 1}
		keys := r.keyList("quirks", mostQuirks)
		i := slices.IndexFunc(c.content.Enemies, func(e game.Enemy) bool { return e.Type == row.Enemy })
		if i < 0 {
			absent = append(absent, r)
			return
		}
		for _, key := range keys {
			if r.suits(key, &c.content.Enemies[i]) && !slices.Contains(row.Quirks, key) {
				row.Quirks = append(row.Quirks, key)
			}
		}
		c.content.Bosses = append(c.content.Bosses, row)
	})
	// One warning, since an enemies file of an earlier release lacks them all.
	if enemies := c.keys[enemiesSchema]; len(absent) > 0 && !enemies.partial {
		var others []string
		for _, r := range absent[1:] {
			others = append(others, r.key())
		}
		advice := enemies.unknown("enemy", absent[0].key())
		if len(others) > 0 {
			advice += "; the same goes for " + strings.Join(others, ", ")
		}
		absent[0].warn("boss", "the boss is left out, as the table enemies lacks its row: %s", advice)
	}
}

// suits reports whether a quirk is in play, and can be answered when that boss has it.
func (r *cursor) suits(key string, boss *game.Enemy) bool {
	i := slices.IndexFunc(r.content.Quirks, func(q game.Quirk) bool { return q.Key == key })
	if i < 0 {
		r.refers("quirks", quirksSchema, key, "the quirk") // One that has a row has a problem of its own.
		return false
	}
	if r.content.Quirks[i].NeedsWeakness && boss.Weakness == nil {
		r.refuse([]*Schema{bossesSchema, enemiesSchema}, "quirks", "the quirk "+quote(key)+" cannot be answered: it asks for the boss's weakness, "+
			"and this boss has none; fill in its weakness in enemies, or give it another quirk")
		return false
	}
	return true
}
