package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestEachStarIsDearerThanTheLast(t *testing.T) {
	c := newTable(t).Catalogue
	for past, want := range map[int64]int{-1: 0, 0: 0, 999: 0, 1000: 1, 2099: 1, 2100: 2, 3300: 3, 14_500: 10} {
		equal(t, "stars", c.StarsOf(&game.Hero{Level: game.MaxLevel, XP: c.XPFor(game.MaxLevel) + past}), want)
	}
	equal(t, "below the last level", c.StarsOf(&game.Hero{Level: game.MaxLevel - 1, XP: c.XPForStars(3)}), 0)
}

func TestStarsMultiplyAHit(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	o.SetLevel(game.MaxLevel)
	tb.talk(o, 1)
	plain := float64(o.Hero.Last.Hit.Damage)
	o.Hero.XP = tb.Catalogue.XPForStars(2)
	tb.talk(o, 1)
	near(t, "the term", o.Hero.Last.Hit.Stars, 1.21, 1e-9)
	near(t, "damage", float64(o.Hero.Last.Hit.Damage), plain*1.21, 1)
}

func TestAFightsTallyHasItsMembersStars(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	o.Hero.Level, o.Hero.XP = game.MaxLevel, tb.Catalogue.XPForStars(7)
	tb.talk(o, 1)
	equal(t, "stars", tb.Chat.Tally.Members[0].Stars, 7)
}

func TestAStarIsToldOnce(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	o.SetLevel(game.MaxLevel)
	tb.talk(o, 1)
	o.Hero.XP, tb.Chat.News = tb.Catalogue.XPForStars(5)-1, nil
	o.TakeChanges()
	tb.talk(o, 1)
	equal(t, "news", snapshot(tb.Chat.News), snapshot([]game.News{{Kind: game.StarNews, User: 1, Name: "player 1", Level: 5}}))
	equal(t, "new to the hero", o.TakeChanges().Stars, 1)
	tb.Chat.News = nil
	tb.talk(o, 3)
	equal(t, "news later", len(tb.Chat.News), 0)
	equal(t, "new to the hero later", o.TakeChanges().Stars, 0)
}
