package content

import (
	"fmt"
	"slices"

	"slovoboy/game"
)

// WithScales returns all the tables with those enemies tuned.
func (ts Tables) WithScales(tuned []game.Rescaling) (Tables, error) {
	edits := make([]enemyEdit, len(tuned))
	for i, s := range tuned {
		edits[i] = scaleEdit(s.Type, s.HP, s.Attack)
	}
	return ts.withEnemyEdits(edits)
}

// WithNumbers returns all the tables with those enemies' scales and, for one that has no
// stats, its health, its attack and their growth.
func (ts Tables) WithNumbers(tuned []*game.Enemy) (Tables, error) {
	edits := make([]enemyEdit, len(tuned))
	for i, e := range tuned {
		if edits[i] = scaleEdit(e.Type, e.HPScale, e.AttackScale); e.Stats == nil {
			edits[i].numbers = append(edits[i].numbers,
				number{"max_hp", e.MaxHP, 1, mostHealth}, number{"hp_per_level", e.HPPerLevel, 0, mostHealth},
				number{"attack", e.Attack, 0, mostDamage}, number{"attack_per_level", e.AttackPerLevel, 0, mostDamage})
		}
	}
	return ts.withEnemyEdits(edits)
}

// enemyEdit is new numbers for the enemy with that slug.
type enemyEdit struct {
	slug    string
	numbers []number
}

type number struct {
	column           string
	value, low, high float64
}

func scaleEdit(slug string, hp, attack float64) enemyEdit {
	return enemyEdit{slug, []number{{"hp_scale", hp, game.LeastScale, game.MostScale}, {"attack_scale", attack, game.LeastScale, game.MostScale}}}
}

func (ts Tables) withEnemyEdits(edits []enemyEdit) (Tables, error) {
	enemies := ts.Get(enemiesSchema)
	enemies.rows = slices.Clone(enemies.rows)
	places := map[string]int{}
	for i, r := range enemies.rows {
		places[enemies.key(r)] = i
	}
	for _, edit := range edits {
		i, ok := places[edit.slug]
		if !ok {
			return nil, fmt.Errorf("the table enemies no longer has the row %s; tune again", quote(edit.slug))
		}
		for _, n := range edit.numbers {
			cell := formatNumber(n.value)
			if _, err := parseNumber(cell, Decimal, n.low, n.high); err != nil {
				return nil, fmt.Errorf("%s of %s: %w", n.column, edit.slug, err)
			}
			enemies.rows[i] = enemies.rows[i].with(enemiesSchema.index(n.column), cell)
		}
	}
	return ts.With(enemies), nil
}
