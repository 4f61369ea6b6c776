package command

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// trade plays a button that changes gold or items. It works only on the very
// inventory that it was drawn from; either way the screen is brought up to date.
func (r *request) trade(action chat.Action) error {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(r.User))
	if err != nil || h == nil {
		return orStale(err)
	}
	owner, err := r.open(h)
	if err != nil {
		return err
	}
	err = game.Stale
	if action.Revision == owner.Inventory.Revision {
		r.toast, err = r.deal(owner, action.Verb, game.ItemID(action.Object))
	}
	switch action.Verb {
	case chat.Buy, chat.Restock:
		r.redraw(r.screen(owner, chat.ShowShop, 0))
	case chat.Sharpen:
		r.redraw(r.screen(owner, chat.ShowItem, action.Object))
	default:
		r.redraw(r.screen(owner, chat.ShowBag, 0))
	}
	return err
}

// orStale is the refusal for a button whose hero is gone.
func orStale(err error) error {
	if err == nil {
		return game.Stale
	}
	return err
}

// deal does what the button says, and returns the toast for its success.
func (r *request) deal(o *game.Owner, verb chat.Verb, id game.ItemID) (string, error) {
	view := r.view()
	switch verb {
	case chat.Buy:
		it, err := o.Buy(id)
		switch {
		case err != nil:
			return "", err
		case o.Inventory.Wears(it):
			return view.Plain("done.bought_worn", view.Item(it)), nil
		default:
			return view.Plain("done.bought", view.Item(it)), nil
		}
	case chat.Restock:
		return view.Plain("done.restocked"), o.Restock()
	case chat.Wear:
		return view.Plain("done.worn"), o.Wear(id)
	case chat.TakeOff:
		return view.Plain("done.taken_off"), o.TakeOff(id)
	case chat.Sharpen:
		return view.Plain("done.sharpened"), o.Sharpen(id)
	case chat.Sell:
		gold, err := o.Sell(id)
		return view.Plain("done.sold", locales.Number("Gold", gold)), err
	case chat.SellWorse:
		sold, gold, err := o.SellWorse()
		return view.Plain("done.sold_worse", locales.Count(sold), locales.Number("Gold", gold)), err
	default:
		return "", game.Stale
	}
}
