package game_test

import (
	"fmt"
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
	"slovoboy/game/road"
)

// withRoad opens a fork on the first day and about every third, for a day of votes. Its first
// choice gives 10 hits' gold, a chest and two days of double damage; its second nothing.
func withRoad(c *game.Content) {
	withPerk("tailwind", perk.Damage, "100")(c)
	fork := road.Event{Key: "fork"}
	fork.Choices[0].LuckPercent = 100
	fork.Choices[0].Good.Reward = road.Reward{GoldHits: 10, Chest: true, Perk: perk.IDOf("tailwind")}
	c.RoadEvents = []road.Event{fork}
	c.Settings.RoadFromDay, c.Settings.Road = 1, road.Rules{EveryDays: 3, VoteSeconds: int64(day), PerkSeconds: int64(2 * day)}
}

// takeRoad votes for a choice, and waits for the vote to close.
func (tb *table) takeRoad(o *game.Owner, choice int) {
	tb.t.Helper()
	must(tb.t, tb.VoteOnRoad(o.Hero, tb.Chat.Road.Ballot.Round, choice))
	tb.wait(day)
}

func TestTheRoadForksOnItsFirstDayTwoDaysLaterAndThenEveryThirdDay(t *testing.T) {
	tb := newTable(t, withRoad, func(c *game.Content) { c.Settings.RoadFromDay = 3 })
	var forks []int
	for range 12 {
		if tb.OpenRoadEvent() != nil {
			forks = append(forks, tb.Chat.Days)
			equal(t, "a fork is worth a card", tb.Chat.Noise.Eventful, true)
		}
		tb.Chat.CardPosted()
		tb.wait(day)
	}
	equal(t, "days", fmt.Sprint(forks), "[3 5 8 11]")
}

func TestARoadRewardIsPaidOnceToEachHeroWhoWasThere(t *testing.T) {
	tb := newTable(t, withRoad)
	voter, idler := tb.join(), tb.join()
	tb.takeRoad(voter, 0)
	latecomer := tb.join()
	for o, rewards := range map[*game.Owner]int{voter: 1, idler: 1, latecomer: 0} {
		tb.talk(o, 3)
		equal(t, o.Hero.Name+"'s gold", o.Hero.Gold, game.Gold(600+3*4+rewards*40))
		equal(t, o.Hero.Name+"'s chests", o.Hero.Fortune.Chests, rewards)
	}
	tb.expectEntry(chronicle.Road, "fork", 0)
}

func TestTheOtherChoiceOnTheRoadHasItsOwnEnding(t *testing.T) {
	tb := newTable(t, withRoad)
	o := tb.join()
	tb.takeRoad(o, 1)
	equal(t, "news", slices.Contains(tb.Chat.News, game.News{Kind: game.RoadNews, Key: "fork", Level: 3}), true)
	equal(t, "rewards", tb.Chat.Bounty, game.Bounty{})
}

func TestTheRoadKeepsAtMost200HitsOfGoldAndTwoChestsForAnAbsentHero(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	tb.Chat.Bounty = game.Bounty{GoldHits: 500, Chests: 9}
	tb.talk(o, 1)
	equal(t, "gold", o.Hero.Last.Prize, 800)
	equal(t, "chests", o.Hero.Fortune.Chests, 2)
	tb.Chat.Bounty = game.Bounty{}
	tb.talk(o, 1)
	equal(t, "gold once the chat counts from zero again", o.Hero.Last.Prize, 0)
	equal(t, "chests then", o.Hero.Fortune.Chests, 2)
}

func TestTheRoadsPerkLastsTwoDays(t *testing.T) {
	tb := newTable(t, withRoad)
	o := tb.join()
	tb.takeRoad(o, 0)
	for _, want := range []int{30, 30, 15} {
		equal(t, "hit", tb.damage(o, game.KindText), want)
		tb.wait(day)
	}
}

func TestAStaleVoteOnTheRoadDoesNotCount(t *testing.T) {
	tb := newTable(t, withRoad)
	h, round := tb.join().Hero, tb.Chat.Road.Ballot.Round
	refused(t, "an earlier fork's button", tb.VoteOnRoad(h, round-1, 0), game.VoteOver)
	refused(t, "a third choice", tb.VoteOnRoad(h, round, 2), game.UnknownChoice)
	refused(t, "a choice before the first", tb.VoteOnRoad(h, round, -1), game.UnknownChoice)
	tb.Now = tb.Now.Add(day) // A press, so no message has closed the vote yet.
	refused(t, "a day late", tb.VoteOnRoad(h, round, 0), game.VoteOver)
	equal(t, "choices with votes", len(tb.Chat.Road.Ballot.Counts), 0)
}

func TestAForkThatLeftTheContentEndsInNothing(t *testing.T) {
	tb := newTable(t, withRoad)
	must(t, tb.VoteOnRoad(tb.join().Hero, tb.Chat.Road.Ballot.Round, 0))
	tb.Catalogue = catalogue(withRoad, func(c *game.Content) { c.RoadEvents = nil })
	tb.wait(day)
	equal(t, "event", tb.Chat.Road.Event, "")
	equal(t, "rewards", tb.Chat.Bounty, game.Bounty{})
}
