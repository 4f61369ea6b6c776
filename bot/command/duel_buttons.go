package command

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/action"
)

// inDuel returns the handler of a duel's button, which first finds the duel.
func inDuel(handle func(*request, *game.Duel, chat.ButtonData) error) func(*request, chat.ButtonData) error {
	return func(r *request, press chat.ButtonData) error {
		d := r.chat.Duel(press.Object)
		if d == nil {
			return game.DuelOver
		}
		return handle(r, d, press)
	}
}

// duelMove accepts a challenge, or plays a turn.
func (r *request) duelMove(d *game.Duel, press chat.ButtonData) error {
	move := game.Move{User: game.UserID(r.User), Moves: press.Revision, Skill: screen.SkillOf(r.catalogue, press.Detail)}
	if press.Detail != 0 && move.Skill == nil {
		return game.UnknownSkill
	}
	var log game.Log
	if err := r.scene.Move(d, move, &log); err != nil {
		return err
	}
	r.toast = r.view().DuelToast(d, log) // The edit may have to wait for the group's limit.
	return r.showDuel(d, log)
}

// duelQuick accepts a challenge, and plays it out at once.
func (r *request) duelQuick(d *game.Duel, press chat.ButtonData) error {
	var log game.Log
	if err := r.scene.AcceptQuick(d, game.Move{User: game.UserID(r.User), Moves: press.Revision}, &log); err != nil {
		return err
	}
	r.toast = r.view().DuelToast(d, nil)
	return r.showDuel(d, log)
}

// duelQuit declines an offer. In a running duel it only asks whether to yield.
func (r *request) duelQuit(d *game.Duel, press chat.ButtonData) error {
	user := game.UserID(r.User)
	if d.State == game.Offered || press.Detail == screen.OnlyDecline {
		if err := action.Decline(d, user); err != nil {
			return err
		}
		return r.showDuel(d, nil)
	}
	if err := d.CanWithdraw(user); err != nil {
		return err
	}
	r.editDuel(d, r.view().YieldQuestion(r.catalogue, d, user))
	return nil
}

// duelYield plays the answer to that question.
func (r *request) duelYield(d *game.Duel, press chat.ButtonData) error {
	user := game.UserID(r.User)
	if err := d.CanWithdraw(user); err != nil {
		return err
	}
	if press.Detail != screen.ConfirmYield {
		r.editDuel(d, r.view().Duel(r.catalogue, d, nil))
		return nil
	}
	if err := action.Yield(d, user, press.Revision); err != nil {
		return err
	}
	return r.showDuel(d, nil)
}

// editDuel changes a duel's message without a move. Unlike showDuel it leaves the
// time-out alone, so that asking buys no time.
func (r *request) editDuel(d *game.Duel, post chat.Post) {
	entry := duelEntry(r.chat, d, post)
	entry.Keep = true
	r.Queue(entry)
}
