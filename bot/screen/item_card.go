package screen

import (
	"cmp"

	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// ItemCard shows one owned item, all that can be done with it, and why the rest cannot.
func (v View) ItemCard(o *game.Owner, it *game.Item, from bagPlace) *Page {
	p, ref := v.page(), from.ref(it)
	owned := belongingsOf(o).where(func(b belonging) bool { return b.Item == it })[0]
	p.titleWithGold("bag.title", o)
	p.card("showcase")
	p.put(v.itemRow(o, it, v.item(it).As(rich.Bold)))
	p.addAs("note", dotted(v.about(it), when(owned.stored, v.Say("bag.stored"))))
	chips := Row{Layout: "chips"}
	for _, property := range v.properties(it) {
		chips.Lines = append(chips.Lines, marked(either(v, "•", ""), property))
	}
	p.put(chips)
	unique := cmp.Or(o.Catalogue.Unique(it.Unique), new(game.Unique)) // The item outlives its row.
	p.add(v.text(unique.Lore).As(rich.Italic), v.perkLine(o.Catalogue.Perk(it.Perk)), v.bestAgainst(owned))
	p.addAs("note", when(owned.bestAgainst != nil, v.Say("item.counts_unworn")), when(it.Unique != "", v.Say("item.unique")))
	p.gap()
	if owned.worn {
		p.addAs("note", v.Say("item.worn"), when(it.Chosen, v.Say("item.chosen")))
		p.buttons(1, takeOff.button(v.Plain("item.take_off"), o, ref, 0))
	} else {
		p.spare(o, it, ref)
	}
	p.inApp().card("")
	p.whetstone(o, it, ref)
	if len(o.Reforgings(it, 0)) > 0 {
		p.forge(o, it, ref)
	} else {
		p.addAs("note", when(len(it.Affixes) == 0, v.Say("item.no_reforging")))
	}
	p.inChat().buttons(1, from.link(v.Plain("item.back"), o.Hero.User))
	return p
}

// spare says what wearing an item would change, and offers to wear or sell it.
func (p *Page) spare(o *game.Owner, it *game.Item, ref itemRef) {
	v, change := p.view, o.Compare(it)
	on, away := wear.button(v.Plain("item.wear"), o, ref, 0), sell.button(v.saleWords(it.Resale, "item.sell", "discard.item").String(), o, ref, 0)
	on.Locked, on.Main = it.BaseLevel > o.Hero.Level, change.Better()
	away.Question = v.saleWords(it.Resale, "app.sell_question", "discard.question", v.Item(it)).String()
	p.add(v.Say("item.if_worn", locales.Rich("Change", v.change(change))), when(on.Locked || change.Better(), v.whyUnworn(o, it)))
	p.replaced(o, it)
	p.buttons(2, append([]Button{on}, when(it.Unique == "", []Button{away})...)...)
}

// whetstone offers to sharpen an item, or says why it cannot be.
func (p *Page) whetstone(o *game.Owner, it *game.Item, ref itemRef) {
	v := p.view
	cost, change, err := o.Sharpening(it)
	if err != nil {
		p.addAs("note", marked("🔨", rich.Plain(v.Refusal(game.NothingToSharpen))))
		return
	}
	key := "item.if_sharpened_and_worn"
	if o.Inventory.Wears(it) {
		key = "item.if_sharpened"
	}
	b := sharpen.button(v.Plain("item.sharpen", locales.Number("Gold", cost)), o, ref, cost)
	b.Dear, b.Main = cost > o.Hero.Gold, true
	p.add(v.Say(key, locales.Rich("Change", v.change(change))))
	p.buttons(1, b)
}
