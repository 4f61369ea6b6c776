package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
)

func TestPowerIsTheMeanHitAndTheDamageThatAHeroSurvives(t *testing.T) {
	tb := newTable(t, graveyard, func(c *game.Content) {
		c.Settings.CritBasePercent, c.Settings.DodgePercent, c.Settings.KindFactor[game.KindSticker] = 20, 80, 2
	})
	o := tb.join()
	o.Grant(tb.forge("shield-2", game.Wish{Key: "sticker", Value: 20}, game.Wish{Key: "undead", Value: 30}))
	power := tb.Catalogue.Appraise(1, &o.Hero.Gear, game.Mix{game.KindText: 0.5, game.KindSticker: 0.5})
	near(t, "damage", power.Damage, (0.5*15+0.5*15*2*1.2+0.5*30)*1.1, 1e-6)
	near(t, "survival", power.Survival, (100+30)/0.8, 1e-6)
}

func TestAComparisonIsInPercentOfWhatIsWornNow(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	change := o.Comparer()(new(tb.forge("robe-2", game.Wish{Key: "strength2", Value: 3}, game.Wish{Key: "charm2", Value: 2})))
	near(t, "18 for 15", change.Damage, 20, 1e-6)
	near(t, "120 for 100", change.Survival, 20, 1e-6)
	near(t, "both", change.Gain(), 44, 1e-6)
	near(t, "discount", change.Discount, 15, 1e-6)
}

func TestATwoHandedWeaponDisplacesTheOffhandToo(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	sword, shield := o.Inventory.Worn[game.Weapon], o.Grant(tb.forge("shield-1"))
	for base, want := range map[string][]*game.Item{"bow-1": {sword, shield}, "sword-2": {sword}, "ring-1": nil} {
		it := tb.forge(base)
		equal(t, "displaced by "+base, slices.Equal(o.Displaced(&it), want), true)
		equal(t, base+" overrides the chosen shield", o.OverridesPlayer(&it), base == "bow-1")
	}
}

func TestAFreedHandTakesTheBestSpareThatTheHeroCanWear(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.BagSize = 10 })
	o := tb.join()
	o.SetLevel(6)
	o.Grant(tb.forge("bow-1"))
	tb.stash(o, "shield-1")
	best := tb.stash(o, "shield-2")
	tb.stash(o, "shield-1")
	tb.stash(o, "shield-3")
	o.Grant(tb.forge("sword-1"))
	equal(t, "offhand", o.Inventory.Worn[game.Offhand], best)
}
