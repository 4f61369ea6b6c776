package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
)

// twoActs has monsters that fall to one hit: rats and bats to level 10 under
// the king, then imps under the queen.
func twoActs(c *game.Content) {
	c.Enemies = nil
	for i, slug := range []string{"rat", "bat", "king", "imp", "queen"} {
		e := enemy(slug, 1, 0)
		if i < 3 {
			e.MaxLevel = 10
		} else {
			e.MinLevel = 11
		}
		c.Enemies = append(c.Enemies, e)
	}
	c.Acts = []game.Act{
		{MinLevel: 1, MaxLevel: 10, Boss: "king", Places: []game.Text{text("cellar")}},
		{MinLevel: 11, MaxLevel: 20, Boss: "queen", Places: []game.Text{text("tower")}},
	}
}

func (tb *table) expectMonster(slug string, rank game.Rank) {
	tb.t.Helper()
	if m := &tb.Chat.Monster; m.Enemy.Type != slug || m.Rank != rank {
		tb.t.Fatalf("fight %d is with the %v %s, want the %v %s", m.Number, m.Rank, m.Enemy.Type, rank, slug)
	}
}

// victoriesUntilBoss wins fights until a boss appears, or gives up at 100.
func (tb *table) victoriesUntilBoss(o *game.Owner) (victories int) {
	for ; tb.Chat.Monster.Rank != game.Boss && victories < 100; victories++ {
		tb.talk(o, 1)
	}
	return victories
}

func TestAWeaklingComesFirstAndThenOneEliteInEight(t *testing.T) {
	tb := newTable(t, twoActs, func(c *game.Content) { c.Settings.ElitePercent = 12.5 })
	equal(t, "the first rank", tb.Chat.Monster.Rank, game.Weakling)
	o, ranks := tb.join(), [game.RankCount]float64{}
	for range 4000 {
		last := tb.Chat.Monster.Enemy.Type
		tb.talk(o, 1)
		if next := tb.Chat.Monster.Enemy.Type; next == last || next != "rat" && next != "bat" {
			t.Fatalf("%s follows %s, want the act's other plain monster", next, last)
		}
		ranks[tb.Chat.Monster.Rank]++
	}
	near(t, "elites", ranks[game.Elite], 500, 65)
	equal(t, "elites and ordinary monsters", ranks[game.Elite]+ranks[game.Ordinary], 4000)
}

func TestAnActEndsWithItsBoss(t *testing.T) {
	tb := newTable(t, twoActs)
	o := tb.join()
	o.SetLevel(9)
	equal(t, "victories below the act's last level", tb.victoriesUntilBoss(o), 100)
	o.SetLevel(10)
	tb.talk(o, 1)
	tb.expectMonster("king", game.Boss)
	equal(t, "place", tb.Chat.Monster.Place, text("cellar"))

	tb.talk(o, 1)
	tb.expectMonster("imp", game.Ordinary)
	equal(t, "place", tb.Chat.Monster.Place, text("tower"))
	equal(t, "the act's end waits for a post", slices.Contains(tb.Chat.Occasions.News, game.News{Kind: game.ActNews, Level: 1}), true)
	equal(t, "bosses slain", o.Hero.Deeds[game.BossSlayer], 1)
}

func TestAFinaleThatIsLostComesAgainAfterARestAndSetsNoMark(t *testing.T) {
	tb := newTable(t, twoActs, func(c *game.Content) { c.Settings.RankHealth[game.Boss], c.Settings.BossRestSeconds = 1e6, day })
	o := tb.join()
	o.SetLevel(10)
	tb.wait(day)
	tb.talk(o, 1)
	tb.lose(o)
	equal(t, "act", tb.Chat.Journey.Act, 0)
	equal(t, "mark", tb.Chat.Boss.LastMark(), nil)
	equal(t, "victories that day", tb.victoriesUntilBoss(o), 100)
	tb.wait(day)
	tb.talk(o, 1)
	tb.expectMonster("king", game.Boss)
}

func TestAfterTheLastActTheNextJourneysActsEndAfterFiveWeeklyBosses(t *testing.T) {
	tb := newTable(t, twoActs, weeklyBosses)
	o := tb.join()
	o.SetLevel(20)
	tb.talk(o, 4)
	j := &tb.Chat.Journey
	equal(t, "journeys and acts", [...]int{j.Finished, j.Act}, [...]int{1, 0})
	tb.expectEntry(chronicle.Journey, "", 1)
	tb.wait(4 * day)
	for range 5 {
		equal(t, "the finale is announced", j.Omen != nil, false)
		tb.win(o)
		tb.win(o)
		tb.wait(7 * day)
	}
	tb.wait(4 * day)
	tb.win(o)
	tb.expectMonster("king", game.Boss)
	tb.win(o)
	equal(t, "journeys, acts and bosses", [...]int{j.Finished, j.Act, j.Bosses}, [...]int{1, 1, 0})
}

func TestAChatThatRoamedPastTheLastActGetsItsEndingOnce(t *testing.T) {
	tb := newTable(t, twoActs)
	tb.Chat.Journey.Act = 2
	tb.talk(tb.join(), 2)
	equal(t, "occasions", snapshot(tb.Chat.Occasions.News), snapshot([]game.News{{Kind: game.JourneyNews, Level: 1}}))
}

func TestTheAnnouncedBossIsNotMetInPassing(t *testing.T) {
	tb := newTable(t, twoActs)
	o := tb.join()
	tb.Chat.Journey.Omen = &game.Omen{At: noon.Add(day), Enemy: "bat"}
	for range 20 {
		tb.talk(o, 1)
		equal(t, "monster", tb.Chat.Monster.Enemy.Type, "rat")
	}
}

func TestAMonsterIsNewsOnlyWhenFirstMet(t *testing.T) {
	tb := newTable(t, twoActs)
	o := tb.join()
	tb.expectEntry(chronicle.Monster, tb.Chat.Monster.Enemy.Type, 0)
	equal(t, "news of a chat's first monster", len(tb.Chat.News), 0)
	tb.talk(o, 1)
	second := tb.Chat.Monster.Enemy.Type
	tb.talk(o, 4)
	equal(t, "news", snapshot(tb.Chat.News), snapshot([]game.News{{Kind: game.MonsterNews, Key: second}}))
	tb.expectEntry(chronicle.Monster, second, 0)
	equal(t, "entries", len(tb.Chat.History.Unfiled), 2)
}

func TestASummonedEnemyTakesThePlaceOfTheMonsterWithNoResult(t *testing.T) {
	tb := newTable(t, twoActs, func(c *game.Content) { c.Settings.RankHealth[game.Weakling] = 1000 })
	tb.talk(tb.join(), 2)
	tb.SummonEnemy(tb.Catalogue.Enemy("queen"))
	tb.expectMonster("queen", game.Ordinary)
	equal(t, "health", tb.Chat.Monster.Health, 1)
	equal(t, "turns", tb.Chat.Tally.Turns(), 0)
	equal(t, "results", tb.Chat.Journey.Victories+tb.Chat.Journey.Escapes, 0)
}

func TestALaterJourneyMeetsMonstersOfAllTheActsLevels(t *testing.T) {
	for finished, want := range []bool{false, true} {
		tb := newTable(t, func(c *game.Content) {
			giant := enemy("giant", 1, 0)
			giant.MinLevel = 2
			c.Enemies = append(c.Enemies, giant)
		})
		tb.Chat.Journey.Finished = finished
		tb.win(tb.join())
		equal(t, "a level 1 hero meets the giant", tb.Chat.Monster.Enemy.Type == "giant", want)
	}
}
