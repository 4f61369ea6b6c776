package content

import (
	"slices"
	"time"

	"slovoboy/game"
)

var packsSchema = newSchema("packs", ".csv", "pack_key",
	required(Text, "pack_key", "name_ru"), optional(Text, "name_en"), required(Whole, "enabled"),
	dates("first_day", "last_day"), optional(Whole, "yearly"), optional(Decimal, "visit_percent"),
	optional(Text, "bosses")).limited(game.MostPacks)

// packColumn names the pack of a row, in each table whose rows can belong to one.
const packColumn = "pack"

const usualVisitPercent = 30

func (c *checker) readPacks() {
	c.each(packsSchema, func(r *cursor) {
		pack := game.Pack{
			Key:          r.key(),
			Name:         r.name(),
			Enabled:      r.number("enabled", 0, 1) == 1,
			Yearly:       r.numberOr("yearly", 0, 0, 1) == 1,
			VisitPercent: r.numberOr("visit_percent", usualVisitPercent, 0, 100),
		}
		pack.First, pack.Last = r.packDates(pack.Yearly)
		for _, slug := range r.keyList("bosses", longestList) {
			if r.refers("bosses", enemiesSchema, slug, "the boss") {
				pack.Bosses = append(pack.Bosses, slug)
			}
		}
		c.content.Packs = append(c.content.Packs, pack)
	})
}

func (r *cursor) packDates(yearly bool) (first, last game.Date) {
	before := r.errors
	start, end := r.date("first_day"), r.date("last_day")
	switch bounded := !start.IsZero() && !end.IsZero(); {
	case r.errors > before:
	case yearly && !bounded:
		r.fail("yearly", "a yearly pack needs both first_day and last_day; fill them in, or empty yearly")
	case bounded && end.Before(start):
		r.fail("last_day", "it is before first_day; correct one (a pack that runs over the New Year ends in the next year)")
	case yearly && !end.Before(start.AddDate(1, 0, 0)):
		r.fail("last_day", "a yearly pack must last less than a year; correct a date, or empty yearly")
	}
	return gameDate(start), gameDate(end)
}

func gameDate(t time.Time) game.Date {
	if t.IsZero() {
		return 0
	}
	return game.DateOf(t)
}

// pack reads the key of the row's pack, which is empty for a row that is always in play.
func (r *cursor) pack() string { return r.word(packColumn) }

// warnOfMissingPacks gives one warning for each pack that rows name and that has no
// row. That is no error, so that removing a pack's own row takes the pack out.
func (c *checker) warnOfMissingPacks() {
	packs := c.keys[packsSchema]
	for _, t := range c.tables {
		column, packable := t.schema.indexOf[packColumn]
		for i := 0; packable && i < len(t.rows) && len(c.failures) == 0; i++ {
			if key := t.rows[i].cells[column]; key != "" && packs.lacks(key) {
				r := &cursor{checker: c, table: &t, row: &t.rows[i]}
				r.warn(packColumn, "the rows of this pack never come up, as the table packs lacks it: %s", packs.unknown("pack", key))
			}
		}
	}
}

// OfPack returns a pack's own row and the rows that name it, in the tables that
// have any. It returns nil if there is no such pack.
func (ts Tables) OfPack(key string) Tables {
	if _, exists := ts.Get(packsSchema).byKey()[key]; !exists {
		return nil
	}
	var found Tables
	for _, t := range ts {
		column, packable := t.schema.indexOf[packColumn]
		if t.schema == packsSchema {
			column, packable = packsSchema.key, true
		}
		t.rows = slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return !packable || r.cells[column] != key })
		t = t.withoutIDs() // Another database may have given the same ids to other monsters.
		if len(t.rows) > 0 {
			found = append(found, t)
		}
	}
	return found
}

// WithPackSwitch returns all the tables with a pack switched on or off, or nil if
// there is no such pack.
func (ts Tables) WithPackSwitch(key string, enabled bool) Tables {
	packs := ts.Get(packsSchema)
	i := slices.IndexFunc(packs.rows, func(r row) bool { return packs.key(r) == key })
	if i < 0 {
		return nil
	}
	cell := "0"
	if enabled {
		cell = "1"
	}
	packs.rows = slices.Clone(packs.rows)
	packs.rows[i] = packs.rows[i].with(packsSchema.index("enabled"), cell)
	return ts.With(packs)
}
