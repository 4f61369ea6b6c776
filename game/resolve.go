package game

import (
	"cmp"
	"math"

	"slovoboy/game/perk"
)

// Resolve is the nerve that a party shares against a boss. Each hit spends the same
// part of it, and the boss leaves when it is gone. Nothing else loses a boss fight.
type Resolve struct {
	// Hits is how many it lasts. It is zero in a fight that an earlier release began.
	Hits int
	// Spent is the fraction that is gone, less what parries have Regained.
	Spent, Regained float64
	// Wasted is the fraction that the boss's quirks have cost.
	Wasted float64
	// Skills counts those aimed at the boss. They spend none, so a fight allows only so many.
	Skills int
}

// Size returns how many hits the resolve lasts.
func (r *Resolve) Size(s *Settings) float64 { return cmp.Or(float64(r.Hits), s.BossResolve) }

// bossHits returns the length of a boss fight for a chat that makes so many hits a day.
func (s *Settings) bossHits(pace float64) int {
	return min(max(int(math.Round(pace*s.BossDayPercent/100)), s.BossLeastHits), s.BossMostHits)
}

// skillsLeft reports whether the party may aim another skill at the boss. The limit is
// what the fight's own hits would earn, so a crowd's saved points count as a pair's do.
func (r *Resolve) skillsLeft(s *Settings) bool {
	return float64(r.Skills) < r.Size(s)/float64(s.HitsPerPoint)
}

// used returns the share that is gone of all the resolve that the party has had.
func (r *Resolve) used() float64 { return (r.Spent + r.Regained) / (1 + r.Regained) }

func (r *Resolve) regain(fraction float64) {
	fraction = min(fraction, r.Spent)
	r.Spent, r.Regained = r.Spent-fraction, r.Regained+fraction
}

// drain spends the resolve of a hit that has landed on a boss.
func (a *Arena) drain(r *Resolve) {
	step := 1 / r.Size(&a.Catalogue.Settings)
	r.Spent += step * resolveFactor(&a.totals)
	if r.Spent > 1-1e-9 { // A sum of fractions can miss one by a rounding error.
		r.Spent = 1
	}
	r.Wasted += step * (max(0, resolveFactor(&a.quirks)-1) + max(0, 1-a.quirkFactor()))
}

// resolveFactor returns how many hits' resolve a hit with those perks spends.
func resolveFactor(perks *perk.Totals) float64 {
	return 1 + float64(min(perks[perk.ResolveLess], 100)-min(perks[perk.Resolve], 100))/100
}
