package content

import (
	"fmt"
	"slices"

	"slovoboy/game"
)

// Scales are the tuned hp_scale and attack_scale of the enemy with that slug.
type Scales struct {
	Type       string
	HP, Attack float64
}

// WithScales returns all the tables with those enemies tuned.
func (ts Tables) WithScales(tuned []Scales) (Tables, error) {
	enemies := ts.Get(enemiesSchema)
	enemies.rows = slices.Clone(enemies.rows)
	places := map[string]int{}
	for i, r := range enemies.rows {
		places[enemies.key(r)] = i
	}
	for _, s := range tuned {
		i, ok := places[s.Type]
		if !ok {
			return nil, fmt.Errorf("the table enemies no longer has the row %s; tune again", quote(s.Type))
		}
		columns := [...]string{"hp_scale", "attack_scale"}
		for c, scale := range [...]float64{s.HP, s.Attack} {
			cell := formatNumber(scale)
			if _, err := parseNumber(cell, Decimal, game.LeastScale, game.MostScale); err != nil {
				return nil, fmt.Errorf("%s of %s: %w", columns[c], s.Type, err)
			}
			enemies.rows[i] = enemies.rows[i].with(enemiesSchema.index(columns[c]), cell)
		}
	}
	return ts.With(enemies), nil
}
