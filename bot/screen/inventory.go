package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/locales"
)

// sales tells what a full bag has sold since the player last looked, if anything.
func (v View) sales(sale game.Sale) string {
	item, gold := locales.Text("Item", v.ItemName(sale.Last)), locales.Number("Gold", sale.Gold)
	switch sale.Items {
	case 0:
		return ""
	case 1:
		return v.Say("sales.single", item, gold)
	default:
		return v.Say("sales.several", item, gold, locales.Count(sale.Items))
	}
}

// whyUnworn says why an owned item is not put on automatically.
func (v View) whyUnworn(o *game.Owner, it *game.Item) string {
	switch action.WhyUnworn(o, it) {
	case action.AboveLevel:
		return v.Say("item.needs", locales.Number("Level", it.BaseLevel))
	case action.PlayersChoice:
		return v.Say("unworn.chosen")
	case action.NoBetter:
		return v.Say("unworn.no_better")
	default:
		return ""
	}
}

// canUpgrade reports whether the item is spare, better, and within the hero's level.
func canUpgrade(o *game.Owner, it *game.Item) bool {
	reason := action.WhyUnworn(o, it)
	return reason == action.PlayersChoice || reason == action.NotReviewed
}

// wearButton puts on a spare item, and names it.
func (v View) wearButton(o *game.Owner, it *game.Item, detail int64) chat.Button {
	label := v.Plain("bag.wear", locales.Text("Item", locales.Clip(v.ItemName(it.Name), 32)))
	return inventoryButton(label, o, chat.ButtonData{Verb: chat.Wear, Object: int64(it.ID), Detail: detail})
}

// inventoryButton returns a button that works once, for the owner, on this inventory.
func inventoryButton(label string, o *game.Owner, press chat.ButtonData) chat.Button {
	press.OnlyFor, press.Revision = chat.UserID(o.Hero.User), o.Inventory.Revision
	return button(label, press)
}

// titleWithGold is the heading of a screen on which gold matters.
func (v View) titleWithGold(key string, o *game.Owner) string {
	return v.Say(key, v.person(o.Hero.Name), locales.Number("Gold", o.Hero.Gold))
}
