package playtest

import (
	"math"
	"testing"

	"slovoboy/game"
)

func TestUnpromptedPosts(t *testing.T) {
	t.Parallel()
	const messages = 2000
	posts := newTarget(t, "posts for 20 messages", 0.01, 1)
	for _, voice := range []game.Voice{game.Lively, game.Usual, game.Quiet} {
		for _, people := range []int{1, 5, 50, 3000} {
			for _, gap := range []game.Seconds{1, 15, 600, day / 3} {
				tb, posted := newTable(uint64(people)), 0
				tb.Chat.Preferences.Voice = voice
				for n := 1; n <= messages; n++ {
					tb.say(game.UserID(1+tb.talk.IntN(people)), midnight.Add(game.Seconds(n)*gap))
					posted += tb.post()
					if posted*20 > n {
						t.Fatalf("%v voice, %d people, a message in %d s: %d posts after %d messages", voice, people, gap, posted, n)
					}
				}
				posts.check(20*float64(posted)/messages, "%v voice, %d people, a message in %d s", voice, people, gap)
			}
		}
	}
}

// post makes every post that the rules allow now, and counts them.
func (tb *table) post() int {
	for posts := 0; ; posts++ {
		switch tb.NextPost() {
		case game.NoPost:
			return posts
		case game.CardPost:
			tb.Chat.CardPosted()
		case game.OccasionPost:
			tb.Chat.TakeOccasions()
		case game.NewspaperPost:
		}
	}
}

func TestFloodingDoesNotPay(t *testing.T) {
	t.Parallel()
	xp, gold := newTarget(t, "a flooder's experience, times", 1, 2), newTarget(t, "a flooder's gold, times", 1, 2)
	for _, level := range []int{1, 10, 30, 49} {
		usualXP, usualGold := meanDay(level, 200)
		floodXP, floodGold := meanDay(level, 5000)
		xp.check(floodXP/usualXP, "level %d", level)
		gold.check(floodGold/usualGold, "level %d", level)
	}
}

// meanDay returns what that many messages, spread over a day, earn a hero who
// begins it at that level. The gold includes what the drops would sell for.
func meanDay(level int, messages game.Seconds) (xp, gold float64) {
	const days = 20
	for number := range uint64(days) {
		tb := newTable(number)
		who := tb.person(1)
		who.SetLevel(level)
		before := *who.Hero
		for n := range messages {
			tb.say(1, midnight.Add(n*day/messages))
		}
		xp += float64(who.Hero.XP - before.XP)
		gold += float64(who.Hero.Gold - before.Gold)
		for it := range who.Inventory.All() {
			gold += float64(it.Resale)
		}
	}
	return xp / days, gold / days
}

func TestNeverPressingAButton(t *testing.T) {
	t.Parallel()
	const heroes, messagesADay = 30, 50
	var fights, wins [game.MaxLevel + 1]int
	for number := range uint64(heroes) {
		tb := newTable(number)
		hero, atTheTop := tb.person(1).Hero, 0
		for n := game.Seconds(0); atTheTop < 10*messagesADay; n++ {
			level := hero.Level
			if level == game.MaxLevel {
				atTheTop++
			}
			if ended := tb.say(1, midnight.Add(n*day/messagesADay)).Ended; ended != nil {
				fights[level]++
				if ended.Won {
					wins[level]++
				}
			}
		}
	}
	won := newTarget(t, "fights won with drops alone, %", math.Nextafter(50, 100), 100)
	for level := 2; level <= game.MaxLevel; level++ { // The first level passes within one fight.
		won.check(percent(wins[level], fights[level]), "level %d", level)
	}
}
