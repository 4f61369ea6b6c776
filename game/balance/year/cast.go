package year

import "slovoboy/game"

// The limits of a plan. Together they keep a run to minutes.
const (
	MostPeople   = 2000
	MostPerDay   = 2000
	MostDays     = 10_000
	MostMessages = 50_000_000
)

// regularPerDay is the least that a regular writes in a day.
const regularPerDay = 15

// Habit is the set of things that a person does with buttons.
type Habit uint8

// The parts of a habit.
const (
	// Shops buys, sharpens and sells.
	Shops Habit = 1 << iota
	Reforges
	// Prepares gathers suffixes against the boss that has been announced.
	Prepares
	// Casts uses skills against bosses.
	Casts
	// Builds votes, and gives to the camp.
	Builds
	// Answers does what a boss's posted card or wind-up asks, about half the time.
	Answers

	Passive Habit = 0
	Keen          = Shops | Reforges | Prepares | Casts | Builds | Answers
)

// Person is one of a cast.
type Person struct {
	Name string
	// PerDay is their mean messages in a day.
	PerDay float64
	// Mix holds a weight for each kind of message. At least one is above zero.
	Mix   game.Mix
	Habit Habit
}

// Plan is what to play.
type Plan struct {
	Cast []Person
	Days int
	Seed uint64
	// TwinOf, unless zero, is another plan of a league, counted from 1. The chat chooses its rivals
	// in that one's place, and is nobody's rival.
	TwinOf int
	// In a week that Gathers, everyone answers the boss. In one that Throws, they always do
	// the worst by its card. Either may be nil.
	Gathers, Throws func(week int64) bool
	// Watch, if set, is told of each unprompted post as it is made.
	Watch func(Post)
	// DayDone, if set, is called after each day.
	DayDone func()
}

// Messages returns about how many messages the plan comes to.
func (p *Plan) Messages() float64 {
	perDay := 0.0
	for _, person := range p.Cast {
		perDay += person.PerDay
	}
	return perDay * float64(p.Days)
}
