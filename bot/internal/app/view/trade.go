package view

import (
	"cmp"
	"slices"
	"strings"

	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/locales"
)

// Shop is today's offers.
type Shop struct {
	Revision int64   `json:"revision"`
	Offers   []Offer `json:"offers"`
	// Sold has the places of the offers that were bought, so that the others do not move.
	Sold      []Sold   `json:"sold"`
	ShopNotes []string `json:"shop_notes"`
	Restock   Button   `json:"restock"`
	Omen      *Omen    `json:"omen"`
}

// Offer is an item for sale, at the price that this hero pays.
type Offer struct {
	Valued
	Place int       `json:"place"`
	Price game.Gold `json:"price"`
	Buy   Button    `json:"buy"`
}

// Sold is a place on the shelf whose offer was bought. Item is nil if it has been sold on.
type Sold struct {
	Place int    `json:"place"`
	Item  *Item  `json:"item"`
	Note  string `json:"note"`
}

func (p Painter) shop(o *game.Owner) Shop {
	inv, value := o.Inventory, p.valuer(o)
	discount, restock := o.Catalogue.DiscountPercent(o.Hero.Level, &o.Hero.Gear), o.RestockCost()
	shop := Shop{
		Revision: inv.Revision, Offers: []Offer{}, Omen: p.omen(),
		Restock: inventoryButton(o, p.words.Plain("shop.restock", locales.Number("Gold", restock)), Restock, Order{Price: restock}),
		ShopNotes: plain(
			when(len(inv.Offers) == 0, p.words.Say("shop.empty")),
			when(discount >= 0.5, p.words.Say("shop.discount", locales.Decimal("Percent", discount, 0))),
			p.words.Say("shop.tomorrow"),
		),
	}
	for place, id := range inv.Shelf {
		if it := inv.Offer(id); it != nil {
			price := o.OfferCost(it)
			buy := inventoryButton(o, p.words.Plain("app.buy", locales.Number("Gold", price)), Buy, Order{Offer: id, Price: price})
			shop.Offers = append(shop.Offers, Offer{Valued: value(it), Place: place, Price: price, Buy: buy})
		} else if it := inv.Item(id); it != nil {
			note := cmp.Or(p.phrases.WhyUnworn(o, it), when(inv.Wears(it), p.words.Say("item.worn")))
			shop.Sold = append(shop.Sold, Sold{Place: place, Item: new(p.item(it)), Note: locales.Visible(note)})
		} else {
			shop.Sold = append(shop.Sold, Sold{Place: place})
		}
	}
	return shop
}

// Bag is all that a hero owns.
type Bag struct {
	Header
	Slots []Slot `json:"slots"`
	// Spare is the best first.
	Spare []Valued `json:"spare"`
	Notes []string `json:"notes"`
	// Lots sell in bulk.
	Lots []Button `json:"lots"`
}

// Bag returns the hero's items.
func (p Painter) Bag(o *game.Owner) Bag {
	bag := Bag{Header: p.header(), Slots: p.slots(o), Notes: plain(p.phrases.BagCount(o), p.phrases.Sales(o.Inventory.Sold))}
	value := p.valuer(o)
	for _, it := range o.Inventory.Spare() {
		bag.Spare = append(bag.Spare, value(it))
	}
	slices.SortStableFunc(bag.Spare, func(a, b Valued) int { return cmp.Compare(b.gain, a.gain) })
	all, untouched := action.Lots(o)
	if len(all.Items) > 0 {
		bag.Lots = append(bag.Lots, p.lotButton(o, "app.sell_worse", all))
	}
	if len(untouched.Items) > 0 && len(untouched.Items) < len(all.Items) {
		bag.Lots = append(bag.Lots, p.lotButton(o, "app.sell_untouched", untouched))
	}
	return bag
}

// lotButton sells a lot after a question that names every item, and marks those
// that the player has worn, bought or sharpened.
func (p Painter) lotButton(o *game.Owner, key string, lot action.Lot) Button {
	gold, own := locales.Number("Gold", lot.Gold), 0
	var names []string
	for _, it := range lot.Items {
		if name := p.words.ItemName(it.Name); o.Treasured(it) {
			names, own = slices.Insert(names, own, "❗ "+name), own+1
		} else {
			names = append(names, "• "+name)
		}
	}
	question := plain(p.words.Say("lot.question", locales.Count(len(lot.Items)), gold), when(own > 0, p.words.Say("lot.own", locales.Number("Items", own))))
	b := inventoryButton(o, p.words.Plain(key, locales.Number("Items", len(lot.Items)), gold), SellLot, Order{Number: lot.Code()})
	b.Question = strings.Join(append(question, names...), "\n")
	return b
}
