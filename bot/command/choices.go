package command

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/game/perk"
	"slovoboy/locales"
)

// showForge shows an item's affixes, or what one of them can be reforged into.
func (r *request) showForge(press chat.ButtonData) error {
	_, player, err := r.presser()
	if err != nil {
		return err
	}
	it := player.Owner.Inventory.Item(game.ItemID(press.Object))
	if it == nil {
		r.redraw(r.view().Bag(player.Owner, 0))
		return game.Stale
	}
	r.redraw(r.view().Forge(player.Owner, it, int(press.Detail)-1))
	return nil
}

func reforge(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	id := game.ItemID(press.Object)
	offer, ok := screen.ReforgingOf(p.Owner, id, press.Detail)
	if !ok {
		return "", game.Stale
	}
	rolled, err := p.Reforge(press.Revision, id, offer.Affix, offer.Bonus, offer.Cost)
	return view.Reforged(rolled), err
}

func takeCalling(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	return view.Plain("done.calling"), p.ChooseCalling(press.Revision, game.Kind(min(press.Object, int64(game.KindCount))))
}

func takeTalent(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	return view.Plain("done.talent"), p.ChooseTalent(press.Revision, perk.ID(press.Object))
}

func takeTitle(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	var title *game.Title
	if press.Object > 0 {
		title = new(game.Title(min(press.Object-1, int64(game.TitleCount))))
	}
	return view.Plain("done.title"), p.ChooseTitle(press.Revision, title)
}

func give(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	return view.Plain("done.given", locales.Number("Gold", press.Object)), p.Give(press.Revision, game.Gold(press.Object))
}

func voteForProject(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	for _, b := range p.Owner.Catalogue.Buildings {
		if screen.KeyCode(b.Key) == press.Object {
			return view.Plain("done.voted"), p.VoteForProject(press.Revision, b.Key)
		}
	}
	return "", game.UnknownChoice
}

func voteForPrey(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	if press.Object == 0 {
		return view.Plain("done.unvoted"), p.VoteForPrey("")
	}
	for _, monsterType := range p.Owner.Preys() {
		if screen.KeyCode(monsterType) == press.Object {
			return view.Plain("done.voted"), p.VoteForPrey(monsterType)
		}
	}
	return "", game.UnknownChoice
}
