package content

import (
	"maps"
	"slices"

	"slovoboy/game"
)

const mostPlaces = 50

func (c *checker) readActs() {
	acts, rows := map[int]game.Act{}, map[int]*cursor{}
	whole := c.each(actsSchema, func(r *cursor) {
		number := 0
		if r.errors == 0 {
			number = int(r.number("act", 1, game.MaxLevel))
		}
		acts[number], rows[number] = r.act(), r
	})
	if whole && len(acts) == 0 {
		c.failTable(actsSchema, "", "there is no act; add at least one")
	}
	reached := 0
	for _, number := range slices.Sorted(maps.Keys(acts)) {
		act, r := acts[number], rows[number]
		if r.errors > 0 {
			continue
		}
		if act.MaxLevel <= reached {
			r.warn("max_level", "an earlier act lasts to level %d, so this one's boss comes almost at once; write a higher level", reached)
		}
		c.content.Acts, reached = append(c.content.Acts, act), max(reached, act.MaxLevel)
	}
}

func (r *cursor) act() game.Act {
	levels, _ := r.span("min_level", "max_level", 1, game.MaxLevel)
	act := game.Act{
		Name:     r.name(),
		Intro:    r.text("intro_ru", longestIntro),
		MinLevel: levels.min,
		MaxLevel: levels.max,
		Places:   r.textList("places", mostPlaces, longestName),
		Boss:     r.word("boss"),
	}
	if enemies := r.keys[enemiesSchema]; act.Boss != "" && enemies.lacks(act.Boss) {
		r.warn("boss", "any monster of the act will be its boss: %s", enemies.unknown("enemy", act.Boss))
	}
	return act
}
