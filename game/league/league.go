// Package league compares a chat's mark of each week with those of five rivals. A chat
// chooses its own rivals, so no seats are shared out and no table belongs to two chats.
//
//	table := league.Table{Week: week, Form: league.FormOf(marks)}
//	table.Invite(nearby)
//	table.Follow(companies)
//	lines := table.Lines(name, rank)
//
// A [Company] is all that one chat can learn of another.
package league

import (
	"cmp"
	"math"
	"slices"

	"slovoboy/game/lang"
)

const (
	// Rivals is how many a table has.
	Rivals = 5
	// LeastRivals must have fought for the top place to earn a pennant.
	LeastRivals = 2
	// formWeeks is how many of a company's latest marks its form goes by, and formReach how
	// many steps below the best of them the form can be.
	formWeeks, formReach = 8, 3
	// eachSide is how many rivals a table takes from above the chat's form, and from below, if it can.
	eachSide = 2
	// RankSteps is how far one rank is from the next.
	RankSteps = 10
)

// ID stands for a company. It tells nothing of its chat, and outlasts a change of the chat's id.
type ID int64

// Rank counts whole tens of a mark, from 0.
type Rank int

// RankOf returns the rank that a mark earns.
func RankOf(steps float64) Rank { return Rank(max(0, math.Floor(steps/RankSteps))) }

// Terms is a digest of all that makes a week's boss as hard as it is. Marks are compared
// only if theirs are the same. Zero is for a boss that changed during the fight.
type Terms uint32

// Mark is how a company did against the boss of a week.
type Mark struct {
	Week  int64
	Terms Terms
	Steps float64
}

// Company is a group as the league knows it.
type Company struct {
	ID   ID
	Name lang.Text
	// Rank is the highest that it has reached.
	Rank Rank
	// Week is the latest in which it played, or zero once it may be chosen no more.
	Week int64
	// Form is what it is matched by: see [FormOf].
	Form float64
	// Marks are its latest, oldest first.
	Marks []Mark
}

// FormOf returns what a company is matched by: the mean of its last eight marks, of which
// none counts as more than three steps below the best. So neither a bad week nor a silent
// one buys an easy table. The best alone would overrate a small group, whose marks stray
// more. There must be a mark.
func FormOf(marks []Mark) float64 {
	marks = marks[max(0, len(marks)-formWeeks):]
	best, sum := slices.MaxFunc(marks, func(a, b Mark) int { return cmp.Compare(a.Steps, b.Steps) }), 0.0
	for _, mark := range marks {
		sum += max(mark.Steps, best.Steps-formReach)
	}
	return math.Round(10*sum/float64(len(marks))) / 10
}

// MarkOf returns the mark of a week, or nil.
func MarkOf(marks []Mark, week int64) *Mark {
	if i := slices.IndexFunc(marks, func(m Mark) bool { return m.Week == week }); i >= 0 {
		return new(marks[i])
	}
	return nil
}

// ActiveWeeks returns the weeks in which a company must last have played to be chosen
// for a week. One in the east may be in the next already.
func ActiveWeeks(week int64) [3]int64 { return [3]int64{week - 1, week, week + 1} }
