package game_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
)

func TestTheForecastOfATextIsItsHit(t *testing.T) {
	tb := newTable(t, withCallings, talkRules, quirky(perk.DamageLess, "m.text * 40"), everyone(perk.Damage, "(m.chain - 1) * 50"),
		func(c *game.Content) { c.Settings.NewcomerPercent = 50 })
	o, newcomer := tb.join(), tb.join()
	var last float64
	check := func(what string, o *game.Owner) {
		t.Helper()
		tb.wait(minute)
		before := snapshot(tb.Chat, o.Hero)
		forecast := tb.ForecastText(o.Hero).Damage
		equal(t, "the chat and the hero after a forecast", snapshot(tb.Chat, o.Hero), before)
		tb.blurt(o, game.KindText)
		near(t, what, float64(o.Hero.Last.Hit.Damage), forecast, 0.999)
		if forecast == last {
			t.Errorf("%s: the forecast is still %v", what, last)
		}
		last = forecast
	}
	check("a new hero", o)
	o.SetLevel(game.MaxLevel)
	check("a calling that is yet to be stored", o)
	must(t, o.ChooseCalling(game.KindSticker))
	check("another calling", o)
	o.Hero.XP = tb.Catalogue.XPForStars(2)
	check("stars", o)
	tb.talk(newcomer, 1)
	check("after a friend", o)
	tb.callBoss(o)
	check("a boss's quirk", o)
	check("a newcomer at a boss", newcomer)
}

func TestAPerkForOtherMessagesMovesOnlyTheUsualHit(t *testing.T) {
	tb := newTable(t, everyone(perk.Damage, "m.sticker * 100"), everyone(perk.Crit, "m.link * 100"), everyone(perk.Gold, "50"))
	h := tb.join().Hero
	equal(t, "a text", tb.ForecastText(h), game.TextForecast{Damage: 15})
	near(t, "with a tenth of the hits doubled, and a tenth critical", tb.UsualHit(h), 15*1.1*1.05, 1e-9)
}

func TestTheForecastCountsAPerksChanceOfACrit(t *testing.T) {
	tb := newTable(t, everyone(perk.Crit, "m.text * 60"))
	equal(t, "a text", tb.ForecastText(tb.join().Hero), game.TextForecast{Damage: 15, CritPercent: 60})
}
