package playtest

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/balance"
)

func TestBuildsAreEven(t *testing.T) {
	t.Parallel()
	const fights = 100
	hitsGap := newTarget(t, "most hits to win over fewest, %", 0, 10)
	lossGap := newTarget(t, "most health lost over least, %", 0, 10)
	for level := 6; level <= game.MaxLevel; level++ {
		var hits, losses []float64
		for _, build := range builds() {
			gear := &lab().MedianKit(level, build).Gear
			if gear.Style != build.Style || gear.TwoHanded != build.TwoHanded {
				t.Fatalf("level %d has no weapon for %s", level, describe(build))
			}
			party := balance.Crowd(1, level, gear)
			turns, lost := 0, 0.0
			for _, enemy := range monstersAt(level) {
				sim := lab().Stage(balance.Scenario{Enemy: enemy, Party: party})
				for n := range fights {
					fight := sim.Fight(seed+uint64(enemy.ID), n)
					turns, lost = turns+fight.Turns, lost+1-fight.Health
				}
			}
			hits, losses = append(hits, float64(turns)), append(losses, lost)
		}
		hitsGap.check(spread(hits), "level %d", level)
		lossGap.check(spread(losses), "level %d", level)
	}
}

// spread returns how far the greatest value is above the least, in percent.
func spread(values []float64) float64 { return 100 * (slices.Max(values)/slices.Min(values) - 1) }

// builds returns each style in each grip.
func builds() (all []balance.Build) {
	for style := range game.StyleCount {
		all = append(all, balance.Build{Style: style}, balance.Build{Style: style, TwoHanded: true})
	}
	return all
}
