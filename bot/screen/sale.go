package screen

import (
	"cmp"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// lotShown is how many items the chat's question before a bulk sale names.
const lotShown = 12

// saleWords speaks of a sale. What fetches nothing, such as a hero's first weapon, is thrown away instead.
func (v View) saleWords(gold game.Gold, sold, thrownAway string, args ...locales.Arg) rich.Text {
	if gold == 0 {
		return v.Say(thrownAway, args...)
	}
	return v.Say(sold, append(args, locales.Number("Gold", gold))...)
}

// sales tells what a full bag has sold since the player last looked, if anything.
func (v View) sales(sale game.Sale) rich.Text {
	item := locales.Text("Item", v.ItemName(sale.Last))
	switch sale.Items {
	case 0:
		return nil
	case 1:
		return v.saleWords(sale.Gold, "sales.single", "discard.single", item)
	default:
		return v.saleWords(sale.Gold, "sales.several", "discard.several", item, locales.Count(sale.Items))
	}
}

// saleButton leads to the bulk sale, if there is anything for it.
func (v View) saleButton(o *game.Owner) []Button {
	worse, gold := o.Worse()
	label := v.saleWords(gold, "bag.sell_worse", "discard.worse", locales.Number("Items", len(worse)))
	return when(len(worse) > 0, []Button{link(label.String(), chat.SellWorse, o.Hero.User, 0)})
}

// SaleQuestion asks before a bulk sale, and names what would go: first what the
// player has worn, bought or sharpened, and then the dearest.
func (v View) SaleQuestion(o *game.Owner) *Page {
	p, most := v.page(), either(v, lotShown, whole)
	all, untouched := action.Lots(o)
	own := slices.DeleteFunc(slices.Clone(all.Items), func(it *game.Item) bool { return slices.Contains(untouched.Items, it) })
	items := slices.Concat(dearestFirst(own), dearestFirst(untouched.Items))
	p.titleWithGold("bag.title", o)
	p.card("")
	p.add(v.saleWords(all.Gold, "lot.question", "discard.lot_question", locales.Count(len(items))))
	for i, it := range first(items, most) {
		p.add(v.saleWords(it.Resale, "lot.item", "discard.lot_item", locales.Rich("Item", spaced(v.item(it), when(i < len(own), rich.Plain("❗"))))))
	}
	p.add(v.more(len(items) - most))
	p.gap()
	p.add(when(len(own) > 0, v.Say("lot.own", locales.Number("Items", len(own)))))

	offer := func(lot action.Lot, sold, thrownAway string) {
		p.buttons(1, sellLot.button(v.saleWords(lot.Gold, sold, thrownAway, locales.Number("Items", len(lot.Items))).String(), o, lot.Code(), 0))
	}
	if offer(all, "lot.all", "discard.all"); len(own) > 0 && len(untouched.Items) > 0 {
		offer(untouched, "lot.untouched", "discard.untouched")
	}
	p.buttons(1, link(v.Plain("lot.keep"), chat.ShowBag, o.Hero.User, 0))
	return p
}

func dearestFirst(items []*game.Item) []*game.Item {
	return slices.SortedStableFunc(slices.Values(items), func(a, b *game.Item) int { return cmp.Compare(b.Resale, a.Resale) })
}
