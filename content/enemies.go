package content

import (
	"strconv"
	"strings"

	"slovoboy/game"
)

const (
	mostID      = 1_000_000_000
	mostHealth  = 1_000_000
	longestList = 10
)

var kindNames = namesOf(game.KindCount)

func (c *checker) readEnemies() {
	var covered [game.MaxLevel + 1]bool
	owners, levelsKnown := map[int64]string{}, true
	whole := c.each(enemiesSchema, func(r *cursor) {
		enemy := r.enemy()
		if owner, taken := owners[enemy.ID]; taken && enemy.ID > 0 && owner != enemy.Type {
			r.fail("id", "%d is a duplicate of the id of %s; empty it to get the next free one", enemy.ID, quote(owner))
		}
		owners[enemy.ID] = enemy.Type
		r.noteMonsterType(enemy.MonsterType)
		r.readOwnLines()
		levels, ok := r.span("min_level", "max_level", 1, game.MaxLevel)
		if ok && levels.width() >= game.MostLevelSpan {
			r.fail("max_level", "the row spans %d levels, and may span %d; split it in two", levels.width()+1, game.MostLevelSpan)
		}
		enemy.MinLevel, enemy.MaxLevel, levelsKnown = levels.min, levels.max, levelsKnown && ok
		for level := levels.min; level <= levels.max; level++ {
			covered[level] = covered[level] || enemy.Pack == ""
		}
		c.content.Enemies = append(c.content.Enemies, enemy)
	})
	c.monsterTypes.partial = c.monsterTypes.partial || !whole
	if gaps := uncovered(covered); whole && levelsKnown && gaps != "" {
		c.failTable(enemiesSchema, "", "no monster covers level %s; add a row that is in no pack, or widen min_level and max_level of one", gaps)
	}
}

// uncovered lists the levels that are not covered, as in "7, 46..50".
func uncovered(covered [game.MaxLevel + 1]bool) string {
	var gaps []string
	for level := 1; level <= game.MaxLevel; level++ {
		if covered[level] {
			continue
		}
		gap := span{level, level}
		for level < game.MaxLevel && !covered[level+1] {
			level++
		}
		if gap.max = level; gap.width() == 0 {
			gaps = append(gaps, strconv.Itoa(level))
		} else {
			gaps = append(gaps, gap.String())
		}
	}
	return strings.Join(gaps, ", ")
}

// enemy reads all of a row but its levels.
func (r *cursor) enemy() game.Enemy {
	e := game.Enemy{
		ID:             int64(r.number("id", 1, mostID)),
		Type:           r.key(),
		Archetype:      r.word("archetype"),
		MonsterType:    strings.ToLower(r.word("monster_type")),
		Name:           r.nameOrKey("name_ru"),
		Abilities:      r.list("special_abilities"),
		HPPerLevel:     r.numberOr("hp_per_level", 0, 0, mostHealth),
		AttackPerLevel: r.numberOr("attack_per_level", 0, 0, mostDamage),
		HPScale:        r.numberOr("hp_scale", 1, game.LeastScale, game.MostScale),
		AttackScale:    r.numberOr("attack_scale", 1, game.LeastScale, game.MostScale),
		StatsPerLevel:  r.statList("stats_per_level", 0).values,
		Pack:           r.pack(),
	}
	if e.Stats = r.mergedStats(e.Archetype); e.Stats != nil || r.cell("stats") != "" || r.traitNames.partial {
		e.MaxHP, e.Attack = r.numberOr("max_hp", 0, 0, mostHealth), r.numberOr("attack", 0, 0, mostDamage)
	} else {
		e.MaxHP, e.Attack = r.number("max_hp", 1, mostHealth), r.number("attack", 0, mostDamage)
		if e.StatsPerLevel != (game.Stats{}) {
			r.warn("stats_per_level", "it does nothing, as the row has no stats; fill in stats, or use hp_per_level and attack_per_level")
		}
	}
	if r.cell("defence") != "" {
		e.OwnDefence, e.Defence = true, r.number("defence", 0, mostHealth)
	}
	if weakness := r.cell("weakness"); weakness != "" {
		e.Weakness = new(game.Kind(max(0, r.choice("weakness", "kind of message", weakness, kindNames))))
	}
	for _, id := range e.Abilities {
		if skills := r.keys[skillsSchema]; skills.lacks(id) {
			r.fail("special_abilities", "%s", skills.unknown("skill", id))
		}
	}
	return e
}

// list reads a short list of keys. It may be written as a JSON or SQL array.
func (r *cursor) list(column string) []string { return r.entries(column, `[]{}"`, longestList) }
