package screen

import (
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// whyUnworn says why an owned item is not put on automatically.
func (v View) whyUnworn(o *game.Owner, it *game.Item) rich.Text {
	switch action.WhyUnworn(o, it) {
	case action.AboveLevel:
		return v.needs(o, it)
	case action.PlayersChoice:
		return v.Say("unworn.chosen")
	case action.NoBetter:
		return v.Say("unworn.no_better")
	default:
		return nil
	}
}

// needs names the level that an item takes, if the hero is below it.
func (v View) needs(o *game.Owner, it *game.Item) rich.Text {
	return when(it.BaseLevel > o.Hero.Level, v.Say("item.needs", locales.Number("Level", it.BaseLevel)))
}

// wearButton puts on a spare item, and names it.
func (v View) wearButton(o *game.Owner, it *game.Item, from int64) Button {
	return wear.button(v.Plain("bag.wear", locales.Text("Item", locales.Clip(v.ItemName(it.Name), 32))), o, itemRef(it.ID), from)
}

// titleWithGold heads a screen on which gold matters. The Mini App always shows the gold.
func (p *Page) titleWithGold(key string, o *game.Owner) {
	p.inChat().add(p.view.Say(key, p.view.person(o.Hero.Name), locales.Number("Gold", o.Hero.Gold)))
}

// replaced shows in the Mini App what would have to come off for an item.
func (p *Page) replaced(o *game.Owner, it *game.Item) {
	v, old := p.view, o.Displaced(it)
	row := Row{Layout: "replaced", Lines: lines(v.Say("app.free_slot").As(rich.Faint))}
	for _, it := range old {
		row.Lines = lines(v.Say("app.instead").As(rich.Faint))
		row.Rows = append(row.Rows, v.itemRow(o, it, nil, v.brief(o, it)))
	}
	p.inApp().put(row)
}
