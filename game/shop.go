package game

import (
	"math"
	"slices"

	"slovoboy/game/camp"
)

// Visit stocks the hero's shop if its offers are from an earlier day. Offers
// are stored, so looking again never rerolls them.
func (o *Owner) Visit() {
	inv := o.Inventory
	if !o.OffersDue() {
		return
	}
	inv.OffersUntil, inv.Restocks = o.dayAfter(inv.OffersUntil), 0
	o.stock()
}

// stock rolls offers for one slot after another, so that each day has
// something for every slot. A shop too small for that begins at any slot.
func (o *Owner) stock() {
	c, level := o.Catalogue, o.Hero.Level
	slots, first, lean := c.Slots(level), 0, c.Settings.leanOf(o.Hero)
	if c.Settings.Offers < len(slots) {
		first = pick(&o.Dice.loot, len(slots))
	}
	o.Inventory.Offers, o.Inventory.Shelf = nil, nil
	for i := range c.Settings.Offers {
		var rolled Item
		c.RollInto(&rolled, ItemSpec{Level: level, Slot: slots[(first+i)%len(slots)], Lean: lean}, o.Dice)
		offer := o.number(rolled)
		o.Inventory.Offers, o.Inventory.Shelf = append(o.Inventory.Offers, &offer), append(o.Inventory.Shelf, offer.ID)
	}
	o.changed()
}

// Cost returns what the hero pays for something of that price, after charm.
func (o *Owner) Cost(price Gold) Gold {
	discount := o.Catalogue.DiscountPercent(o.Hero.Level, &o.Hero.Gear)
	return Gold(math.Ceil(float64(price) * (1 - discount/100)))
}

// OfferCost returns what the hero pays for an offer, after charm and the camp. It
// is never less than the item sells for.
func (o *Owner) OfferCost(it *Item) Gold {
	return max(o.Cost(o.discounted(it.Price, camp.ShopDiscount)), it.Resale)
}

// Offer returns the offer with that id, or nil if there is none or it is sold.
func (inv *Inventory) Offer(id ItemID) *Item {
	if i := slices.IndexFunc(inv.Offers, func(it *Item) bool { return it.ID == id }); i >= 0 {
		return inv.Offers[i]
	}
	return nil
}

// Buy buys an offer, and wears it as a drop would be worn.
func (o *Owner) Buy(id ItemID) (*Item, error) {
	inv := o.Inventory
	it := inv.Offer(id)
	if it == nil || o.Now >= inv.OffersUntil {
		return nil, Stale
	}
	if !o.hasRoom() {
		return nil, BagFull
	}
	if err := o.pay(o.OfferCost(it), ToShop); err != nil {
		return nil, err
	}
	inv.Offers = slices.DeleteFunc(inv.Offers, func(other *Item) bool { return other == it })
	o.gain(it)
	o.Tidy()
	return it, nil
}

// RestockCost returns the cost of new offers, which rises each time in a day.
func (o *Owner) RestockCost() Gold {
	step := o.Catalogue.tiers[o.Hero.Level].value.percent(o.Catalogue.Settings.RestockPricePercent)
	return o.Cost(step * Gold(o.Inventory.Restocks+1))
}

// Restock changes today's offers for gold.
func (o *Owner) Restock() error {
	if o.Now >= o.Inventory.OffersUntil {
		return Stale
	}
	if err := o.pay(o.RestockCost(), ToShop); err != nil {
		return err
	}
	o.Inventory.Restocks++
	o.stock()
	return nil
}

// Sell sells a spare item, and returns what it fetched.
func (o *Owner) Sell(id ItemID) (Gold, error) {
	it := o.Inventory.Item(id)
	if it == nil || o.Inventory.Wears(it) {
		return 0, Stale
	}
	if it.Unique != "" {
		return 0, Priceless
	}
	o.sell(it)
	return it.Resale, nil
}

func (o *Owner) sell(it *Item) {
	o.Inventory.takeOut(it)
	o.receive(o.Hero, it.Resale, FromSales)
	o.changed()
}

// Worse returns the spare items that would do nothing for the hero, neither in
// a fight, nor against a boss, nor in the shop, and what they would fetch.
func (o *Owner) Worse() (items []*Item, worth Gold) {
	keptForBosses, judge := o.Inventory.KeptForBosses(), o.judge()
	for _, it := range o.Inventory.Spare() {
		if it.Unique != "" || keptForBosses(it) {
			continue
		}
		if change := judge.compare(it); !change.Better() && (change.Discount <= 0 || change.Gain() < 0) {
			items, worth = append(items, it), worth+it.Resale
		}
	}
	return items, worth
}

// SellWorse sells all that [Owner.Worse] names.
func (o *Owner) SellWorse() (sold int, worth Gold, err error) {
	items, worth := o.Worse()
	if len(items) == 0 {
		return 0, 0, NothingWorse
	}
	for _, it := range items {
		o.sell(it)
	}
	return len(items), worth, nil
}

// OffersDue reports whether [Owner.Visit] would stock the shop.
func (o *Owner) OffersDue() bool { return o.Now >= o.Inventory.OffersUntil }
