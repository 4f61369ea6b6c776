package game_test

import (
	"testing"

	"slovoboy/game"
)

// stash puts an item in the bag as an untouched drop.
func (tb *table) stash(o *game.Owner, base string, wishes ...game.Wish) *game.Item {
	it := tb.forge(base, wishes...)
	o.Inventory.LastID++
	it.ID, it.Found = o.Inventory.LastID, true
	o.Inventory.Bag = append(o.Inventory.Bag, &it)
	return &it
}

func TestABagFullOfDropsBlocksNothingAndTellsOfItsSales(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	for range 4 {
		tb.stash(o, "sword-1")
	}
	tb.buy(o, "sword-1")
	must(t, o.TakeOff(tb.buy(o, "robe-1").ID))
	equal(t, "in the bag", len(o.Inventory.Bag), 4)
	equal(t, "told", o.TakeChanges().Sold, game.Sale{Items: 2, Gold: 200, Last: game.ItemName{Base: text("sword")}})
	equal(t, "told again", o.TakeChanges().Sold, game.Sale{})
}

func TestWhatWasBoughtGoesToTheStoreroomUntilThatIsFull(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	for range 4 + 3 {
		tb.buy(o, "sword-1")
	}
	_, err := o.Buy(offer(o, tb.forge("sword-1")))
	refused(t, "an eighth", err, game.BagFull)
	equal(t, "in the storeroom", len(o.Inventory.Storeroom), 3)
	must(t, o.Wear(o.Inventory.Storeroom[0].ID))
	sold, _, err := o.SellWorse()
	must(t, err)
	equal(t, "sold from both", sold, 7)
}

func TestADropIsNewsOnlyIfItIsPutOn(t *testing.T) {
	tb := newTable(t)
	o, seen := tb.join(), map[bool]bool{}
	for range 60 {
		tb.Chat.News, tb.Chat.Noise.Eventful = nil, false
		worn := o.Inventory.Wears(o.Collect(game.Drop))
		seen[worn] = true
		equal(t, "news", len(tb.Chat.News) > 0, worn)
		equal(t, "a reason to post", tb.Chat.Noise.Eventful, worn)
	}
	equal(t, "both kinds were found", len(seen), 2)
	equal(t, "the hero is told of sales", o.TakeChanges().Sold.Items > 0, true)
}

func TestASpareItemIsPutOnOnceItIsAnUpgrade(t *testing.T) {
	play := func(tb *table, o *game.Owner, kind game.Kind, messages int) {
		for range messages {
			if turn := tb.send(o, kind); turn.NeedsInventory() {
				o.Finish(turn)
			}
		}
	}
	t.Run("after a level", func(t *testing.T) {
		tb := newTable(t)
		o := tb.join()
		o.SetLevel(5)
		o.Hero.XP = tb.Catalogue.XPFor(6) - 1
		robe := tb.buy(o, "robe-2")
		play(tb, o, game.KindText, 1)
		equal(t, "worn", o.Inventory.Wears(robe), true)
	})
	t.Run("after a change of habit", func(t *testing.T) {
		tb := newTable(t)
		o := tb.join()
		o.SetLevel(6)
		tb.buy(o, "ring-2", game.Wish{Key: "text", Value: 30})
		ring := tb.buy(o, "ring-2", game.Wish{Key: "sticker", Value: 30})
		equal(t, "worn at first", o.Inventory.Wears(ring), false)
		play(tb, o, game.KindSticker, 50)
		equal(t, "worn", o.Inventory.Wears(ring), true)
	})
	t.Run("with a shield, in place of two hands", func(t *testing.T) {
		tb := newTable(t)
		o := tb.join()
		tb.buy(o, "bow-1")
		shield := tb.stash(o, "shield-1")
		sword := tb.stash(o, "sword-1", game.Wish{Key: "strength1", Value: 3})
		o.Tidy()
		equal(t, "outfit", o.Inventory.Worn, game.Outfit{game.Weapon: sword, game.Offhand: shield})
	})
}

func TestTidyingKeepsWhatThePlayerChoseOrTookOff(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	must(t, o.TakeOff(tb.buy(o, "robe-1").ID))
	o.Grant(tb.forge("sword-1"))
	tb.stash(o, "sword-1", game.Wish{Key: "strength1", Value: 3})
	before := snapshot(o.Hero, o.Inventory)
	o.Tidy()
	equal(t, "after tidying", snapshot(o.Hero, o.Inventory), before)
}

func TestOnlyPlainDropsAndTheStarterAreNotTreasured(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	starter := o.Inventory.Worn[game.Weapon]
	o.Grant(tb.forge("sword-1", game.Wish{Key: "strength1", Value: 3}))
	equal(t, "the starter", o.Treasured(starter), false)
	equal(t, "a purchase", o.Treasured(tb.buy(o, "sword-1")), true)
	equal(t, "a plain drop", o.Treasured(tb.stash(o, "sword-1")), false)
	equal(t, "an upgrade", o.Treasured(tb.stash(o, "robe-1")), true)
}

func TestAFullBagAndStoreroomKeepTheBetterItem(t *testing.T) {
	for _, c := range []struct {
		name, worn, drop string
		sharpened        int
		kept             bool
	}{
		{"an upgrade", "sword-1", "sword-3", 0, true},
		{"an upgrade of the junk's tier", "sword-1", "robe-1", 0, true},
		{"a higher tier", "sword-3", "sword-2", 0, true},
		{"more junk", "sword-3", "sword-1", 0, false},
		{"beside sharpened items", "sword-3", "sword-2", 1, false},
	} {
		tb := newTable(t)
		o := tb.join()
		o.Grant(tb.forge(c.worn))
		for range 6 {
			tb.buy(o, "sword-1")
		}
		inv := o.Inventory
		for _, it := range inv.Spare() {
			it.Sharpened = c.sharpened
		}
		inv.Emptied[game.Costume] = true
		drop := tb.stash(o, c.drop)
		o.Tidy()
		equal(t, c.name+": kept", inv.Item(drop.ID) != nil, c.kept)
		equal(t, c.name+": bag, storeroom and sales", [...]int{len(inv.Bag), len(inv.Storeroom), inv.Sold.Items}, [...]int{4, 3, 1})
	}
}
