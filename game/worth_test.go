package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
)

func TestWhatEachEffectIsWorthToAHero(t *testing.T) {
	for _, c := range []struct {
		effect perk.Effect
		status string
		want   game.Worth
	}{
		{perk.Damage, "", game.Worth{Damage: 10}},
		{perk.DamageLess, "", game.Worth{Damage: -10}},
		{perk.Crit, "", game.Worth{Damage: 4}}, // On top of 50% of crits, which add half.
		{perk.Resolve, "", game.Worth{Damage: 4}},
		{perk.ResolveLess, "", game.Worth{Damage: -4}},
		{perk.FoeStatus, "poison", game.Worth{Damage: 6}},
		{perk.FoeStatus, "weakness", game.Worth{Damage: 6}},
		{perk.FoeStatus, "rage", game.Worth{Damage: -6}},
		{perk.HeroStatus, "rage", game.Worth{Damage: 6}},
		{perk.HeroStatus, "stun", game.Worth{Damage: -6}},
		{perk.TakenLess, "", game.Worth{Survival: 10}},
		{perk.TakenMore, "", game.Worth{Survival: -10}},
		{perk.Heal, "", game.Worth{Survival: 220}},
		{perk.Gold, "", game.Worth{Pay: 10}},
	} {
		tb := newTable(t, withSkills, withPerk("p", c.effect, "10"), putsOn(c.status), func(c *game.Content) { c.Settings.CritBasePercent = 50 })
		got, what := tb.Catalogue.WorthOf(tb.join().Hero, perk.IDOf("p")), fmt.Sprint("10% of ", c.effect, " ", c.status)
		equal(t, what, fmt.Sprintf("%.3f", got), fmt.Sprintf("%.3f", c.want))
		near(t, what+", in all", got.Total(), c.want.Damage+c.want.Survival+c.want.Pay, 1e-6)
	}
}

func TestAPerkIsWorthAsMuchAsTheHerosOwnHabitsLetItAct(t *testing.T) {
	// The hero has sent 20 stickers in reply, which count beside 20 usual messages.
	for condition, want := range map[string]float64{
		"m.sticker": 55, "m.calling": 55, "m.weakness": 55, "m.text": 30, "m.reply": 57.5, "m.away": 0, "m.switch": 22.5,
		"m.chain >= 3": 17.5, "m.kinds >= 3": 32.5, "m.chat_silence >= 30": 2.5, "m.hero_silence >= 30": 7.5,
		"foe.boss": 40, "foe.elite": 10, "foe.hp < 50": 60, "foe.resolve < 50": 20, "hero.hp < 50": 20, "type.beast": 100, "type.undead": 0,
	} {
		tb := newTable(t, talkRules, withPerk("p", perk.Damage, "100 * ("+condition+")"), func(c *game.Content) {
			c.Enemies[0].Weakness = new(game.KindSticker)
		})
		o, friend := tb.join(), tb.join()
		for range 20 {
			tb.reply(o, friend, game.KindSticker)
		}
		o.SetLevel(5)
		near(t, condition, tb.Catalogue.WorthOf(o.Hero, perk.IDOf("p")).Damage, want, 1e-6)
	}
}
