package game_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
)

// withUniques puts one in every chest, and has at first only a ring that doubles hits.
func withUniques(more ...game.Unique) tweak {
	return func(c *game.Content) {
		withPerk("hex", perk.Damage, "100")(c)
		c.Uniques = append([]game.Unique{{Key: "signet", Name: text("signet"), Slot: game.Ring, Perk: perk.IDOf("hex"), Weight: 1}}, more...)
		c.Settings.UniquePercent, c.Settings.StrayChestHits = 100, math.MaxInt32
	}
}

func uniquesOf(o *game.Owner) (keys []string) {
	for it := range o.Inventory.All() {
		if it.Unique != "" {
			keys = append(keys, it.Unique)
		}
	}
	slices.Sort(keys)
	return keys
}

func TestAUniqueIsAnEpicOfTheFindersTierAndAnOccasion(t *testing.T) {
	tb := newTable(t, withUniques())
	o := tb.join()
	o.SetLevel(7)
	openChests(o, 1)
	ring := o.Inventory.Worn[game.Ring]
	equal(t, "name", ring.Name.Base, text("signet"))
	equal(t, "level", ring.BaseLevel, 6)
	equal(t, "epic or better", ring.Rarity() >= game.Epic, true)
	equal(t, "occasion", tb.Chat.Occasions.News[0], game.News{
		Kind: game.DropNews, User: 1, Name: "player 1", Key: "signet", Chest: true, Item: ring.Name, Rarity: ring.Rarity(), Fate: game.PutOn,
	})
	tb.expectEntry(chronicle.Unique, "signet", 0, 1)
}

func TestAUniquesPerkActsWhileItIsWornAndCountsInComparisons(t *testing.T) {
	tb := newTable(t, withUniques())
	o := tb.join()
	openChests(o, 1)
	ring := o.Inventory.Worn[game.Ring]
	tb.talk(o, 1)
	equal(t, "perks with it on", o.Hero.Last.Hit.Perks, 2)
	must(t, o.TakeOff(ring.ID))
	tb.talk(o, 1)
	equal(t, "perks with it off", o.Hero.Last.Hit.Perks, 1)
	ring.Affixes = nil
	near(t, "the damage that its perk promises", o.Compare(ring).Damage, 100, 1e-6)
}

func TestAUniqueTakesNoRoomInTheBagAndIsNeverSold(t *testing.T) {
	tb := newTable(t, withUniques(), func(c *game.Content) { c.Settings.BagSize, c.Settings.StoreroomSize = 0, 0 })
	o := tb.join()
	openChests(o, 1)
	ring := o.Inventory.Worn[game.Ring]
	must(t, o.TakeOff(ring.ID))
	refused(t, "a sale", errorOf(o.Sell(ring.ID)), game.Priceless)
	equal(t, "resale", ring.Resale, 0)
	equal(t, "spare uniques", len(o.Inventory.Uniques), 1)
	must(t, o.Wear(ring.ID))
	equal(t, "spare uniques once it is worn", len(o.Inventory.Uniques), 0)
}

func TestAChestGivesNoUniqueTwiceNorOneAboveTheHerosLevelOrOutOfSeason(t *testing.T) {
	tb := newTable(t, withUniques(
		game.Unique{Key: "locket", Slot: game.Amulet, MinLevel: 2, Weight: 1},
		game.Unique{Key: "tinsel", Slot: game.Amulet, Pack: "closed", Weight: 1},
	))
	o := tb.join()
	openChests(o, 5)
	equal(t, "at level 1", fmt.Sprint(uniquesOf(o)), "[signet]")
	o.SetLevel(2)
	openChests(o, 5)
	equal(t, "at level 2", fmt.Sprint(uniquesOf(o)), "[locket signet]")
	equal(t, "finds", tb.Chat.Today.Drops, 10)
}

func TestAUniqueWeaponHasTheNumbersOfItsOwnSort(t *testing.T) {
	tb := newTable(t, withUniques(game.Unique{Key: "sling", TwoHanded: true, Style: game.Ranged, Weight: 1}))
	for range 10 {
		o := tb.join()
		openChests(o, 2)
		for it := range o.Inventory.All() {
			equal(t, it.BaseKey+" is the sling", it.Unique == "sling", it.BaseKey == "bow-1")
		}
	}
}

func TestAUniqueThatSuitsTheHeroIsThreeTimesAsLikely(t *testing.T) {
	tb := newTable(t, withUniques(game.Unique{Key: "locket", Slot: game.Amulet, Weight: 1}))
	signets := 0.0
	for range 400 {
		o := tb.join()
		if openChests(o, 1); uniquesOf(o)[0] == "signet" {
			signets++
		}
	}
	near(t, "signets", signets, 300, 25)
}
