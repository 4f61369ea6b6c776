package screen

import (
	"cmp"
	"slices"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const bagPage = 10

// Bag shows what is worn and one page of the bag, the best first.
func (v View) Bag(o *game.Owner, number int) chat.Post {
	var p page
	var worn, spare []chat.Button
	inv, owner := o.Inventory, chat.UserID(o.Hero.User)
	open := func(label string, it *game.Item) chat.Button {
		return button(label, chat.Action{Verb: chat.ShowItem, Owner: owner, Object: int64(it.ID)})
	}
	p.add(v.purse("bag.title", o))
	p.gap()
	for slot, it := range inv.Worn {
		if it != nil {
			p.add(slotIcons[slot] + " " + v.item(it))
			worn = append(worn, open(slotIcons[slot], it))
		}
	}

	changes := make(map[*game.Item]game.Change, len(inv.Bag))
	for _, it := range inv.Bag {
		changes[it] = o.Compare(it)
	}
	sorted := slices.SortedStableFunc(slices.Values(inv.Bag), func(a, b *game.Item) int {
		return cmp.Compare(changes[b].Gain(), changes[a].Gain())
	})
	shown, number, turns := leaf(v, sorted, bagPage, number, chat.Action{Verb: chat.ShowBag, Owner: owner})
	p.gap()
	if len(shown) == 0 {
		p.add(v.Say("bag.empty"))
	} else {
		p.add(v.Say("bag.count", locales.Number("Items", len(inv.Bag)), locales.Number("Size", o.Catalogue.Settings.BagSize)))
	}
	for i, it := range shown {
		label := strconv.Itoa(number*bagPage + i + 1)
		p.add(label + ". " + v.item(it) + " " + trend(changes[it]) + when(it.BaseLevel > o.Hero.Level, " 🔒"))
		spare = append(spare, open(label, it))
	}
	p.gap()
	p.add(v.Say("bag.hint"))

	p.rows(5, worn...)
	p.rows(5, spare...)
	p.rows(2, turns...)
	if i := slices.IndexFunc(sorted, func(it *game.Item) bool { return changes[it].Better() && it.BaseLevel <= o.Hero.Level }); i >= 0 {
		p.rows(1, trade(v.Plain("bag.wear", locales.Text("Item", locales.Clip(v.ItemName(sorted[i].Name), 32))), chat.Wear, o, sorted[i].ID))
	}
	if worse, worth := o.Worse(); len(worse) > 0 {
		p.rows(1, trade(v.Plain("bag.sell_worse", locales.Number("Items", len(worse)), locales.Number("Gold", worth)), chat.SellWorse, o, 0))
	}
	p.rows(3, v.tabs(o.Hero.User, chat.ShowBag)...)
	return p.post()
}

// ItemCard shows one owned item, and all that can be done with it.
func (v View) ItemCard(o *game.Owner, it *game.Item) chat.Post {
	var p page
	p.add(v.purse("bag.title", o))
	p.gap()
	p.add("<b>"+v.item(it)+"</b>", dotted(
		v.Say("slot."+it.Slot.String()), v.Say("rarity."+it.Rarity().String()), v.Say("item.level", locales.Number("Level", it.TotalLevel())),
	))
	for _, property := range v.properties(it) {
		p.add("• " + property)
	}
	p.gap()
	if o.Inventory.Wears(it) {
		p.add(v.Say("item.worn"), when(it.Chosen, v.Say("item.chosen")))
		p.rows(1, trade(v.Plain("item.take_off"), chat.TakeOff, o, it.ID))
	} else {
		p.add(v.Say("item.if_worn", locales.Markup("Change", v.change(o.Compare(it)))),
			when(it.BaseLevel > o.Hero.Level, v.Say("item.needs", locales.Number("Level", it.BaseLevel))))
		p.rows(2, trade(v.Plain("item.wear"), chat.Wear, o, it.ID),
			trade(v.Plain("item.sell", locales.Number("Gold", it.Resale)), chat.Sell, o, it.ID))
	}
	if cost, change, err := o.Sharpening(it); err == nil {
		key := "item.if_sharpened_and_worn"
		if o.Inventory.Wears(it) {
			key = "item.if_sharpened"
		}
		p.add(v.Say(key, locales.Markup("Change", v.change(change))))
		p.rows(1, trade(v.Plain("item.sharpen", locales.Number("Gold", cost)), chat.Sharpen, o, it.ID))
	}
	p.rows(1, button(v.Plain("item.back"), chat.Action{Verb: chat.ShowBag, Owner: chat.UserID(o.Hero.User)}))
	return p.post()
}
