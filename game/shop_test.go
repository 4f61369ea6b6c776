package game_test

import (
	"testing"

	"slovoboy/game"
)

// offer puts an item on the hero's shelf, and gives them the gold for it.
func offer(o *game.Owner, it game.Item) game.ItemID {
	o.Visit()
	o.Inventory.LastID++
	it.ID = o.Inventory.LastID
	o.Inventory.Offers = append(o.Inventory.Offers, &it)
	o.Hero.Gold += it.Price
	return it.ID
}

func (tb *table) buy(o *game.Owner, base string, wishes ...game.Wish) *game.Item {
	tb.t.Helper()
	it, err := o.Buy(offer(o, tb.forge(base, wishes...)))
	must(tb.t, err)
	return it
}

func TestOffersChangeDailyAndForGold(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	o.Visit()
	first, stale := snapshot(o.Inventory), o.Inventory.Offers[0].ID
	tb.wait(12*hour - 1)
	o.Visit()
	equal(t, "a second look", snapshot(o.Inventory), first)

	for _, left := range []game.Gold{560, 480, 360} {
		must(t, o.Restock())
		equal(t, "gold after new offers", o.Hero.Gold, left)
	}
	_, err := o.Buy(stale)
	refused(t, "a replaced offer", err, game.Stale)
	tb.wait(1)
	_, err = o.Buy(o.Inventory.Offers[0].ID)
	refused(t, "yesterday's offer", err, game.Stale)
	o.Visit()
	equal(t, "the cost of new offers next day", o.RestockCost(), 40)
}

func TestASmallShopStillComesRoundToEverySlot(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.Offers = 2 })
	o, slots := tb.join(), map[game.Slot]bool{}
	for range 30 {
		tb.wait(day)
		o.Visit()
		for _, it := range o.Inventory.Offers {
			slots[it.Slot] = true
		}
	}
	equal(t, "slots offered", len(slots), int(game.SlotCount))
}

func TestCharmFromGearLowersPrices(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	equal(t, "with none", o.Cost(1000), 1000)
	o.Grant(tb.forge("ring-1", game.Wish{Key: "charm1", Value: 2}))
	equal(t, "with a fifth of the base stat", o.Cost(1000), 850)
}

func TestWhatIsWornAtOnce(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	worn := func(base string, wishes ...game.Wish) bool { return o.Inventory.Wears(tb.buy(o, base, wishes...)) }
	strength := func(value int) game.Wish { return game.Wish{Key: "strength1", Value: value} }
	equal(t, "anything for an empty slot", worn("ring-1", game.Wish{Key: "charm1", Value: 1}), true)
	equal(t, "a better item", worn("ring-1", strength(2)), true)
	equal(t, "a worse one", worn("ring-1", strength(1)), false)
	must(t, o.Wear(o.Inventory.Bag[0].ID))
	equal(t, "a better one, over the player's choice", worn("ring-1", strength(3)), false)
	equal(t, "one above the hero's level", worn("robe-2"), false)
	refused(t, "wearing that", o.Wear(o.Inventory.Bag[3].ID), game.LevelTooLow)
}

func TestTwoHandsLeaveNoRoomForAnOffhand(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	sword, shield := o.Inventory.Worn[game.Weapon], tb.buy(o, "shield-1")
	bow := o.Grant(tb.forge("bow-1"))
	equal(t, "with a bow", o.Inventory.Worn, game.Outfit{game.Weapon: bow})
	equal(t, "a new shield is worn", o.Inventory.Wears(tb.buy(o, "shield-1")), false)
	must(t, o.Wear(shield.ID))
	equal(t, "a shield brings the sword back", o.Inventory.Worn, game.Outfit{game.Weapon: sword, game.Offhand: shield})
}

func TestBetterDependsOnTheHerosOwnMix(t *testing.T) {
	tb := newTable(t)
	o, ring := tb.join(), tb.forge("ring-2", game.Wish{Key: "sticker", Value: 30})
	near(t, "for a newcomer", o.Compare(&ring).Damage, 3, 1e-9)
	o.Hero.Messages[game.KindSticker] = 1e6
	near(t, "for one who sends only stickers", o.Compare(&ring).Damage, 30, 0.01)
}

func TestSharpeningRaisesNumbersAndLevelButNotResale(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	shield := o.Grant(tb.forge("shield-1"))
	must(t, o.Sharpen(shield.ID))
	must(t, o.Sharpen(shield.ID))
	near(t, "shield", o.Hero.Gear.Shield, 18, 1e-9)
	equal(t, "total level", shield.TotalLevel(), 3)
	equal(t, "gold", o.Hero.Gold, 600-40-88)
	equal(t, "resale", shield.Resale, 100)
	refused(t, "a ring", o.Sharpen(o.Grant(tb.forge("ring-1")).ID), game.NothingToSharpen)
}

func TestSharpeningHasNoTopAndItsFineStepsAreMuchDearer(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	shield := o.Grant(tb.forge("shield-1"))
	o.Hero.Gold = 1e9
	var costs []game.Gold
	for range 60 {
		gold := o.Hero.Gold
		must(t, o.Sharpen(shield.ID))
		costs = append(costs, gold-o.Hero.Gold)
	}
	equal(t, "two plain steps and two fine", [4]game.Gold(costs), [4]game.Gold{40, 2 * 44, 5000, 5700})
	near(t, "quality", shield.Quality, 1+2*0.1+58*0.25, 1e-9)
}

func TestSellingWhatIsWorseSparesUpgradesAndPaysNothingForTheStarter(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	o.Grant(tb.forge("sword-1", game.Wish{Key: "strength1", Value: 2}))
	tb.buy(o, "sword-1")
	upgrade := tb.buy(o, "sword-2")
	sold, worth, err := o.SellWorse()
	must(t, err)
	equal(t, "sold", sold, 2)
	equal(t, "worth", worth, 100)
	equal(t, "bag", snapshot(o.Inventory.Bag), snapshot([]*game.Item{upgrade}))
}
