package command

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/locales"
	"slovoboy/storage"
)

// presser returns the hero of whoever pressed a button. If that hero has been
// erased since the button was drawn, the error is [game.Stale].
func (r *request) presser() (*storage.Hero, action.Player, error) {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(r.User))
	if err != nil {
		return nil, action.Player{}, err
	}
	if h == nil {
		return nil, action.Player{}, game.Stale
	}
	owner, err := r.open(h)
	return h, r.player(owner), err
}

// itemAction does what a button on gold or items says, and returns the toast for
// its success.
type itemAction func(screen.View, action.Player, chat.ButtonData) (toast string, err error)

// trade returns the handler of such a button. Whether or not the action is
// refused, the screen that the verb names is drawn afterwards.
func trade(act itemAction, then chat.Verb) func(*request, chat.ButtonData) error {
	return func(r *request, press chat.ButtonData) error {
		_, player, err := r.presser()
		if err != nil {
			return err
		}
		toast, refusal := act(r.view(), player, press)
		if refusal == nil {
			r.toast = toast
		}
		var item int64
		if then == chat.ShowItem {
			item = press.Object
		}
		post, err := r.screen(player.Owner, then, item)
		if err != nil {
			return err
		}
		r.redraw(post)
		return refusal
	}
}

func buy(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	purchase, err := p.Buy(press.Revision, game.ItemID(press.Object), game.Gold(press.Detail))
	if err != nil {
		return "", err
	}
	return view.Bought(p.Owner, purchase.Item), nil
}

func restock(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	_, err := p.Restock(press.Revision, game.Gold(press.Detail))
	return view.Plain("done.restocked"), err
}

func sharpen(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	_, err := p.Sharpen(press.Revision, game.ItemID(press.Object), game.Gold(press.Detail))
	return view.Plain("done.sharpened"), err
}

func wear(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	return view.Plain("done.worn"), p.Wear(press.Revision, game.ItemID(press.Object))
}

// pressWear leads back to the screen that its button was on.
func (r *request) pressWear(press chat.ButtonData) error {
	if press.Detail == screen.InShop {
		return trade(wear, chat.ShowShop)(r, press)
	}
	return trade(wear, chat.ShowBag)(r, press)
}

func takeOff(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	return view.Plain("done.taken_off"), p.TakeOff(press.Revision, game.ItemID(press.Object))
}

func sell(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	gold, err := p.Sell(press.Revision, game.ItemID(press.Object))
	return view.Plain("done.sold", locales.Number("Gold", gold)), err
}

func sellLot(view screen.View, p action.Player, press chat.ButtonData) (string, error) {
	lot, err := p.SellLot(press.Revision, press.Object)
	return view.Plain("done.sold_worse", locales.Count(len(lot.Items)), locales.Number("Gold", lot.Gold)), err
}

// askToSell shows what a bulk sale would take now. It sells nothing, so it needs
// no revision.
func (r *request) askToSell(chat.ButtonData) error {
	_, player, err := r.presser()
	if err != nil {
		return err
	}
	if worse, _ := player.Owner.Worse(); len(worse) == 0 {
		r.redraw(r.view().Bag(player.Owner, 0))
		return game.NothingWorse
	}
	r.redraw(r.view().SaleQuestion(player.Owner))
	return nil
}
