package game_test

import (
	"fmt"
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
		c.Settings.UniquePercent = 100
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
	equal(t, "name", ring.Name, game.ItemName{Base: text("signet")})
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

func TestAUniqueFollowsItsHerosTier(t *testing.T) {
	tb := newTable(t, withUniques(game.Unique{Key: "sling", Name: text("sling"), TwoHanded: true, Style: game.Ranged, Weight: 1}))
	o := tb.join()
	sling := o.GrantUnique(tb.Catalogue.Unique("sling"))
	must(t, o.Sharpen(sling.ID))
	sling.Reforged = 3
	was := *sling
	o.Hero.Level = 11
	tb.Owner(o.Hero, o.Inventory)
	equal(t, "base", sling.BaseKey, "bow-3")
	equal(t, "name", sling.Name, game.ItemName{Base: text("sling")})
	equal(t, "id, reforgings and choice", fmt.Sprint(sling.ID, sling.Reforged, sling.Chosen), fmt.Sprint(was.ID, 3, true))
	near(t, "quality, with its sharpening", sling.Quality, 1.1, 1e-9)
	equal(t, "the hero's damage", o.Hero.Gear.DamageMin, 18)
	equal(t, "epic or better", sling.Rarity() >= game.Epic, true)
	for i, affix := range was.Affixes { // A prefix rolls from its tier to two more.
		equal(t, "sort of affix", sling.Affixes[i].Bonus, affix.Bonus)
		equal(t, "its value", sling.Affixes[i].Value, affix.Value+2)
	}
	equal(t, "news", len(tb.Chat.Occasions.News), 0)
}

func TestAUniqueOfAnEarlierReleaseIsBaredAndRaisedTheSameEachTime(t *testing.T) {
	tb := newTable(t, withUniques())
	o := tb.join()
	openChests(o, 1)
	stored := *o.Inventory.Worn[game.Ring]
	stored.Name.Prefix, o.Hero.Level = text("lucky"), 6
	open := func() *game.Item {
		inv := &game.Inventory{Uniques: []*game.Item{new(stored)}}
		return tb.Owner(o.Hero, inv).Inventory.Uniques[0]
	}
	equal(t, "name", open().Name, game.ItemName{Base: text("signet")})
	equal(t, "level", open().BaseLevel, 6)
	equal(t, "opened again", snapshot(open()), snapshot(open()))
}

func TestAReforgedUniqueKeepsItsBareName(t *testing.T) {
	tb := newTable(t, withUniques())
	o := tb.join()
	o.SetLevel(6)
	openChests(o, 1)
	ring := o.Inventory.Worn[game.Ring]
	must(t, errorOf(o.Reforge(ring.ID, 0, ring.Affixes[0].Bonus)))
	equal(t, "name", ring.Name, game.ItemName{Base: text("signet")})
}

func TestAGrantedUniqueIsWornAndMakesNoNews(t *testing.T) {
	tb := newTable(t, withUniques())
	o, signet := tb.join(), tb.Catalogue.Unique("signet")
	first := o.GrantUnique(signet)
	equal(t, "worn", o.Inventory.Wears(first), true)
	must(t, o.TakeOff(first.ID))
	o.SetLevel(6)
	equal(t, "a second grant", o.GrantUnique(signet), first)
	equal(t, "worn again, and its level", fmt.Sprint(o.Inventory.Wears(first), first.BaseLevel), "true 6")
	equal(t, "occasions", len(tb.Chat.Occasions.News), 0)
}

func TestTwinsKeepOneCopyOfEachUnique(t *testing.T) {
	tb := newTable(t, withUniques(game.Unique{Key: "locket", Slot: game.Amulet}))
	o, twin := tb.join(), tb.join()
	o.GrantUnique(tb.Catalogue.Unique("signet"))
	twin.GrantUnique(tb.Catalogue.Unique("signet"))
	twin.GrantUnique(tb.Catalogue.Unique("locket"))
	o.Absorb(twin.Hero, twin.Inventory)
	equal(t, "uniques", fmt.Sprint(uniquesOf(o)), "[locket signet]")
}

func TestUniquesThatCanBeFoundAreLackedUntilTheyAre(t *testing.T) {
	tb := newTable(t, withUniques(game.Unique{Key: "keepsake", Name: text("keepsake"), Slot: game.Amulet, Perk: perk.IDOf("hex")}))
	o := tb.join()
	equal(t, "lacked at first, without the one that no chest holds", o.UniquesLacked(), 1)
	openChests(o, 1)
	equal(t, "lacked after the find", o.UniquesLacked(), 0)
}

func TestAUniqueStaysAsItIsWhenItsHerosTierHasNoBaseOfItsGrip(t *testing.T) {
	tb := newTable(t, withUniques(game.Unique{Key: "sling", Name: text("sling"), TwoHanded: true, Style: game.Ranged, Weight: 1}), func(c *game.Content) {
		c.Bases = slices.DeleteFunc(c.Bases, func(b game.Base) bool { return b.TwoHanded && b.Tier > 1 })
	})
	o := tb.join()
	sling := o.GrantUnique(tb.Catalogue.Unique("sling"))
	o.Hero.Level = 11
	tb.Owner(o.Hero, o.Inventory)
	equal(t, "base", sling.BaseKey, "bow-1")
}

func TestAUniqueOfItsHerosTierIsLeftAlone(t *testing.T) {
	tb := newTable(t, withUniques())
	o := tb.join()
	ring := o.GrantUnique(tb.Catalogue.Unique("signet"))
	ring.Affixes = nil // A remaking would give it new ones.
	tb.Owner(o.Hero, o.Inventory)
	equal(t, "affixes", len(ring.Affixes), 0)
}

func TestNoUniqueIsGrantedForASlotWithNoBase(t *testing.T) {
	tb := newTable(t, withUniques(), func(c *game.Content) {
		c.Bases = slices.DeleteFunc(c.Bases, func(b game.Base) bool { return b.Slot == game.Ring })
	})
	equal(t, "the ring", tb.join().GrantUnique(tb.Catalogue.Unique("signet")), nil)
}
