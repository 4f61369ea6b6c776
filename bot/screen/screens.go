package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
)

// The table of screens, in the order of the menus and of the Mini App's tabs. The Mini App
// opens them on a snapshot, so what opening changes is kept only in the chat.
var screens = []Screen{
	{Verb: ShowFight, Route: "fight", Icon: "⚔️", open: View.openFight},
	{Verb: chat.ShowHero, Command: "hero", Shared: true, Route: "hero", Icon: "🧙", open: played(View.openHero)},
	{Verb: chat.ShowPath, Route: "path", Under: chat.ShowHero, link: "app.path", open: played(View.openPath)},
	{Verb: chat.ShowTitles, open: own(View.Titles)},
	{Verb: chat.ShowShop, Command: "shop", Shared: true, Route: "shop", Icon: "🛒", open: played(View.openShop)},
	{Verb: chat.ShowBag, Command: "inv", Shared: true, Route: "bag", Icon: "🎒", open: played(View.openBag)},
	{Verb: chat.ShowItem, Shared: true, Route: "item", Under: chat.ShowBag, open: played(View.openItem)},
	{Verb: chat.SellWorse, Route: "sale", Under: chat.ShowBag, open: played(View.openSale)},
	{Verb: chat.ShowForge, open: played(View.openForge)},
	{Verb: chat.ShowSkills, Command: "skills", Shared: true, open: View.openSkills},
	{Verb: chat.ShowFriends, open: View.openFriends},
	{Verb: "why", Command: "why", open: own(View.Why)},
	{Verb: chat.ShowCamp, Command: "camp", Shared: true, Route: "camp", Icon: "⛺", open: played(View.openCamp)},
	{Verb: showLeague, Command: "league", Public: true, Route: "league", Under: chat.ShowCamp, link: "league.open", open: View.openLeague},
	{Verb: "shade", Command: "shade", Public: true, Route: "shade", Under: chat.ShowCamp, link: "shade.open", open: View.openShade},
	{Verb: chat.ShowBook, Command: "chronicle", Public: true, Route: "chronicle", Icon: "📜", open: View.openBook},
	{Verb: showMonster, Public: true, Route: "monster", Under: chat.ShowBook, open: View.openMonster},
	{Verb: chat.ShowTop, Public: true, Route: "top", Under: chat.ShowBook, open: View.openTop},
}

func (v View) openHero(p action.Player, _ Place) (*Page, error) {
	return v.Hero(p.Owner, p.TakeChanges()), nil
}

func (v View) openPath(p action.Player, at Place) (*Page, error) {
	if v.app {
		return v.allPaths(p.Owner), nil
	}
	return v.Path(p.Owner, at.Object), nil
}

func (v View) openShop(p action.Player, _ Place) (*Page, error) {
	p.VisitShop()
	defer p.DismissSales() // The shop and the bag both tell of them.
	return v.Shop(p.Owner), nil
}

func (v View) openBag(p action.Player, at Place) (*Page, error) {
	defer p.DismissSales()
	return v.Bag(p.Owner, bagPart(at.Detail).page(at.Object)), nil
}

func (v View) openItem(p action.Player, at Place) (*Page, error) {
	ref := itemRef(at.Object)
	if it := p.Owner.Inventory.Item(ref.id()); it != nil {
		return v.ItemCard(p.Owner, it, ref.from()), nil
	}
	return v.openBag(p, ref.from().place())
}

func (v View) openSale(p action.Player, _ Place) (*Page, error) {
	if worse, _ := p.Owner.Worse(); len(worse) == 0 {
		return v.Bag(p.Owner, 0), game.NothingWorse
	}
	return v.SaleQuestion(p.Owner), nil
}

func (v View) openForge(p action.Player, at Place) (*Page, error) {
	ref := itemRef(at.Object)
	if it := p.Owner.Inventory.Item(ref.id()); it != nil {
		return v.Forge(p.Owner, it, ref, int(at.Detail)-1), nil
	}
	return v.Bag(p.Owner, ref.from()), game.Stale
}

func (v View) openCamp(p action.Player, _ Place) (*Page, error) {
	p.Owner.Summon()
	return v.Camp(p.Owner), nil
}
