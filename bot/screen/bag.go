package screen

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

const (
	bagPage = 10
	// lotShown is how many items the chat's question before a bulk sale names.
	lotShown = 12
	// whole is the size of a page that holds any list.
	whole = math.MaxInt32
)

// Bag shows what is worn and one page of the spare items: the bag, then the uniques, each the best first.
func (v View) Bag(o *game.Owner, number int) *Page {
	p, inv, user := v.page(), o.Inventory, o.Hero.User
	p.titleWithGold("bag.title", o)
	p.section("app.worn")
	var worn, spare []Button
	for slot, it := range inv.Worn {
		p.put(v.slotRow(o, game.Slot(slot)))
		if it != nil {
			worn = append(worn, link(slotIcons[slot], chat.ShowItem, user, int64(it.ID)))
		}
	}

	items := inv.Spare()
	changes := make(map[*game.Item]game.Change, len(items))
	compare, keptForBosses := o.Comparer(), inv.KeptForBosses()
	for _, it := range items {
		changes[it] = compare(it)
	}
	slices.SortStableFunc(items, func(a, b *game.Item) int { return cmp.Compare(changes[b].Gain(), changes[a].Gain()) })
	shown, number, turns := paginate(v, uniquesLast(items), either(v, bagPage, whole), number, pagesOf(chat.ShowBag, user))
	worse, _ := o.Worse()
	sale := when(len(worse) > 0, []Button{link(v.Plain("bag.sell_worse", locales.Number("Items", len(worse))), chat.SellWorse, user, 0)})
	p.section("app.spare")
	p.addAs("note", v.bagCount(o), when(v.app, v.sales(inv.Sold)))
	p.inApp().buttons(1, sale...)
	for i, it := range shown {
		if it.Unique != "" && (i == 0 || shown[i-1].Unique == "") {
			p.section("app.uniques")
			p.inChat().add(v.Say("bag.uniques"))
			p.inApp().addAs("note", v.Say("app.uniques_note"))
		}
		label := strconv.Itoa(number*bagPage + i + 1)
		marks := when(it.BaseLevel > o.Hero.Level, " 🔒") + when(keptForBosses(it), " 👑") + when(slices.Contains(inv.Storeroom, it), " 📦")
		line := spaced(rich.Plain(label+"."), v.item(it), rich.Plain(trend(changes[it])+marks))
		p.put(v.itemLink(o, it, line, v.change(changes[it]), when(keptForBosses(it), v.Say("item.hunts").As(rich.Royal)), v.needs(o, it)))
		spare = append(spare, link(label, chat.ShowItem, user, int64(it.ID)))
	}

	foot := p.inChat()
	foot.gap()
	foot.add(v.sales(inv.Sold), v.Say("bag.hint"))
	foot.buttons(5, worn...)
	foot.buttons(5, spare...)
	foot.buttons(3, turns...)
	if i := slices.IndexFunc(items, func(it *game.Item) bool { return changes[it].Better() && it.BaseLevel <= o.Hero.Level }); i >= 0 {
		foot.buttons(1, v.wearButton(o, items[i], 0))
	}
	foot.buttons(1, sale...)
	p.tabs(3, user, chat.ShowBag)
	return p
}

func uniquesLast(items []*game.Item) []*game.Item {
	isUnique := func(it *game.Item) int { return when(it.Unique != "", 1) }
	return slices.SortedStableFunc(slices.Values(items), func(a, b *game.Item) int { return isUnique(a) - isUnique(b) })
}

// bagCount says how full the bag is. A bag can be over its size until it is next
// tidied, for example after content has made it smaller; the surplus is then
// counted with the storeroom.
func (v View) bagCount(o *game.Owner) rich.Text {
	inv, size := o.Inventory, o.Catalogue.Settings.BagSize
	inBag := min(len(inv.Bag), size)
	beyond := len(inv.Bag) + len(inv.Storeroom) - inBag
	if inBag+beyond == 0 {
		return v.Say("bag.empty")
	}
	return dotted(
		v.Say("bag.count", locales.Number("Items", inBag), locales.Number("Size", size)),
		when(beyond > 0, v.Say("bag.storeroom", locales.Number("Items", beyond))),
	)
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
	p.add(v.Say("lot.question", locales.Count(len(items)), locales.Number("Gold", all.Gold)))
	for i, it := range first(items, most) {
		p.add(v.Say("lot.item", locales.Rich("Item", spaced(v.item(it), when(i < len(own), rich.Plain("❗")))), locales.Number("Gold", it.Resale)))
	}
	p.add(v.more(len(items) - most))
	p.gap()
	p.add(when(len(own) > 0, v.Say("lot.own", locales.Number("Items", len(own)))))

	offer := func(key string, lot action.Lot) {
		p.buttons(1, sellLot.button(v.Plain(key, locales.Number("Items", len(lot.Items)), locales.Number("Gold", lot.Gold)), o, lot.Code(), 0))
	}
	if offer("lot.all", all); len(own) > 0 && len(untouched.Items) > 0 {
		offer("lot.untouched", untouched)
	}
	p.buttons(1, link(v.Plain("lot.keep"), chat.ShowBag, o.Hero.User, 0))
	return p
}

func dearestFirst(items []*game.Item) []*game.Item {
	return slices.SortedStableFunc(slices.Values(items), func(a, b *game.Item) int { return cmp.Compare(b.Resale, a.Resale) })
}

// ItemCard shows one owned item, and all that can be done with it.
func (v View) ItemCard(o *game.Owner, it *game.Item) *Page {
	p, user := v.page(), o.Hero.User
	p.titleWithGold("bag.title", o)
	p.card("showcase")
	p.put(v.itemRow(o, it, v.item(it).As(rich.Bold)))
	p.addAs("note", v.about(it))
	chips := Row{Layout: "chips"}
	for _, property := range v.properties(it) {
		chips.Lines = append(chips.Lines, marked(either(v, "•", ""), property))
	}
	p.put(chips)
	unique := cmp.Or(o.Catalogue.Unique(it.Unique), new(game.Unique)) // The item outlives its row.
	p.add(v.text(unique.Lore).As(rich.Italic), v.perkLine(o.Catalogue.Perk(it.Perk)), when(o.Inventory.KeptForBosses()(it), v.Say("item.hunts").As(rich.Royal)))
	p.gap()
	sharpened := "item.if_sharpened"
	if o.Inventory.Wears(it) {
		p.addAs("note", v.Say("item.worn"), when(it.Chosen, v.Say("item.chosen")))
		p.buttons(1, takeOff.button(v.Plain("item.take_off"), o, it.ID, 0))
	} else {
		sharpened = "item.if_sharpened_and_worn"
		p.spare(o, it)
	}
	if cost, change, err := o.Sharpening(it); err == nil {
		b := sharpen.button(v.Plain("item.sharpen", locales.Number("Gold", cost)), o, it.ID, cost)
		b.Dear, b.Main = cost > o.Hero.Gold, true
		p.inApp().card("")
		p.add(v.Say(sharpened, locales.Rich("Change", v.change(change))))
		p.buttons(1, b)
	}
	if len(o.Reforgings(it, 0)) > 0 {
		p.forge(o, it)
	}
	p.inChat().buttons(1, link(v.Plain("item.back"), chat.ShowBag, user, 0))
	return p
}

// spare says what wearing an item would change, and offers to wear or sell it.
func (p *Page) spare(o *game.Owner, it *game.Item) {
	v, change, gold := p.view, o.Compare(it), locales.Number("Gold", it.Resale)
	on, away := wear.button(v.Plain("item.wear"), o, it.ID, 0), sell.button(v.Plain("item.sell", gold), o, it.ID, 0)
	on.Locked, on.Main = it.BaseLevel > o.Hero.Level, true
	away.Question = v.Plain("app.sell_question", v.Item(it), gold)
	p.add(v.Say("item.if_worn", locales.Rich("Change", v.change(change))), when(on.Locked || change.Better(), v.whyUnworn(o, it)))
	p.replaced(o, it)
	p.buttons(2, append([]Button{on}, when(it.Unique == "", []Button{away})...)...)
}
