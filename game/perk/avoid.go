package perk

import (
	"slices"

	"slovoboy/game/formula"
)

// ways are the facts that people decide by how they write, with the values that each can take.
var ways = []struct {
	fact   formula.Fact
	values []float64
}{
	{formula.IsReply, []float64{1, 0}}, {formula.IsSwitch, []float64{1, 0}},
	{formula.IsWeakness, []float64{1, 0}}, {formula.IsCalling, []float64{1, 0}},
	{formula.Chain, []float64{3, 2, 1, 4, 5}}, {formula.Kinds, []float64{4, 3, 2, 1, 5}},
	{formula.ChatSilence, []float64{0, 10, 60}}, {formula.HeroSilence, []float64{0, 10, 60}},
}

// Avoidable reports whether at every point of a boss fight there is some way to write
// a message on which none of the perks fires.
func Avoidable(perks []*Perk) bool {
	var reading formula.Reading
	for _, p := range perks {
		reading = reading.And(p.Reads())
	}
	env := &formula.Env{Facts: new(formula.Facts)}
	facts := &env.Facts.Values
	var escapes func(way int) bool
	escapes = func(way int) bool {
		if way == len(ways) {
			return !slices.ContainsFunc(perks, func(p *Perk) bool { return p.Percent(env) > 0 })
		}
		if !reading.Has(ways[way].fact) {
			return escapes(way + 1)
		}
		return slices.ContainsFunc(ways[way].values, func(value float64) bool {
			facts[ways[way].fact] = value
			return escapes(way + 1)
		})
	}
	for left := 100.0; left > 0; left-- {
		facts[formula.FoeIsBoss], facts[formula.FoeHealth], facts[formula.FoeResolve], facts[formula.HeroHealth] = 1, left, left, left
		escaped := false
		for kind := formula.IsText; kind < kindCount && !escaped; kind++ {
			facts[kind] = 1
			escaped = escapes(0)
			facts[kind] = 0
		}
		if !escaped {
			return false
		}
	}
	return true
}
