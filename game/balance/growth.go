package balance

import (
	"context"

	"slovoboy/game"
)

// Refit follows [Lab.Tune]. Where scales alone have left a monster [Band.Uneven], it fits
// the growth of its health and attack too, if that helps. A monster with stats is left as it is.
func (l *Lab) Refit(ctx context.Context, tunings []Tuning, grid Grid, refine int) ([]Tuning, error) {
	return collect(ctx, l, len(tunings), func(i int) Tuning {
		was := tunings[i]
		if e := was.After.Enemy; e.Stats != nil || e.MinLevel == e.MaxLevel || !was.Band.Uneven(&was.After) {
			return was
		}
		t := tuner{lab: l, grid: grid, band: was.Band, refine: refine}
		if t.search(ctx, t.regrown(ctx, was.Before.Enemy)) && !was.Band.Uneven(&t.now) {
			return Tuning{Tuned, was.Before, l.measure(ctx, t.now.Enemy, grid), was.Band}
		}
		return was
	})
}

// regrown tunes a monster at its first level and at its last, and returns one whose
// numbers grow evenly from the one to the other.
func (t tuner) regrown(ctx context.Context, enemy *game.Enemy) *game.Enemy {
	numbersAt := func(level int) (health, attack float64) {
		single := *enemy
		single.MaxHP, single.Attack, _ = t.lab.catalogue.Numbers(enemy, level)
		single.MinLevel, single.MaxLevel = level, level
		one := t
		one.search(ctx, &single)
		return single.MaxHP * one.now.Enemy.HPScale, single.Attack * one.now.Enemy.AttackScale
	}
	firstHealth, firstAttack := numbersAt(enemy.MinLevel)
	lastHealth, lastAttack := numbersAt(enemy.MaxLevel)
	grown, steps := *enemy, float64(enemy.MaxLevel-enemy.MinLevel)
	rounded := func(x float64) float64 {
		if x <= 0 {
			return 0
		}
		return significant(x)
	}
	grown.MaxHP, grown.HPPerLevel = max(1, rounded(firstHealth)), rounded((lastHealth-firstHealth)/steps)
	grown.Attack, grown.AttackPerLevel = rounded(firstAttack), rounded((lastAttack-firstAttack)/steps)
	grown.HPScale, grown.AttackScale = 1, 1
	return &grown
}
