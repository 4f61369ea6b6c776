// Package danger is a chat's ladder of bosses: a win raises its danger, a loss
// lowers it, and each step toughens bosses and betters all loot.
//
//	ladder.Move(&rules, danger.Result{Won: true, ResolveLeft: 0.5})
//	health *= rules.Toughness(ladder.Level)
package danger

import "math"

// Rules are the numbers of the ladder.
type Rules struct {
	// A step multiplies a boss's health, and the weight of epic and legendary
	// loot, by so many percent more. GoldPercent is added to a hit's gold.
	HealthPercent, LootPercent, GoldPercent float64
	// A win is one step up, and one more for each EasyPercent of resolve that is
	// left, up to MostUp. A loss is Down steps.
	EasyPercent  float64
	MostUp, Down int
}

// mostFactor keeps a ladder that has no top within the range of numbers.
const mostFactor = 1e9

func compound(percent, steps float64) float64 {
	if steps == 0 {
		return 1
	}
	return min(math.Pow(1+percent/100, steps), mostFactor)
}

// Toughness returns what danger multiplies a boss's health by.
func (r *Rules) Toughness(danger int) float64 { return compound(r.HealthPercent, float64(danger)) }

// markReach is how many steps from a fight's danger its mark can lie.
const markReach = 20

// Mark returns the danger at which a fight would have been won with nothing to spare,
// to a tenth of a step. Health and resolve are the shares that were taken and spent.
func (r *Rules) Mark(danger int, health, resolve float64) float64 {
	steps := math.Log(health/resolve) / math.Log1p(r.HealthPercent/100)
	if math.IsNaN(steps) { // Nothing happened on either side, or danger changes nothing.
		steps = 0
	}
	return math.Round((float64(danger)+min(max(steps, -markReach), markReach))*10) / 10
}

// Loot returns what danger multiplies the weight of epic and legendary loot by.
func (r *Rules) Loot(danger int) float64 { return compound(r.LootPercent, float64(danger)) }

// Gold returns what danger multiplies a hit's gold by.
func (r *Rules) Gold(danger int) float64 { return 1 + r.GoldPercent/100*float64(danger) }

// Ladder is a chat's record against bosses.
type Ladder struct {
	// Level is the danger, and Height the most that it has been.
	Level, Height int
	// WithAFall counts the boss fights, won or lost, in which a hero fell.
	Won, Lost, WithAFall int64
	// Losses has a bit for each of the last 64 bosses, the latest lowest.
	Losses uint64
}

// Result is how a boss fight ended.
type Result struct {
	Won, Fall bool
	// ResolveLeft is a fraction.
	ResolveLeft float64
}

// Fought returns how many boss fights have ended. Bosses are numbered from 1.
func (l *Ladder) Fought() int64 { return l.Won + l.Lost }

// Move climbs or descends after a boss, and reports whether it is at a new height.
func (l *Ladder) Move(r *Rules, result Result) (newHeight bool) {
	if result.Fall {
		l.WithAFall++
	}
	l.Losses <<= 1
	if !result.Won {
		l.Lost++
		l.Losses |= 1
		l.Level = max(0, l.Level-r.Down)
		return false
	}
	l.Won++
	l.Level += min(1+int(result.ResolveLeft*100/max(1, r.EasyPercent)), r.MostUp)
	newHeight = l.Level > l.Height
	l.Height = max(l.Height, l.Level)
	return newHeight
}

// WasWon reports whether the boss with that number has been beaten. One too old to
// be remembered counts as beaten, so that a long absence costs nobody a chest.
func (l *Ladder) WasWon(boss int64) bool {
	return boss <= l.Fought() && l.Losses>>(l.Fought()-boss)&1 == 0
}
