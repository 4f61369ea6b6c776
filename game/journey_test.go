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

func TestABossThatDrainsAllResolveEscapesAndIsAnnouncedAgainAfterTenVictories(t *testing.T) {
	tb := newTable(t, twoActs, func(c *game.Content) {
		c.Settings.RankHealth[game.Boss], c.Settings.BossResolve, c.Settings.BossDrain = 1e6, 8, 2
	})
	o := tb.join()
	tb.talk(o, 10)
	o.SetLevel(10)
	tb.talk(o, 1)
	equal(t, "the end after three drains", tb.talk(o, 3).Ended, nil)
	if record := tb.talk(o, 1).Ended; record == nil || record.Won {
		t.Fatalf("record %+v after four drains, want an escape", record)
	}
	equal(t, "act", tb.Chat.Journey.Act, 0)
	equal(t, "victories until it returns", tb.victoriesUntilBoss(o), 11)
	tb.expectMonster("king", game.Boss)
	equal(t, "resolve", tb.Chat.Monster.Resolve, game.Resolve{})
}

func TestResolveDrainsOnceInEveryPartySizeHits(t *testing.T) {
	tb := newTable(t, func(c *game.Content) {
		s := &c.Settings
		s.BossResolve, s.BossDrain, s.BossRout, s.BossRoutPercent = 1e5, 0.4, 6.4, 10
	})
	tb.Chat.Monster.Rank = game.Boss
	b, arena := tb.Preview(tb.join().Hero), game.Arena{Catalogue: tb.Catalogue, Dice: tb.Dice}
	for range 40_000 {
		arena.Hit(&b.Hero, &b.Foe, game.KindText, 4)
	}
	near(t, "resolve lost", tb.Chat.Monster.Resolve.Spent*1e5, 10_000*(0.9*0.4+0.1*6.4), 550)
}

func TestAnActiveChatMeetsABossWeekly(t *testing.T) {
	for name, actsDone := range map[string]int{"within an act": 0, "past the last": 2} {
		tb := newTable(t, twoActs)
		tb.Chat.Journey.Act = actsDone
		o, bosses := tb.join(), 0
		for range 30 * 4 {
			tb.wait(6 * hour)
			if record := tb.talk(o, 1).Ended; record != nil && record.Rank == game.Boss {
				bosses++
			}
		}
		equal(t, "bosses in 30 days "+name, bosses, 4)
		equal(t, "acts done "+name, tb.Chat.Journey.Act, actsDone)
	}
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
