package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
)

// withRest gives two hits of double pay a day, and keeps up to five.
func withRest(c *game.Content) {
	c.Settings.RestHitsPerDay, c.Settings.MostRestHits, c.Settings.RestMultiplier = 2, 5, 2
}

func TestADaysFirstTwoHitsPayDouble(t *testing.T) {
	tb := newTable(t, withRest)
	o := tb.join()
	for range 2 {
		for left, want := range []int64{20, 20, 10} {
			equal(t, "rested hits", tb.RestedHits(o.Hero), 2-left)
			tb.talk(o, 1)
			equal(t, "experience", o.Hero.Last.XP, want)
		}
		tb.Advance(tb.Chat.Day.Ends)
	}
}

func TestUnusedRestKeepsUpToALimitThatATentRaises(t *testing.T) {
	tb := newTable(t, withRest, withCamp)
	o := tb.join()
	tb.talk(o, 1)
	for _, want := range []int{3, 5, 5} {
		tb.wait(day)
		equal(t, "rested hits", tb.RestedHits(o.Hero), want)
	}
	tb.build("tent", 1)
	equal(t, "three days' and one left over", tb.RestedHits(o.Hero), 7)
	tb.wait(30 * day)
	equal(t, "a month's", tb.RestedHits(o.Hero), 10)
}

func TestRestIsNotSpentOnATiredHitAndAddsToPerks(t *testing.T) {
	tb := newTable(t, withRest, everyone(perk.Experience, "40"), func(c *game.Content) { c.Settings.FullHitsPerDay = 1 })
	o := tb.join()
	for _, want := range []int64{24, 7} {
		tb.talk(o, 1)
		equal(t, "experience", o.Hero.Last.XP, want)
		equal(t, "rested hits", tb.RestedHits(o.Hero), 1)
	}
}

func TestAHeroFarBehindTheLeaderEarnsUpToDouble(t *testing.T) {
	tb := newTable(t, func(c *game.Content) {
		c.Settings.CatchUpPercent, c.Settings.CatchUpBelowPercent, c.Settings.CatchUpFullPercent = 100, 80, 40
	})
	leader, o := tb.join(), tb.join()
	start := tb.Catalogue.XPFor(5) // Both are counted from this far ahead.
	leader.Hero.XP = 9*start - 10
	tb.talk(leader, 1)
	for tenths, want := range map[int64]float64{10: 1, 8: 1, 7: 1.25, 6: 1.5, 4: 2, 1: 2} {
		o.Hero.XP = (tenths - 1) * start
		near(t, fmt.Sprint("with ", tenths, " tenths of the leader's"), tb.CatchUp(o.Hero), want, 1e-9)
	}
	o.Hero.XP = 0
	tb.talk(o, 1)
	equal(t, "a newcomer's experience and gold", [...]int64{o.Hero.Last.XP, int64(o.Hero.Last.Gold)}, [...]int64{20, 8})
}

func TestAHitsGoldGrowsWithLevelAndDanger(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.GoldPerHitPerLevel, c.Settings.Danger.GoldPercent = 2, 10 })
	o := tb.join()
	o.SetLevel(4)
	tb.Chat.Danger.Level = 5
	tb.talk(o, 1)
	equal(t, "(4 + 3 × 2) × 1.5", o.Hero.Last.Gold, 15)
	equal(t, "experience", o.Hero.Last.XP, 10)
}

func TestAHitInTheFirstSecondOfADayCountsTowardsThatDay(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	tb.talk(o, 3)
	tb.Advance(tb.Chat.Day.Ends - 1)
	equal(t, "hits in the last second", o.Hero.HitsToday(tb.Now), 3)
	tb.wait(1)
	equal(t, "hits as the day begins", o.Hero.HitsToday(tb.Now), 0)
	tb.blurt(o, game.KindText)
	equal(t, "hits after one more", o.Hero.HitsToday(tb.Now), 1)
}
