package career

import (
	"math/rand/v2"
	"time"

	"slovoboy/game"
)

const (
	hour game.Seconds = 60 * 60
	// A player writes at even intervals from morning for the waking hours.
	morning, wakingHours = 8 * hour, 15 * hour
)

// firstMidnight begins every life. Any day would do.
var firstMidnight = game.At(time.Date(2026, time.January, 5, 0, 0, 0, 0, time.UTC))

// life is one hero in a chat of their own.
type life struct {
	*game.Owner
	// kinds decides what the player writes, apart from the game's dice.
	kinds *rand.Rand
	said  game.Fingerprint

	// sofar holds the running figures, and milestones a copy at each new level.
	sofar      Milestone
	milestones []Milestone
	// purchaseDays has an entry for each purchase.
	purchaseDays []int
}

func newLife(catalogue *game.Catalogue, seed, number uint64) *life {
	scene := &game.Scene{Catalogue: catalogue, Chat: new(game.Chat), Dice: game.NewDice(seed, number), Zone: time.UTC}
	scene.Advance(firstMidnight)
	return &life{
		Owner: scene.Owner(scene.NewHero(1, "")),
		kinds: rand.New(rand.NewPCG(seed, number)),
		sofar: Milestone{Level: 1},
	}
}

func (l *life) over() bool { return l.Hero.Level == game.MaxLevel || l.sofar.Day == MostDays }

// talk plays the messages of the next day.
func (l *life) talk(pace Pace) {
	start := firstMidnight.Add(game.Seconds(l.sofar.Day)*24*hour + morning)
	l.sofar.Day++
	for n := range game.Seconds(pace) {
		l.say(start.Add(n * wakingHours / game.Seconds(pace)))
	}
}

// say plays a message of the usual mix that repeats no other.
func (l *life) say(date game.Time) {
	l.Advance(date)
	l.said++
	turn := l.Strike(l.Hero, game.Message{Kind: l.kind(), Content: l.said})
	l.Finish(turn)
	if turn.Ended != nil {
		l.sofar.Fights++
		if turn.Ended.Won {
			l.sofar.Wins++
		}
	}
	l.sofar.Earned = l.Hero.Gold + l.sofar.Spent - l.Catalogue.Settings.StarterGold
	for l.sofar.Level < l.Hero.Level {
		l.sofar.Level++
		l.milestones = append(l.milestones, l.sofar)
	}
}

func (l *life) kind() game.Kind {
	left := l.kinds.Float64()
	for kind, share := range l.Catalogue.Settings.UsualMix {
		if left -= share; left < 0 {
			return game.Kind(kind)
		}
	}
	return game.KindText
}

// longestWait returns the most days between two purchases. The first message
// and the last day count as purchases, so the waits at both ends are included.
func (l *life) longestWait() int {
	longest, last := 0, 1
	for _, day := range l.purchaseDays {
		longest, last = max(longest, day-last), day
	}
	return max(longest, l.sofar.Day-last)
}
