package balance

import (
	"context"
	"math"
	"slices"

	"slovoboy/game"
)

// retrial multiplies the fights of a level that fails, so that noise fails nobody.
const retrial = 20

// GearLimits say how much the best gear may help, and where to look.
type GearLimits struct {
	// SpeedupPercent is how much shorter legendary gear may make a fight, and
	// Health the percentage that it may leave the hero.
	SpeedupPercent, Health float64
	// MinLevel and MaxLevel, unless zero, narrow each monster's levels.
	MinLevel, MaxLevel int
	// Strict fails what cannot be compared.
	Strict bool
}

// DefaultGearLimits are those that the shipped gear keeps.
func DefaultGearLimits() GearLimits { return GearLimits{SpeedupPercent: 20, Health: 75} }

// GearLevel compares two heroes at one level. One has a common sword and
// costume and the other the rarest of the tier; their other slots are median.
type GearLevel struct {
	Level             int
	Common, Legendary Figures
	// Speedup is in percent. Its error ignores the pairing, so it errs on the high side.
	Speedup             Estimate
	TooFast, TooHealthy bool
	Failed              bool
}

// Compared reports whether both heroes won, so that there is something to compare.
func (g *GearLevel) Compared() bool { return g.Common.Wins > 0 && g.Legendary.Wins > 0 }

// GearCheck is the gear check of one monster. It has no levels if none of the
// monster's lies within the limits.
type GearCheck struct {
	Enemy  *game.Enemy
	Levels []GearLevel
	Failed bool
}

// CheckGear compares common gear with legendary in paired fights, at each level
// of each monster. Of the grid it takes the seed, the iterations and the party.
func (l *Lab) CheckGear(ctx context.Context, enemies []*game.Enemy, grid Grid, limits GearLimits) ([]GearCheck, error) {
	return eachEnemy(ctx, l, enemies, func(enemy *game.Enemy) GearCheck {
		first, last := max(enemy.MinLevel, limits.MinLevel), enemy.MaxLevel
		if limits.MaxLevel > 0 {
			last = min(last, limits.MaxLevel)
		}
		levels, _ := collect(ctx, l, max(0, last-first+1), func(i int) GearLevel {
			level := l.compareGear(ctx, enemy, first+i, grid, limits)
			if level.TooFast || level.TooHealthy {
				larger := grid
				larger.Iterations *= retrial
				level = l.compareGear(ctx, enemy, first+i, larger, limits)
			}
			return level
		})
		failed := slices.ContainsFunc(levels, func(g GearLevel) bool { return g.Failed })
		return GearCheck{enemy, levels, failed || limits.Strict && len(levels) == 0}
	})
}

func (l *Lab) compareGear(ctx context.Context, enemy *game.Enemy, level int, grid Grid, limits GearLimits) GearLevel {
	g := GearLevel{
		Level:     level,
		Common:    l.sampleRarity(ctx, enemy, level, grid, game.Common),
		Legendary: l.sampleRarity(ctx, enemy, level, grid, game.Legendary),
	}
	if !g.Compared() {
		g.Failed = limits.Strict
		return g
	}
	slow, fast := g.Common.Seconds, g.Legendary.Seconds
	part := fast.Value / slow.Value
	g.Speedup = Estimate{100 * (1 - part), 100 * part * math.Hypot(slow.Error/slow.Value, fast.Error/fast.Value)}
	g.TooFast, g.TooHealthy = g.Speedup.Value > limits.SpeedupPercent, g.Legendary.Health.Value > limits.Health
	g.Failed = g.TooFast || g.TooHealthy
	return g
}

// sampleRarity plays the median hero with a sword and a costume of one rarity,
// rolled anew for each fight. Every rarity gets the same bases and the same dice.
func (l *Lab) sampleRarity(ctx context.Context, enemy *game.Enemy, level int, grid Grid, rarity game.Rarity) Figures {
	var gear game.Gear
	var rolled game.Item
	var dice game.Dice
	usual, sword := l.MedianKit(level, Build{}).Items, Build{}.accepts
	sim, seed := l.Stage(Scenario{Enemy: enemy, Party: Crowd(grid.Party, level, &gear)}), cellSeed(grid.Seed, enemy, level, 0)
	return l.sample(ctx, grid.Iterations, sim.gap, func(n int) Fight {
		gear.Reset()
		for i := range usual {
			item := &usual[i]
			if item.Slot == game.Weapon || item.Slot == game.Costume {
				spec := game.ItemSpec{Level: level, Slot: item.Slot, Rarity: rarity, Exact: true}
				if item.Slot == game.Weapon {
					spec.Only = sword
				}
				dice.Seed(^seed+uint64(item.Slot), uint64(n))
				l.catalogue.RollInto(&rolled, spec, &dice)
				item = &rolled
			}
			if item.Slot != game.Offhand || !gear.TwoHanded {
				gear.Add(item)
			}
		}
		return sim.Fight(seed, n)
	})
}
