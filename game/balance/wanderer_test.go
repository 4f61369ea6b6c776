package balance_test

import (
	"math"
	"testing"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
)

func TestAWanderingCompanyFightsNearItsFormAtAnyLevel(t *testing.T) {
	const companies, form = 40, 30
	for _, level := range []int{1, 20, game.MaxLevel} {
		sum, seen := 0.0, map[float64]bool{}
		for seed := range uint64(companies) {
			week := 2900 + int64(seed)
			w := game.Wanderer{Seed: seed, Level: level, Form: form, Week: week}
			steps := balance.Wander(content.Shipped(), w)
			if again := balance.Wander(content.Shipped(), w); again != steps {
				t.Fatalf("one company sets the marks %v and %v", steps, again)
			}
			sum, seen[steps] = sum+steps, true
		}
		if mean := sum / companies; math.Abs(mean-form) > 5 || len(seen) < companies/2 {
			t.Errorf("level %d: %d different marks with the mean %.1f, for a form of %d", level, len(seen), mean, form)
		}
	}
}
