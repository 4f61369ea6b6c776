package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
)

func TestASecondCopyRaisesAUniqueAndKeepsWhatWasDoneToIt(t *testing.T) {
	tb := newTable(t, withUniques())
	o := tb.join()
	openChests(o, 1)
	ring := o.Inventory.Worn[game.Ring]
	ring.Sharpened, ring.Reforged, ring.Chosen = 2, 3, true
	was := *ring
	o.SetLevel(11)
	openChests(o, 1)
	equal(t, "uniques", fmt.Sprint(uniquesOf(o)), "[signet]")
	equal(t, "the ring worn", o.Inventory.Item(was.ID), o.Inventory.Worn[game.Ring])
	equal(t, "level, sharpenings, reforgings and choice", fmt.Sprint(ring.BaseLevel, ring.Sharpened, ring.Reforged, ring.Chosen), "11 2 3 true")
	for i, affix := range was.Affixes {
		equal(t, "sort of affix", ring.Affixes[i].Bonus, affix.Bonus)
	}
	equal(t, "the stat that it gives", o.Hero.Gear.Stats[ring.Affixes[0].Bonus.Stat], float64(ring.Affixes[0].Value))
	equal(t, "the news", tb.Chat.Occasions.News[1].Fate, game.Raised)
}

func TestASecondCopyIsThreeTenthsAsLikelyAsAFirst(t *testing.T) {
	tb := newTable(t, withUniques(game.Unique{Key: "locket", Slot: game.Amulet, Perk: perk.IDOf("hex"), Weight: 0.3}))
	raised := 0.0
	for range 200 {
		o := tb.join()
		o.GrantUnique(tb.Catalogue.Unique("signet"))
		o.SetLevel(6)
		if openChests(o, 1); len(uniquesOf(o)) == 1 {
			raised++
		}
	}
	near(t, "second copies, against a first of weight 0.3", raised, 100, 20)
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

func TestAUniqueThatContentMovedToAnotherSlotLeavesItsOldOne(t *testing.T) {
	tb := newTable(t, withUniques())
	o := tb.join()
	it := o.GrantUnique(tb.Catalogue.Unique("signet"))
	tb.republish(withUniques(), func(c *game.Content) { c.Uniques[0].Slot = game.Amulet })
	o.GrantUnique(tb.Catalogue.Unique("signet"))
	equal(t, "ring and amulet", [...]*game.Item{o.Inventory.Worn[game.Ring], o.Inventory.Worn[game.Amulet]}, [...]*game.Item{nil, it})
}

func TestAReforgedUniqueKeepsItsName(t *testing.T) {
	tb := newTable(t, withUniques())
	o := tb.join()
	it := o.GrantUnique(tb.Catalogue.Unique("signet"))
	must(t, errorOf(o.Reforge(it.ID, 0, it.Affixes[0].Bonus)))
	equal(t, "name", it.Name.Base, text("signet"))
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
