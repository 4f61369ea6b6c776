package screen

import (
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// InShop is the Detail of a [chat.Wear] button that leads back to the shop.
const InShop = 1

// Shop shows a hero's own offers, and what each would change for them.
func (v View) Shop(o *game.Owner) chat.Post {
	var p page
	var buy, wear []chat.Button
	p.add(v.titleWithGold("shop.title", o))
	for i, id := range o.Inventory.Shelf {
		number, press := locales.Number("Number", i+1), chat.ButtonData{Verb: chat.Buy, Object: int64(id)}
		key := "shop.taken" // A sold offer keeps its button, so that the others do not move.
		p.gap()
		if offer := o.Inventory.Offer(id); offer != nil {
			p.add(v.offer(o, offer, number)...)
			key, press.Detail = "shop.buy", int64(o.OfferCost(offer))
		} else if it := o.Inventory.Item(id); it != nil {
			p.add(v.Say("shop.owned", number, locales.Markup("Item", v.item(it))), v.whyUnworn(o, it))
			if canUpgrade(o, it) {
				wear = append(wear, v.wearButton(o, it, InShop))
			}
		} else {
			p.add(v.Say("shop.sold", number))
		}
		if game.Gold(press.Detail) > o.Hero.Gold {
			key = "shop.dear"
		}
		buy = append(buy, inventoryButton(v.Plain(key, number, locales.Number("Gold", press.Detail)), o, press))
	}
	p.gap()
	discount := o.Catalogue.DiscountPercent(o.Hero.Level, &o.Hero.Gear)
	p.add(
		v.sales(o.Inventory.Sold),
		when(len(o.Inventory.Offers) == 0, v.Say("shop.empty")),
		when(discount >= 0.5, v.Say("shop.discount", locales.Decimal("Percent", discount, 0))),
		v.Say("shop.tomorrow"),
	)
	p.rows(3, buy...)
	p.rows(1, wear...)
	restock := chat.ButtonData{Verb: chat.Restock, Detail: int64(o.RestockCost())}
	p.rows(1, inventoryButton(v.Plain("shop.restock", locales.Number("Gold", restock.Detail)), o, restock))
	p.rows(3, v.tabs(o.Hero.User, chat.ShowShop)...)
	return p.post()
}

func (v View) offer(o *game.Owner, it *game.Item, number locales.Arg) []string {
	hunt, _ := v.bossGain(o, it)
	return []string{
		v.Say("shop.offer", number, locales.Markup("Item", v.item(it)), locales.Number("Level", it.TotalLevel())),
		listed(v.properties(it)),
		dotted(v.Say("shop.cost", locales.Number("Gold", o.OfferCost(it))), v.change(o.Compare(it)), hunt),
		when(it.BaseLevel > o.Hero.Level, v.Say("item.needs", locales.Number("Level", it.BaseLevel))),
	}
}

// Bought is the toast for a purchase. It says why the item is not worn, if it is not.
func (v View) Bought(o *game.Owner, it *game.Item) string {
	if o.Inventory.Wears(it) {
		return v.Plain("done.bought_worn", v.Item(it))
	}
	return strings.TrimSpace(v.Plain("done.bought", v.Item(it)) + " " + locales.Visible(v.whyUnworn(o, it)))
}
