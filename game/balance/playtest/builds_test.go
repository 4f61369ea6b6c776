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
		for _, build := range lab().Builds(level) {
			party := balance.Crowd(1, level, &lab().MedianKit(level, build).Gear)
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
		if len(hits) != 2*int(game.StyleCount) {
			t.Fatalf("level %d has %d builds, want each style in each grip", level, len(hits))
		}
		hitsGap.check(spread(hits), "level %d", level)
		lossGap.check(spread(losses), "level %d", level)
	}
}

// spread returns how far the greatest value is above the least, in percent.
func spread(values []float64) float64 { return 100 * (slices.Max(values)/slices.Min(values) - 1) }
