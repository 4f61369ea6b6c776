package main

import (
	"cmp"
	"fmt"
	"regexp"
	"unicode/utf8"

	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/formula"
)

// readEnemyPatches reads -config. A slug that names no monster only warns.
func readEnemyPatches(con console, path string, c *game.Catalogue) (map[string]*balance.EnemyPatch, error) {
	patches := map[string]*balance.EnemyPatch{}
	if path == "" {
		return patches, nil
	}
	rows, err := readOverlay(path)
	if err != nil {
		return nil, fmt.Errorf("-config %s: %w", path, err)
	}
	for _, slug := range rows.keys() {
		enemy := c.Enemy(slug)
		if enemy == nil {
			con.note("warning: -config %s: no monster has the type %q, so it is skipped; see -list-enemies", path, slug)
			continue
		}
		if patches[slug], err = enemyPatch(&fields{values: rows[slug]}, c, enemy); err != nil {
			return nil, fmt.Errorf("-config %s: %s: %w", path, slug, err)
		}
	}
	return patches, nil
}

var oneWord = regexp.MustCompile(`^[\p{Ll}\d_-]{1,64}$`)

func enemyPatch(f *fields, c *game.Catalogue, enemy *game.Enemy) (*balance.EnemyPatch, error) {
	const mostHealth, mostAttack, mostAbilities = 1_000_000, 100_000, 10
	level := func(name string) *int {
		return field(f, name, fmt.Sprintf("a level from 1 to %d", game.MaxLevel), func(n int) bool { return 1 <= n && n <= game.MaxLevel })
	}
	patch := &balance.EnemyPatch{
		MaxHP:          cmp.Or(f.number("maxHp", 1, mostHealth), f.number("hp", 1, mostHealth)),
		HPPerLevel:     f.number("hpPerLevel", 0, mostHealth),
		Attack:         f.number("attack", 0, mostAttack),
		AttackPerLevel: f.number("attackPerLevel", 0, mostAttack),
		HPScale:        f.number("hpScale", game.LeastScale, game.MostScale),
		AttackScale:    f.number("attackScale", game.LeastScale, game.MostScale),
		MinLevel:       level("minLevel"),
		MaxLevel:       level("maxLevel"),
		MonsterType:    field(f, "monsterType", "one word in lower case, such as undead", oneWord.MatchString),
		Abilities: field(f, "specialAbilities", fmt.Sprintf("a list of at most %d ids of skills", mostAbilities),
			func(ids []string) bool { return len(ids) <= mostAbilities }),
	}
	patch.Archetype = field(f, "archetype", "one word in lower case, such as wolf", oneWord.MatchString)
	patch.Name = field(f, "name", "a name of 1 to 64 characters", func(name string) bool { return name != "" && utf8.RuneCountInString(name) <= 64 })
	patch.Defence = cmp.Or(f.number("defence", 0, mostHealth), f.number("defense", 0, mostHealth))
	patch.Stats, patch.StatsPerLevel = f.stats("stats"), f.stats("statsPerLevel")
	field(f, "weakness", `text, link, sticker, photo, audio or ""`, func(name string) bool {
		kind, known := game.ParseKind(name)
		if patch.Weakness = new(*game.Kind); known {
			*patch.Weakness = &kind
		}
		return known || name == ""
	})
	if patch.Abilities != nil {
		for _, id := range *patch.Abilities {
			if c.Skill(id) == nil {
				f.fail("specialAbilities", "names %q, which is not in the skills table", id)
			}
		}
	}
	if e := patch.Apply(c, enemy); e.MinLevel > e.MaxLevel || e.MaxLevel-e.MinLevel >= game.MostLevelSpan {
		f.fail("minLevel and maxLevel", "come to %d and %d; they must be in order, and span at most %d levels", e.MinLevel, e.MaxLevel, game.MostLevelSpan)
	}
	return patch, f.done()
}

// stats reads an object such as {"str": 12, "vit": 16}. Stats go by their names in formulas.
func (f *fields) stats(name string) (stats [game.StatCount]*float64) {
	const mostStat = 100_000
	field(f, name, fmt.Sprintf(`an object such as {"str": 12, "vit": 16}, with numbers from 0 to %d`, mostStat), func(given map[string]float64) bool {
		for word, value := range given {
			v, known := formula.Lookup(word)
			if !known || v >= formula.Var(game.StatCount) || value < 0 || value > mostStat {
				return false
			}
			stats[v] = &value
		}
		return true
	})
	return stats
}
