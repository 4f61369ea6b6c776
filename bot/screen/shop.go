package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Shop shows a hero's own offers, and what each would change for them.
func (v View) Shop(o *game.Owner) *Page {
	p := v.page()
	var shelf, upgrades []Button
	p.titleWithGold("shop.title", o)
	p.inApp().omenCards(o.Scene)
	for i, id := range o.Inventory.Shelf {
		number := locales.Number("Number", i+1)
		p.card("offer")
		if offer := o.Inventory.Offer(id); offer != nil {
			shelf = append(shelf, p.offer(o, offer, number))
			continue
		}
		// A sold offer keeps its place and its button, so that the others do not move.
		shelf = append(shelf, buy.button(v.Plain("shop.taken", number), o, id, 0))
		p.inApp().add(v.Say("app.bought").As(rich.Badge))
		it := o.Inventory.Item(id)
		if it == nil {
			p.inChat().add(v.Say("shop.sold", number))
			continue
		}
		p.put(v.itemLink(o, it, v.Say("shop.owned", number, locales.Rich("Item", v.item(it))), when(o.Inventory.Wears(it), v.Say("item.worn"))))
		p.addAs("note", v.whyUnworn(o, it))
		if reason := action.WhyUnworn(o, it); reason == action.PlayersChoice || reason == action.NotReviewed {
			upgrades = append(upgrades, v.wearButton(o, it, inShop))
		}
	}
	p.card("")
	discount, price := o.Catalogue.DiscountPercent(o.Hero.Level, &o.Hero.Gear), o.RestockCost()
	p.addAs("note",
		v.sales(o.Inventory.Sold),
		when(len(o.Inventory.Offers) == 0, v.Say("shop.empty")),
		when(discount >= 0.5, v.Say("shop.discount", locales.Decimal("Percent", discount, 0))),
		v.Say("shop.tomorrow"),
	)
	p.inChat().buttons(3, shelf...)
	p.inChat().buttons(1, upgrades...)
	again := restock.button(v.Plain("shop.restock", locales.Number("Gold", price)), o, 0, price)
	again.Dear = price > o.Hero.Gold
	p.buttons(1, again)
	p.tabs(3, o.Hero.User, chat.ShowShop)
	return p
}

// offer shows an item for sale, and returns the button that buys it.
func (p *Page) offer(o *game.Owner, it *game.Item, number locales.Arg) Button {
	v, price, change := p.view, o.OfferCost(it), o.Compare(it)
	gold, key := locales.Number("Gold", price), "shop.buy"
	if price > o.Hero.Gold {
		key = "shop.dear"
	}
	againstBoss, _ := v.bossGain(o, it)
	b := buy.button(v.Plain(either(v, key, "app.buy"), number, gold), o, it.ID, price)
	b.Dear, b.Main = price > o.Hero.Gold, change.Better() || againstBoss != nil
	p.put(v.itemRow(o, it, v.Say("shop.offer", number, locales.Rich("Item", v.item(it)), locales.Number("Level", it.TotalLevel())), v.about(it)))
	p.add(marked(either(v, slotIcons[it.Slot], ""), listed(v.properties(it)...)))
	p.replaced(o, it)
	verdict := either(v, lines(dotted(v.Say("shop.cost", gold), v.change(change), againstBoss)), lines(v.change(change), againstBoss))
	p.put(Row{Layout: "deal", Lines: lines(append(verdict, v.needs(o, it))...), Buttons: []Button{b}})
	return b
}

// Bought is the toast for a purchase. It says why the item is not worn, if it is not.
func (v View) Bought(o *game.Owner, it *game.Item) string {
	if o.Inventory.Wears(it) {
		return v.Plain("done.bought_worn", v.Item(it))
	}
	return spaced(v.Say("done.bought", v.Item(it)), v.whyUnworn(o, it)).String()
}
