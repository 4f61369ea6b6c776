package screen

import (
	"cmp"
	"slices"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/locales"
)

const (
	bagPage = 10
	// lotShown is how many items the question before a bulk sale names.
	lotShown = 12
)

// Bag shows what is worn and one page of the spare items, the best first.
func (v View) Bag(o *game.Owner, number int) chat.Post {
	var p page
	var worn, spare []chat.Button
	inv, owner := o.Inventory, chat.UserID(o.Hero.User)
	open := func(label string, it *game.Item) chat.Button {
		return button(label, chat.ButtonData{Verb: chat.ShowItem, OnlyFor: owner, Object: int64(it.ID)})
	}
	p.add(v.titleWithGold("bag.title", o))
	p.gap()
	for slot, it := range inv.Worn {
		if it != nil {
			p.add(slotIcons[slot] + " " + v.item(it))
			worn = append(worn, open(slotIcons[slot], it))
		}
	}

	items := inv.Spare()
	changes := make(map[*game.Item]game.Change, len(items))
	compare, keptForBosses := o.Comparer(), inv.KeptForBosses()
	for _, it := range items {
		changes[it] = compare(it)
	}
	slices.SortStableFunc(items, func(a, b *game.Item) int { return cmp.Compare(changes[b].Gain(), changes[a].Gain()) })
	shown, number, turns := paginate(v, items, bagPage, number, pagesOf(chat.ShowBag, o.Hero.User))
	p.gap()
	p.add(v.bagCount(o))
	for i, it := range shown {
		label := strconv.Itoa(number*bagPage + i + 1)
		marks := when(it.BaseLevel > o.Hero.Level, " 🔒") + when(keptForBosses(it), " 👑") + when(slices.Contains(inv.Storeroom, it), " 📦")
		p.add(label + ". " + v.item(it) + " " + trend(changes[it]) + marks)
		spare = append(spare, open(label, it))
	}
	p.gap()
	p.add(v.sales(inv.Sold), v.Say("bag.hint"))

	p.rows(5, worn...)
	p.rows(5, spare...)
	p.rows(2, turns...)
	if i := slices.IndexFunc(items, func(it *game.Item) bool { return changes[it].Better() && it.BaseLevel <= o.Hero.Level }); i >= 0 {
		p.rows(1, v.wearButton(o, items[i], 0))
	}
	if worse, _ := o.Worse(); len(worse) > 0 {
		p.rows(1, inventoryButton(v.Plain("bag.sell_worse", locales.Number("Items", len(worse))), o, chat.ButtonData{Verb: chat.SellWorse}))
	}
	p.rows(3, v.tabs(o.Hero.User, chat.ShowBag)...)
	return p.post()
}

// bagCount says how full the bag is. A bag can be over its size until it is next
// tidied, for example after content has made it smaller; the surplus is then
// counted with the storeroom.
func (v View) bagCount(o *game.Owner) string {
	inv, size := o.Inventory, o.Catalogue.Settings.BagSize
	inBag := min(len(inv.Bag), size)
	beyond := len(inv.Bag) + len(inv.Storeroom) - inBag
	if inBag+beyond+len(inv.Uniques) == 0 {
		return v.Say("bag.empty")
	}
	return dotted(
		v.Say("bag.count", locales.Number("Items", inBag), locales.Number("Size", size)),
		when(beyond > 0, v.Say("bag.storeroom", locales.Number("Items", beyond))),
	)
}

// SaleQuestion asks before a bulk sale, and names what would go: first what the
// player has worn, bought or sharpened, and then the dearest.
func (v View) SaleQuestion(o *game.Owner) chat.Post {
	var p page
	all, untouched := action.Lots(o)
	own := slices.DeleteFunc(slices.Clone(all.Items), func(it *game.Item) bool { return slices.Contains(untouched.Items, it) })
	items := slices.Concat(dearestFirst(own), dearestFirst(untouched.Items))
	p.add(v.titleWithGold("bag.title", o))
	p.gap()
	p.add(v.Say("lot.question", locales.Count(len(items)), locales.Number("Gold", all.Gold)))
	for i, it := range items[:min(len(items), lotShown)] {
		p.add(v.Say("lot.item", locales.Markup("Item", v.item(it)+when(i < len(own), " ❗")), locales.Number("Gold", it.Resale)))
	}
	p.add(when(len(items) > lotShown, v.Say("more", locales.Number("More", len(items)-lotShown))))
	p.gap()
	p.add(when(len(own) > 0, v.Say("lot.own", locales.Number("Items", len(own)))))

	sell := func(key string, lot action.Lot) chat.Button {
		label := v.Plain(key, locales.Number("Items", len(lot.Items)), locales.Number("Gold", lot.Gold))
		return inventoryButton(label, o, chat.ButtonData{Verb: chat.SellLot, Object: lot.Code()})
	}
	p.rows(1, sell("lot.all", all))
	if len(own) > 0 && len(untouched.Items) > 0 {
		p.rows(1, sell("lot.untouched", untouched))
	}
	p.rows(1, button(v.Plain("lot.keep"), chat.ButtonData{Verb: chat.ShowBag, OnlyFor: chat.UserID(o.Hero.User)}))
	return p.post()
}

func dearestFirst(items []*game.Item) []*game.Item {
	return slices.SortedStableFunc(slices.Values(items), func(a, b *game.Item) int { return cmp.Compare(b.Resale, a.Resale) })
}

// ItemCard shows one owned item, and all that can be done with it.
func (v View) ItemCard(o *game.Owner, it *game.Item) chat.Post {
	var p page
	does := func(label string, verb chat.Verb, price game.Gold) chat.Button {
		return inventoryButton(label, o, chat.ButtonData{Verb: verb, Object: int64(it.ID), Detail: int64(price)})
	}
	p.add(v.titleWithGold("bag.title", o))
	p.gap()
	p.add("<b>"+v.item(it)+"</b>", dotted(
		v.Say("slot."+it.Slot.String()), v.Say("rarity."+it.Rarity().String()), v.Say("item.level", locales.Number("Level", it.TotalLevel())),
	))
	for _, property := range v.properties(it) {
		p.add("• " + property)
	}
	p.add(v.uniqueLines(o.Catalogue, it)...)
	p.add(when(o.Inventory.KeptForBosses()(it), v.Say("item.hunts")))
	p.gap()
	if o.Inventory.Wears(it) {
		p.add(v.Say("item.worn"), when(it.Chosen, v.Say("item.chosen")))
		p.rows(1, does(v.Plain("item.take_off"), chat.TakeOff, 0))
	} else {
		change, locked := o.Compare(it), it.BaseLevel > o.Hero.Level
		p.add(v.Say("item.if_worn", locales.Markup("Change", v.change(change))), when(locked || change.Better(), v.whyUnworn(o, it)))
		buttons := []chat.Button{does(when(locked, "🔒 ")+v.Plain("item.wear"), chat.Wear, 0)}
		if it.Unique == "" {
			buttons = append(buttons, does(v.Plain("item.sell", locales.Number("Gold", it.Resale)), chat.Sell, 0))
		}
		p.rows(2, buttons...)
	}
	if cost, change, err := o.Sharpening(it); err == nil {
		key := "item.if_sharpened_and_worn"
		if o.Inventory.Wears(it) {
			key = "item.if_sharpened"
		}
		p.add(v.Say(key, locales.Markup("Change", v.change(change))))
		p.rows(1, does(v.Plain("item.sharpen", locales.Number("Gold", cost)), chat.Sharpen, cost))
	}
	if len(o.Reforgings(it, 0)) > 0 {
		p.rows(1, button(v.Plain("item.reforge"), chat.ButtonData{Verb: chat.ShowForge, OnlyFor: chat.UserID(o.Hero.User), Object: int64(it.ID)}))
	}
	p.rows(1, button(v.Plain("item.back"), chat.ButtonData{Verb: chat.ShowBag, OnlyFor: chat.UserID(o.Hero.User)}))
	return p.post()
}
