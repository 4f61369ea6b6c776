package command

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
)

// press plays a tap on a button, and sees to it that the tap is answered.
func (r *request) press(data string) error {
	action, valid := chat.ParseAction(data)
	if valid && action.Verb == chat.Configure && !r.id().Private() {
		// Only Telegram knows who is an admin, so a job asks it and answers.
		r.delegate(JobSettings, Errand{Object: action.Object, Detail: action.Detail})
		return nil
	}
	var err error
	switch {
	case !valid:
		r.toast = r.view().Plain("press.unknown")
	case action.Owner != 0 && action.Owner != r.User:
		r.toast = r.view().Plain("press.foreign")
	default:
		err = r.refused(r.act(action))
	}
	r.Answer(chat.Answer{Query: r.Query, Text: r.toast})
	return err
}

func (r *request) act(action chat.Action) error {
	owned := action.Owner != 0
	switch action.Verb {
	case chat.ShowHero, chat.ShowShop, chat.ShowBag, chat.ShowItem, chat.ShowSkills:
		return r.show(action)
	case chat.ShowHelp:
		r.redraw(r.view().Help(&r.catalogue.Settings, int(action.Object)))
		return nil
	case chat.ShowTop:
		post, err := r.ranking(min(screen.Period(action.Object), screen.AllTime))
		if err == nil {
			r.redraw(post)
		}
		return err
	case chat.DuelMove, chat.DuelQuit:
		return r.duel(action)
	case chat.Configure:
		r.configure(Errand{Object: action.Object, Detail: action.Detail})
		return nil
	case chat.Tune:
		r.tune(action)
		return nil
	}
	switch {
	case !owned: // Every button that changes a hero names its owner.
		r.toast = r.view().Plain("press.unknown")
		return nil
	case action.Verb == chat.Forget:
		return r.forget(action)
	case action.Verb == chat.Cast:
		return r.cast(action)
	default:
		return r.trade(action)
	}
}

// show turns the owner's screen to another. A button with no owner is on a
// message that all share, so it opens a new screen for the presser.
func (r *request) show(action chat.Action) error {
	owner, err := r.ownerOf(r.asker())
	if err != nil {
		return err
	}
	if post := r.screen(owner, action.Verb, action.Object); action.Owner == 0 {
		r.whisper(post)
	} else {
		r.redraw(post)
	}
	return nil
}
