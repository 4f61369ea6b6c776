package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
)

func TestADayEarnsInFullThenHalfThenNothing(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.DropPercent = 100 })
	o := tb.join()
	earned := func(hits int) (xp int64, gold game.Gold, drops float64) {
		xp, gold = o.Hero.XP, o.Hero.Gold
		for range hits {
			if tb.talk(o, 1).Loot == game.Drop {
				drops++
			}
		}
		return o.Hero.XP - xp, o.Hero.Gold - gold, drops
	}
	expect := func(what string, hits int, share float64, spread float64) {
		xp, gold, drops := earned(hits)
		full := float64(hits) * share
		equal(t, what+", experience", xp, int64(10*full))
		equal(t, what+", gold", gold, game.Gold(4*full))
		near(t, what+", drops", drops, full, spread)
	}
	expect("the first 120", 120, 1, 0)
	expect("the next 120", 120, 0.5, 18)
	expect("the rest", 500, 0, 0)
	equal(t, "hits", o.Hero.Hits, 740)
	tb.wait(12 * hour)
	expect("the next day", 120, 1, 0)
}

func TestLevelsComeByTheCurveAndEndAtTheLast(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.LevelHits = 8 })
	o := tb.join()
	for _, step := range [][2]int{{7, 1}, {1, 2}, {23, 2}, {1, 3}} {
		tb.talk(o, step[0])
		equal(t, "level", o.Hero.Level, step[1])
	}
	equal(t, "news", snapshot(tb.Chat.News), snapshot([]game.News{{Kind: game.LevelNews, User: 1, Name: "player 1", Level: 3}}))
	o.Hero.XP = 1e12
	tb.talk(o, 1)
	equal(t, "level", o.Hero.Level, game.MaxLevel)
}

func TestWeeklyExperienceBeginsOnMonday(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	for _, step := range []struct {
		pause game.Seconds
		xp    int64
	}{{0, 10}, {6*day + 11*hour, 20}, {hour, 10}} {
		tb.wait(step.pause)
		tb.talk(o, 1)
		equal(t, "the week's experience", o.Hero.WeekXP, step.xp)
	}
}

func TestEachHeroGetsOneTrophyAfterTheirFirstVictory(t *testing.T) {
	tb := newTable(t, monster(30, 0), func(c *game.Content) { c.Settings.LargestParty = 1 })
	opener, finisher, late := tb.join(), tb.join(), tb.join()
	for i, step := range []struct {
		who  *game.Owner
		loot game.Loot
	}{
		{opener, game.NoLoot}, {finisher, game.Trophy}, {late, game.NoLoot}, {opener, game.Trophy},
		{late, game.Trophy}, {finisher, game.NoLoot}, {opener, game.NoLoot}, {late, game.NoLoot},
	} {
		if loot := tb.talk(step.who, 1).Loot; loot != step.loot {
			t.Errorf("hit %d: loot %d, want %d", i+1, loot, step.loot)
		}
	}
}

func TestATrophyIsSomethingToWear(t *testing.T) {
	tb := newTable(t)
	for range 100 {
		o := tb.join()
		if it := o.Collect(game.Trophy); !o.Inventory.Wears(it) || len(o.Inventory.Bag) > 0 {
			t.Fatalf("the trophy %s filled no empty slot", it.BaseKey)
		}
	}
}

func TestATitleIsAwardedOnceAndShownAsNewOnce(t *testing.T) {
	tb := newTable(t, func(c *game.Content) {
		c.Settings.TitleDeeds[game.Stickerer], c.Settings.TitleDeeds[game.NightOwl] = 3, 2
	})
	o := tb.join()
	tb.send(o, game.KindSticker)
	tb.send(o, game.KindSticker)
	tb.send(o, game.KindPhoto)
	next, _ := tb.Catalogue.Settings.NextTitle(o.Hero)
	equal(t, "the nearest title", next, game.Stickerer)
	equal(t, "titles", len(o.Hero.Titles), 0)

	tb.wait(13 * hour)
	for range 5 {
		tb.send(o, game.KindSticker)
	}
	if want := []game.Title{game.Stickerer, game.NightOwl}; !slices.Equal(o.TakeChanges().Titles, want) {
		t.Errorf("titles %v, want %v", o.Hero.Titles, want)
	}
	equal(t, "news", len(tb.Chat.News), 2)
	equal(t, "new titles at a second look", len(o.TakeChanges().Titles), 0)
}
