package game_test

import (
	"fmt"
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/award"
	"slovoboy/game/camp"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
)

// withCamp founds a camp on the first day. A first level takes 16 hits, and a hero
// may give at least 5 hits' gold a day.
func withCamp(c *game.Content) {
	withPerk("soup", perk.Damage, "20")(c)
	levels := func(n int) (b camp.Building) {
		for range n {
			b.Levels = append(b.Levels, text("a level"))
		}
		return b
	}
	add := func(key string, n int, service camp.Service, value string) {
		b := levels(n)
		b.Key, b.Service, b.ServiceValue = key, service, compile(value)
		c.Buildings = append(c.Buildings, b)
	}
	kitchen := levels(3)
	kitchen.Key, kitchen.Perk = "kitchen", perk.IDOf("soup")
	c.Buildings = []camp.Building{kitchen}
	add("forge", 1, camp.ReforgeDiscount, "50")
	add("market", 4, camp.ShopDiscount, "level * 25")
	add("tower", 1, camp.Prey, "100")
	add("tent", 2, camp.Rest, "level * 5")
	s := &c.Settings
	s.CampFromDay, s.Camp, s.GiftPercent, s.GiftLeastHits = 1, camp.Rules{Days: 2, DaysPerLevel: 1, LeastPace: 8}, 50, 5
}

// build leaves the camp with this one building.
func (tb *table) build(key string, level int) {
	tb.Chat.Camp.Built = []camp.Built{{Key: key, Level: level}}
}

func (tb *table) campProgress() float64 {
	_, done := tb.CampProgress()
	return done
}

func TestTheCampIsFoundedOnItsDayOfPlay(t *testing.T) {
	tb := newTable(t, withCamp, func(c *game.Content) { c.Settings.CampFromDay = 3 })
	o := tb.join()
	tb.wait(10 * day)
	tb.talk(o, 20)
	refused(t, "a gift on the second day", o.Give(1), game.NoWorks)
	refused(t, "a vote", tb.VoteForProject(o.Hero, 0, "forge"), game.VoteOver)
	equal(t, "the limit of gifts", tb.GiftLimit(o.Hero), 0)
	tb.wait(day)
	equal(t, "the first project", tb.Chat.Camp.Project, "kitchen")
	equal(t, "news", slices.Contains(tb.Chat.News, game.News{Kind: game.CampNews, Key: "kitchen"}), true)
	equal(t, "the chat's pace", tb.Chat.Camp.Pace, 20)
}

func TestHitsRaiseABuildingAndTheChatHearsOfIt(t *testing.T) {
	tb := newTable(t, withCamp)
	o := tb.join()
	tb.talk(o, 12)
	equal(t, "12 hits of 16", tb.campProgress(), 0.75)
	tb.talk(o, 4)
	equal(t, "the next project", tb.Chat.Camp.Project, "forge")
	equal(t, "announced", slices.Contains(tb.Chat.Occasions.News, game.News{Kind: game.BuildingNews, Key: "kitchen", Level: 1}), true)
	tb.expectEntry(chronicle.Building, "kitchen", 1)
}

func TestABuildingsPerkGrowsWithEachLevel(t *testing.T) {
	tb := newTable(t, withCamp)
	o, kitchen := tb.join(), tb.Catalogue.Building("kitchen")
	for level, want := range []int{15, 18, 21, 24} {
		tb.build("kitchen", level)
		equal(t, "hit", tb.damage(o, game.KindText), want)
	}
	equal(t, "the perk shown at level 3", tb.Catalogue.BuildingPerk(kitchen, 3).Value.String(), "60")
	equal(t, "the perk past the last level", tb.Catalogue.BuildingPerk(kitchen, 4), nil)
	equal(t, "the forge's perk", tb.Catalogue.BuildingPerk(tb.Catalogue.Building("forge"), 1), nil)
}

func TestGiftsUseUpADailyLimit(t *testing.T) {
	tb := newTable(t, withCamp)
	o := tb.join()
	for range 2 {
		equal(t, "five hits of 4 gold", tb.GiftLimit(o.Hero), 20)
		must(t, o.Give(12))
		refused(t, "9 of the 8 left", o.Give(9), game.GiftTooLarge)
		must(t, o.Give(7))
		must(t, o.Give(1))
		refused(t, "one more", o.Give(1), game.GiftTooLarge)
		tb.wait(12 * hour)
	}
	equal(t, "gold", o.Hero.Gold, 600-40)
	equal(t, "ten hits' work of 16", tb.campProgress(), 0.625)
	equal(t, "days with a gift", o.Hero.Activity.Counts[award.Gifts], 2)
}

func TestTheLimitOfGiftsIsHalfOfAHerosUsualDaysPay(t *testing.T) {
	tb := newTable(t, withCamp, func(c *game.Content) { c.Settings.Danger.GoldPercent = 10 })
	h := tb.join().Hero
	h.Activity.Tenths[award.Hits] = 10 * 7 * 30
	equal(t, "15 hits of 4 gold", tb.GiftLimit(h), 60)
	tb.Chat.Danger.Level = 5
	equal(t, "15 hits of 6 gold", tb.GiftLimit(h), 90)
}

func TestARefusedGiftTakesNothing(t *testing.T) {
	tb := newTable(t, withCamp)
	o := tb.join()
	o.Hero.Gold = 5
	before := snapshot(o.Hero, tb.Chat.Camp)
	refused(t, "nothing", o.Give(0), game.GiftTooLarge)
	refused(t, "less than nothing", o.Give(-5), game.GiftTooLarge)
	refused(t, "6 of 5 gold", o.Give(6), game.NoGold)
	tb.Chat.Preferences.Paused = true
	refused(t, "in a pause", o.Give(1), game.Paused)
	equal(t, "the hero and the camp", snapshot(o.Hero, tb.Chat.Camp), before)
}

func TestAVoteChoosesTheNextProjectAndAStaleOneDoesNotCount(t *testing.T) {
	tb := newTable(t, withCamp)
	o, round := tb.join(), tb.Chat.Camp.Next.Round
	refused(t, "no such building", tb.VoteForProject(o.Hero, round, "castle"), game.UnknownChoice)
	must(t, tb.VoteForProject(o.Hero, round, "market"))
	must(t, tb.VoteForProject(o.Hero, round, "tower"))
	equal(t, "ballots voted in", o.Hero.Activity.Counts[award.Votes], 1)
	tb.talk(o, 16)
	equal(t, "project", tb.Chat.Camp.Project, "tower")
	refused(t, "the last round's button", tb.VoteForProject(o.Hero, round, "market"), game.VoteOver)
	refused(t, "a building at its last level", tb.VoteForProject(o.Hero, round+1, "tower"), game.UnknownChoice)
	equal(t, "choices with votes", len(tb.Chat.Camp.Next.Counts), 0)
}

func TestBuildingsMakeThingsCheaperButNeverBelowTheirResale(t *testing.T) {
	tb := newTable(t, withCamp, reforging)
	o, ring := tb.join(), tb.forge("ring-2")
	for level, want := range []game.Gold{600, 450, 300, 150, 150} {
		tb.build("market", level)
		equal(t, "an offer", o.OfferCost(&ring), want)
	}
	ring.Resale = 0
	equal(t, "a discount stops at 90%", o.OfferCost(&ring), 60)
	equal(t, "reforging with no forge", o.ReforgeCost(&ring), 60)
	tb.build("forge", 1)
	equal(t, "reforging in the forge", o.ReforgeCost(&ring), 30)
}

// graveyard has ten undead among twenty monsters that fall to one hit.
func graveyard(c *game.Content) {
	c.Enemies = nil
	for i := range 20 {
		e := enemy(fmt.Sprint(i), 1, 0)
		e.MonsterType = monsterTypes[i%2]
		c.Enemies = append(c.Enemies, e)
	}
}

func TestThePreyThatTheChatVotesForComesFromTomorrow(t *testing.T) {
	tb := newTable(t, withCamp, graveyard)
	o := tb.join()
	refused(t, "with no tower", tb.VoteForPrey(o.Hero, "undead"), game.UnknownChoice)
	tb.build("tower", 1)
	refused(t, "a type that no monster has", tb.VoteForPrey(o.Hero, "robot"), game.UnknownChoice)
	must(t, tb.VoteForPrey(o.Hero, "undead"))
	onlyUndead := func() bool {
		only := true
		for range 15 {
			tb.talk(o, 1)
			only = only && tb.Chat.Monster.Enemy.MonsterType == "undead"
		}
		tb.wait(day)
		return only
	}
	equal(t, "today", onlyUndead(), false)
	equal(t, "tomorrow", onlyUndead(), true)
	must(t, tb.VoteForPrey(o.Hero, ""))
	equal(t, "on the day that the vote is taken back", onlyUndead(), true)
	equal(t, "the hunt on the day after", tb.Chat.Camp.TodaysPrey, "")
}

func TestPreysWithEqualVotesTakeTurnsByTheDay(t *testing.T) {
	tb := newTable(t, withCamp, graveyard)
	tb.build("tower", 1)
	must(t, tb.VoteForPrey(tb.join().Hero, "undead"))
	must(t, tb.VoteForPrey(tb.join().Hero, "beast"))
	for _, want := range []string{"beast", "undead", "beast"} {
		tb.wait(day)
		equal(t, "prey", tb.Chat.Camp.TodaysPrey, want)
	}
}

func TestAHerosVotesAreWithdrawnFromEveryBallot(t *testing.T) {
	tb := newTable(t, withCamp, withRoad)
	h, chat := tb.join().Hero, tb.Chat
	tb.build("tower", 1)
	must(t, tb.VoteForPrey(h, "beast"))
	must(t, tb.VoteForProject(h, chat.Camp.Next.Round, "forge"))
	must(t, tb.VoteOnRoad(h, chat.Road.Ballot.Round, 0))
	chat.WithdrawVotes(h)
	equal(t, "votes", len(chat.Camp.Prey.Counts)+len(chat.Camp.Next.Counts)+len(chat.Road.Ballot.Counts), 0)
}

func TestAVoteCountsOnceInTheWeekHoweverOftenItChanges(t *testing.T) {
	tb := newTable(t, withCamp)
	o := tb.join()
	for _, key := range []string{"forge", "market", "tent"} {
		must(t, tb.VoteForProject(o.Hero, tb.Chat.Camp.Next.Round, key))
		equal(t, "votes", o.Hero.Activity.Counts[award.Votes], 1)
	}
}
