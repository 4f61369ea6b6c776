package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
)

// quirky gives the hydra one quirk of one perk.
func quirky(effect perk.Effect, value string) tweak {
	return func(c *game.Content) {
		weeklyBosses(c)
		withPerk("habit", effect, value)(c)
		c.Quirks = []game.Quirk{{Key: "habit", Perks: []perk.ID{perk.IDOf("habit")}}}
		c.Bosses[1].Quirks = []string{"habit"}
	}
}

func TestAQuirksPercentageHoldsWhateverPerksAHeroHas(t *testing.T) {
	tb := newTable(t, quirky(perk.DamageLess, "m.text * 40"), everyone(perk.Damage, "100"))
	o := tb.join()
	tb.callBoss(o)
	equal(t, "a sticker", tb.damage(o, game.KindSticker), 30)
	equal(t, "a text", tb.damage(o, game.KindText), 18)
	near(t, "what a text heeds", tb.Heeds(o.Hero, game.Message{Kind: game.KindText}), 0.6, 1e-9)
	tb.lose(o)
	near(t, "the resolve that two texts wasted", tb.Chat.Ending.Account.Wasted, 0.008, 1e-9)
}

func TestAQuirkThatSpendsResolveIsBlamedForIt(t *testing.T) {
	tb := newTable(t, quirky(perk.ResolveLess, "50"))
	o := tb.join()
	tb.callBoss(o)
	tb.talk(o, 10)
	near(t, "spent", tb.Chat.Monster.Resolve.Spent, 0.15, 1e-9)
	near(t, "wasted", tb.Chat.Monster.Resolve.Wasted, 0.05, 1e-9)
}

func TestABossWithNoQuirkOfItsOwnGetsOneThatSuitsIt(t *testing.T) {
	c := catalogue(weeklyBosses, func(c *game.Content) {
		c.Quirks = []game.Quirk{
			{Key: "egg", Weight: 100, NeedsWeakness: true}, {Key: "own"}, {Key: "festive", Weight: 100, Pack: "closed"}, {Key: "any", Weight: 1},
		}
	})
	for week := range int64(10) {
		_, quirks := c.BossOfWeek(week)
		equal(t, "quirks", fmt.Sprint(quirks), "[any]")
	}
}

func TestAnEliteOfAnEarlierReleaseLosesItsQuirk(t *testing.T) {
	tb := newTable(t, quirky(perk.DamageLess, "40"))
	tb.Chat.Monster.Rank, tb.Chat.Monster.Quirks = game.Elite, []string{"habit"}
	equal(t, "damage", tb.damage(tb.join(), game.KindText), 15)
}
