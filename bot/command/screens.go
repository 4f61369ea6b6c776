package command

import (
	"cmp"
	"errors"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// This file plays the tables of package screen in the chat.

// screenCommands returns the commands that only open a screen.
func screenCommands() (commands []definition) {
	for _, s := range screen.Screens() {
		if s.Command == "" {
			continue
		}
		command := definition{name: s.Command, audience: players, menuText: "menu." + s.Command, run: opens(s.Verb), hidden: true}
		if s.Public {
			command.deed, command.hidden, command.anonymous = browse, false, true
		}
		commands = append(commands, command)
	}
	return commands
}

// opens returns the handler of such a command.
func opens(verb chat.Verb) func(*request, *chat.Command) error {
	return func(r *request, cmd *chat.Command) error {
		if screen.Of(verb).Public {
			return r.present(nil, screen.Place{Verb: verb}, r.say)
		}
		h, err := r.heroOf(cmd.From)
		if err != nil {
			return err
		}
		return r.present(h, screen.Place{Verb: verb}, r.whisper)
	}
}

// present opens a screen for a hero, who is nil if it is public, and sends it.
func (r *request) present(h *storage.Hero, at screen.Place, send func(chat.Post)) error {
	page, err := r.view().Open(&Visit{request: r, hero: h, inChat: true}, at)
	if page != nil && (err == nil || isRefusal(err)) {
		send(page.Post())
	}
	return err
}

// show turns a message to another screen. A hero's button with no owner is on a message
// that all share, so it opens a new screen for the presser.
func (r *request) show(press chat.ButtonData) (err error) {
	var h *storage.Hero
	send := r.redraw
	switch s := screen.Of(press.Verb); {
	case s.Public:
	case !s.Shared:
		h, err = r.presser()
	case press.OnlyFor == 0:
		send = r.whisper
		fallthrough
	default:
		h, err = r.heroOf(r.asker())
	}
	if err != nil {
		return err
	}
	return r.present(h, screen.PlaceOf(press), send)
}

// presser returns the hero of whoever pressed a button. If that hero has been
// erased since the button was drawn, the error is [game.Stale].
func (r *request) presser() (*storage.Hero, error) {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(r.User))
	if err == nil && h == nil {
		err = game.Stale
	}
	return h, err
}

// act plays an action's button. Whether or not the rules refuse, the screen that follows is drawn.
func (r *request) act(press chat.ButtonData) error {
	a := screen.ActionOf(press.Verb)
	h, err := r.presser()
	if isRefusal(err) && a.Shared {
		r.toast = r.view().Plain("press.stranger")
		return nil
	} else if err != nil {
		return err
	}
	toast, then, err := a.Play(r.view(), &Visit{request: r, hero: h, inChat: true}, press)
	if r.toast = toast; then.Verb == "" || err != nil && !isRefusal(err) {
		return err
	}
	return cmp.Or(r.present(h, then, r.redraw), err)
}

func isRefusal(err error) bool { return errors.As(err, new(game.Refusal)) }
