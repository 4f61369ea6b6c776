// Package award hands out the newspaper's weekly awards. Each person is measured
// against their own usual week, and gets one award at most, so awards go round.
//
//	hero.Activity.Count(week, award.Replies)
//	given := award.Give(awards, week, candidates, 12)
package award

import (
	"cmp"
	"math"
	"slices"

	"slovoboy/game/lang"
)

// Award is a row of awards.
type Award struct {
	Key string
	// What says what is counted, as a label that stands before a number.
	Name, What lang.Text
	Measure    Measure
	// Least is the smallest count that can win.
	Least int
}

// Candidate is someone who played in the week.
type Candidate struct {
	User     int64
	Activity *Activity
	// LastAward is the key of their latest award, and LastAt its time. Both are
	// zero if none is remembered.
	LastAward string
	LastAt    int64
}

// Given is an award and its winner.
type Given struct {
	Key          string
	User         int64
	Count, Usual int
}

// Give returns up to limit awards for a week, the most remarkable first. Those who
// have waited longest choose first, and each gets the free award for which they most
// outdid themselves. It reorders the candidates.
func Give(awards []Award, week int64, candidates []Candidate, limit int) []Given {
	// Among equals the quieter go first, as they have less to choose from.
	slices.SortFunc(candidates, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(a.LastAt, b.LastAt), cmp.Compare(a.Activity.Counts[Hits], b.Activity.Counts[Hits]), cmp.Compare(a.User, b.User))
	})
	all := crowdOf(week, candidates)
	var given []Given
	var taken [MeasureCount]bool
	for _, c := range candidates {
		if len(given) == limit || c.Activity.Week != week {
			continue
		}
		if a := c.best(awards, week, &taken, &all); a != nil {
			taken[a.Measure] = true
			given = append(given, Given{a.Key, c.User, int(c.Activity.Counts[a.Measure]), int(math.Round(c.Activity.usual(a.Measure)))})
		}
	}
	slices.SortStableFunc(given, func(a, b Given) int {
		return cmp.Compare(surprise(float64(b.Count), float64(b.Usual)), surprise(float64(a.Count), float64(a.Usual)))
	})
	return given
}

// crowd is the sums of all who played in a week.
type crowd struct {
	people         float64
	counts, usuals [MeasureCount]float64
}

func crowdOf(week int64, candidates []Candidate) (all crowd) {
	for _, c := range candidates {
		if c.Activity.Week != week {
			continue
		}
		all.people++
		for m := range MeasureCount {
			all.counts[m] += float64(c.Activity.Counts[m])
			all.usuals[m] += c.Activity.usual(m)
		}
	}
	return all
}

// expects returns the count that would surprise nobody. That is a person's usual one,
// raised as far as the others outdid theirs: in a week of two bosses everybody hits a
// boss twice as often. In a first week it is the mean, unless they play alone.
func (all *crowd) expects(a *Activity, m Measure) float64 {
	if a.Tenths == [MeasureCount]int32{} && all.people > 1 {
		return all.counts[m] / all.people
	}
	const few = 5 // Added to both sums, so that small ones say little.
	others := (all.counts[m] - float64(a.Counts[m]) + few) / (all.usuals[m] - a.usual(m) + few)
	return a.usual(m) * min(max(others, 1), mostSwell)
}

// mostSwell bounds that rise, as newcomers add to the others' counts and have no usual week.
const mostSwell = 2

// best returns the award that suits the candidate most, or nil if they did
// nothing remarkable that is free.
func (c *Candidate) best(awards []Award, week int64, taken *[MeasureCount]bool, all *crowd) (best *Award) {
	most := remarkable
	for i := range awards {
		// The search starts at another row each week, so rows of one measure take turns.
		a := &awards[(i+int(week%int64(len(awards))))%len(awards)]
		count, usual := float64(c.Activity.Counts[a.Measure]), all.expects(c.Activity, a.Measure)
		if taken[a.Measure] || count < float64(a.Least) || a.Key == c.LastAward {
			continue
		}
		if score := surprise(count, usual); score > most {
			best, most = a, score
		}
	}
	return best
}

// remarkable is the [surprise] that an award needs: three of something that a person
// never does, or twice their usual dozen.
const remarkable = 1.9

// surprise says how far a count is above the usual one. Large counts swing more
// than chance alone would make them, so the scale grows a little faster than a
// standard deviation; otherwise "most hits" would beat every rarer deed.
func surprise(count, usual float64) float64 {
	return (count - usual) / math.Sqrt(1+usual+count*count/25)
}
