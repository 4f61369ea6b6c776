package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// trade returns a button that works once, for the owner, on this inventory.
func trade(label string, verb chat.Verb, o *game.Owner, item game.ItemID) chat.Button {
	return button(label, chat.Action{
		Verb: verb, Owner: chat.UserID(o.Hero.User), Object: int64(item), Revision: o.Inventory.Revision,
	})
}

// Shop shows a hero's own offers, and what each would change for them.
func (v View) Shop(o *game.Owner) chat.Post {
	var p page
	var buy []chat.Button
	p.add(v.purse("shop.title", o))
	for i, id := range o.Inventory.Shelf {
		number, it := locales.Number("Number", i+1), o.Inventory.Offer(id)
		p.gap()
		if it == nil { // Its button keeps its place, or a second tap would buy the neighbour.
			p.add(v.Say("shop.sold", number))
			buy = append(buy, trade(v.Plain("shop.taken", number), chat.Buy, o, id))
			continue
		}
		cost := o.Cost(it.Price)
		p.add(
			v.Say("shop.offer", number, locales.Markup("Item", v.item(it)), locales.Number("Level", it.TotalLevel())),
			listed(v.properties(it)),
			dotted(v.Say("shop.cost", locales.Number("Gold", cost)), v.change(o.Compare(it))),
		)
		key := "shop.buy"
		if cost > o.Hero.Gold {
			key = "shop.dear"
		}
		buy = append(buy, trade(v.Plain(key, number, locales.Number("Gold", cost)), chat.Buy, o, it.ID))
	}
	p.gap()
	discount := o.Catalogue.DiscountPercent(o.Hero.Level, &o.Hero.Gear)
	p.add(
		when(len(o.Inventory.Offers) == 0, v.Say("shop.empty")),
		when(discount >= 0.5, v.Say("shop.discount", locales.Decimal("Percent", discount, 0))),
		v.Say("shop.tomorrow"),
	)
	p.rows(3, buy...)
	p.rows(1, trade(v.Plain("shop.restock", locales.Number("Gold", o.RestockCost())), chat.Restock, o, 0))
	p.rows(3, v.tabs(o.Hero.User, chat.ShowShop)...)
	return p.post()
}
