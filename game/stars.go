package game

import (
	"math"
	"sort"
)

// These keep what has no top within the range of numbers.
const (
	mostStars      = 1 << 20
	mostStarFactor = 10_000
)

// StarsOf returns the stars that a hero's experience past the last level has earned.
// They are not stored, so none can be lost or given twice.
func (c *Catalogue) StarsOf(h *Hero) int {
	if h.Level < MaxLevel {
		return 0
	}
	return sort.Search(mostStars, func(stars int) bool { return c.starXP(stars+1) > float64(h.XP) })
}

// XPForStars returns the lifetime experience at which a hero has that many stars.
func (c *Catalogue) XPForStars(stars int) int64 { return int64(c.starXP(stars)) }

// starXP sums the stars' costs, each of which is the same amount above the last.
func (c *Catalogue) starXP(stars int) float64 {
	s, n := &c.Settings, float64(stars)
	hits := n*float64(s.StarHits) + n*(n-1)/2*float64(s.StarStepHits)
	return float64(c.xp[MaxLevel]) + hits*float64(s.XPPerHit)
}

// StarFactor returns what that many stars multiply a hero's damage by.
func (s *Settings) StarFactor(stars int) float64 {
	if stars == 0 {
		return 1
	}
	return min(math.Pow(1+s.StarPercent/100, float64(stars)), mostStarFactor)
}

// GiveStars strengthens the hits and skills of a hero who has been armed for a
// monster. A duel gives none.
func (c *Catalogue) GiveStars(hero *Fighter, stars int) { hero.power = c.Settings.StarFactor(stars) }
