package game_test

import (
	"testing"

	"slovoboy/game"
)

var (
	strength = game.Bonus{Stat: game.Strength}
	agility  = game.Bonus{Stat: game.Agility}
	stickers = game.Bonus{Family: game.MediaBonus, Kind: game.KindSticker}
)

// reforging costs a tenth of the base's value, and a twentieth more each time.
func reforging(c *game.Content) {
	c.Settings.ReforgePricePercent, c.Settings.ReforgeStepPercent = 10, 5
}

func TestReforgingCostsGoldAndMoreEachTime(t *testing.T) {
	tb := newTable(t, reforging)
	o := tb.join()
	ring := o.Grant(tb.forge("ring-2", game.Wish{Key: "strength2", Value: 2}))
	for _, cost := range []game.Gold{60, 90, 120} {
		equal(t, "the cost shown", o.ReforgeCost(ring), cost)
		o.Hero.Gold = cost - 1
		before := snapshot(o.Hero, o.Inventory)
		refused(t, "a coin short", errorOf(o.Reforge(ring.ID, 0, agility)), game.NoGold)
		equal(t, "the hero after a refusal", snapshot(o.Hero, o.Inventory), before)
		o.Hero.Gold = cost
		must(t, errorOf(o.Reforge(ring.ID, 0, agility)))
		equal(t, "gold left", o.Hero.Gold, 0)
	}
	equal(t, "a smith's deeds", o.Hero.Deeds[game.Smith], 3)
}

func TestReforgingChangesOneAffixWithTheNameAndPriceButNotTheResale(t *testing.T) {
	tb := newTable(t, reforging)
	o := tb.join()
	ring := tb.stash(o, "ring-2", game.Wish{Key: "strength2", Value: 2}, game.Wish{Key: "luck1", Value: 1})
	was := *ring
	rolled, err := o.Reforge(ring.ID, 1, stickers)
	must(t, err)
	equal(t, "affixes", [2]game.RolledAffix(ring.Affixes), [...]game.RolledAffix{was.Affixes[0], rolled})
	equal(t, "bonus", rolled.Bonus, stickers)
	near(t, "value", float64(rolled.Value), 25, 5)
	equal(t, "suffix", ring.Name.Suffix, text("sticker"))
	equal(t, "price", ring.Price, game.Gold(660+60*rolled.LevelDelta))
	equal(t, "resale", ring.Resale, was.Resale)
	equal(t, "an untouched drop", ring.Found, false)
}

func TestReforgingAWornItemChangesTheHeroAtOnce(t *testing.T) {
	tb := newTable(t, reforging)
	o := tb.join()
	ring := o.Grant(tb.forge("ring-2", game.Wish{Key: "strength2", Value: 2}))
	rolled, err := o.Reforge(ring.ID, 0, agility)
	must(t, err)
	equal(t, "stats", o.Hero.Gear.Stats, game.Stats{game.Agility: float64(rolled.Value)})
}

func TestReforgingOffersTheBestRowOfEachBonusThatHasRoom(t *testing.T) {
	tb := newTable(t, reforging)
	o := tb.join()
	ring := tb.stash(o, "ring-2", game.Wish{Key: "strength1", Value: 1}, game.Wish{Key: "luck1", Value: 1}, game.Wish{Key: "beast", Value: 20})
	forLuck := o.Reforgings(ring, 1)
	equal(t, "five stats, five kinds and three other types", len(forLuck), 13)
	equal(t, "the first", forLuck[0], game.Reforging{Affix: 1, Bonus: agility, Min: 2, Max: 4, Cost: 60})
	equal(t, "beside two prefixes, only suffixes", len(o.Reforgings(ring, 2)), 9)
	equal(t, "a middling roll", o.Reforged(ring, forLuck[0]).Affixes[1].Value, 3)
	equal(t, "the ring after that preview", ring.Affixes[1].Key, "luck1")

	refused(t, "a second strength", errorOf(o.Reforge(ring.ID, 1, strength)), game.NoReforging)
	refused(t, "a fourth affix", errorOf(o.Reforge(ring.ID, 3, stickers)), game.NoReforging)
	refused(t, "an affix before the first", errorOf(o.Reforge(ring.ID, -1, stickers)), game.NoReforging)
	refused(t, "no such item", errorOf(o.Reforge(99, 0, agility)), game.Stale)
}

func TestAnAffixThatLeftTheContentKeepsItsPlaceAndABaseThatLeftEndsReforging(t *testing.T) {
	tb := newTable(t, reforging)
	o := tb.join()
	ring := tb.stash(o, "ring-2", game.Wish{Key: "beast", Value: 20}, game.Wish{Key: "audio", Value: 20}, game.Wish{Key: "luck1", Value: 1})
	ring.Affixes[0].Key = "gone"
	equal(t, "beside two suffixes, only the stats", len(o.Reforgings(ring, 2)), 6)
	ring.BaseKey = "gone"
	refused(t, "a base that is gone", errorOf(o.Reforge(ring.ID, 2, agility)), game.NoReforging)
}
