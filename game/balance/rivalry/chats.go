package rivalry

import (
	"fmt"
	"math/rand/v2"

	"slovoboy/game"
	"slovoboy/game/balance/year"
)

// size is a number of people, of whom the k-th writes 1/k as much as the first, who
// writes about top messages a day.
type size struct {
	class  string
	people int
	top    float64
}

type habit struct {
	name string
	year.Habit
}

// The chats take the sizes in turn, and each round of them takes the next habit.
var (
	sizes = []size{
		{"pairs", 2, 14}, {"sixes", 6, 60}, {"crowds", 300, 90}, {"others", 3, 25}, {"pairs", 2, 30},
		{"sixes", 6, 30}, {"others", 12, 60}, {"crowds", 100, 70}, {"others", 4, 40}, {"others", 30, 60},
	}
	habits = []habit{{"passive", year.Passive}, {"answers", year.Answers}, {"passive", year.Passive}, {"keen", year.Keen}}
)

// Of ten people, seven write as most do, two love stickers and one talks aloud.
var (
	usualMix   = game.Mix{70, 4, 14, 8, 4}
	stickerMix = game.Mix{25, 1, 68, 5, 1}
	voiceMix   = game.Mix{30, 1, 5, 4, 60}
	mixes      = []game.Mix{usualMix, usualMix, usualMix, usualMix, usualMix, usualMix, usualMix, stickerMix, stickerMix, voiceMix}
)

// keenPeople is how many of a keen chat's top talkers use every button. The rest only answer.
const keenPeople = 12

func sizeOf(chat int) size   { return sizes[chat%len(sizes)] }
func habitOf(chat int) habit { return habits[chat/len(sizes)%len(habits)] }

// hasTwins picks the first passive chats of each habit's round: a quarter of all.
func hasTwins(chat int) bool { return chat/len(sizes)%len(habits) == 0 }

// castOf returns the people of a chat. Chats of one size differ in their tastes, and in how much they write.
func castOf(chat int) []year.Person {
	whim, size := rand.New(rand.NewPCG(uint64(chat), 0)), sizeOf(chat)
	top, cast := size.top*(0.75+whim.Float64()/2), make([]year.Person, size.people)
	for i := range cast {
		cast[i] = year.Person{Name: fmt.Sprint("person ", i+1), PerDay: top / float64(i+1), Mix: mixes[whim.IntN(len(mixes))], Habit: habitOf(chat).Habit}
		if i >= keenPeople {
			cast[i].Habit &= year.Answers
		}
	}
	return cast
}

// tactic is something that a twin does and its original does not.
type tactic struct {
	name  string
	adopt func(*year.Plan)
}

// rarely is once in so many weeks that the last time has dropped out of a chat's form.
func rarely(p *year.Plan, week int64) bool { return (week+int64(p.Seed))%9 == 0 }

var gathering = tactic{"gathering", func(p *year.Plan) {
	seeded := *p
	p.Gathers = func(week int64) bool { return rarely(&seeded, week) }
}}

var tricks = []tactic{
	{"loses every other week", func(p *year.Plan) { p.Throws = func(week int64) bool { return week%2 == 0 } }},
	{"loses eight weeks of nine", func(p *year.Plan) {
		seeded := *p
		p.Throws = func(week int64) bool { return !rarely(&seeded, week) }
	}},
	{"floods", func(p *year.Plan) { p.Cast[0].PerDay += 300 }},
	{"ten new accounts", func(p *year.Plan) {
		for i := range 10 {
			p.Cast = append(p.Cast, year.Person{Name: fmt.Sprint("account ", i+1), PerDay: 2, Mix: usualMix})
		}
	}},
}
