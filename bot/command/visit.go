package command

import (
	"context"
	"errors"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

var (
	// ErrNotAdmitted says that a person has no hero in a chat, or has left it. It
	// does not say which, since that would be a fact about the chat.
	ErrNotAdmitted = errors.New("this person has no hero to play in this chat")
	// ErrBanned says that an operator has banned the person in that chat.
	ErrBanned = errors.New("an operator has banned this person in this chat")
	// ErrSitsOut says that the person has chosen to have no part in that chat's game.
	ErrSitsOut = errors.New("this person sits out of this chat's game")

	errMustAsk = errors.New("the visit needs Telegram's word")
)

// NotAMember refuses a visitor something that only the group's members may do. It is
// the sentence to show them.
type NotAMember string

func (e NotAMember) Error() string { return string(e) }

// Visit is a person in their chat, inside a transaction: one call of the Mini App, or
// a command or a press that opens a screen.
type Visit struct {
	Tx *storage.Tx

	request *request
	hero    *storage.Hero
	// inChat is set for a command or a press, whose access has been checked already.
	inChat   bool
	standing standing
	// mustAsk is set once the work has needed an answer that only Telegram has.
	mustAsk bool
}

// Turn runs a transaction when the caller's share of the database allows.
type Turn func(context.Context, func() error) error

// Act runs work in the transaction that a button would get: the chat is locked, and
// all that work changes is saved unless it returns an error. Work may be run again.
func (h *Host) Act(ctx context.Context, key storage.HeroKey, turn Turn, work func(*Visit) error) error {
	return h.visit(ctx, key, play, turn, work, func(do func(*UnitOfWork) error) error { return h.Transact(ctx, do) })
}

// Peek is Act on a snapshot. It locks nothing, and what work changes is not saved.
func (h *Host) Peek(ctx context.Context, key storage.HeroKey, turn Turn, work func(*Visit) error) error {
	return h.visit(ctx, key, play, turn, work, func(do func(*UnitOfWork) error) error { return h.snapshot(ctx, key.Chat, do) })
}

// visit tries work with what is known. If that needs Telegram's word, the attempt is
// undone, Telegram is asked while nothing is held, and work runs again.
func (h *Host) visit(ctx context.Context, key storage.HeroKey, d deed, turn Turn, work func(*Visit) error, within func(func(*UnitOfWork) error) error) error {
	var q question
	attempt := func(said *answer) error {
		return turn(ctx, func() error {
			return within(func(w *UnitOfWork) error {
				v, err := w.admit(ctx, key, d, said)
				if err != nil {
					return err
				}
				if err = work(v); v.mustAsk {
					q, err = v.request.question(v.hero), errMustAsk
				}
				return err
			})
		})
	}
	if err := attempt(nil); !errors.Is(err, errMustAsk) {
		return err
	}
	said := h.ask(ctx, q)
	if said.membership == chat.Outside || said.membership == chat.Expelled {
		if err := turn(ctx, func() error { return h.follow(ctx, said) }); err != nil {
			return err
		}
	}
	return attempt(&said)
}

// follow stores what an answer shows, in a transaction of its own.
func (h *Host) follow(ctx context.Context, said answer) error {
	return h.Transact(ctx, func(w *UnitOfWork) error {
		r, err := w.request(ctx, said.who.Chat, Origin{User: chat.UserID(said.who.User)})
		if err != nil {
			return err
		}
		return r.followAnswer(said)
	})
}

// admit begins a visit. Unlike a button it makes no hero, as anyone can name any chat.
func (w *UnitOfWork) admit(ctx context.Context, key storage.HeroKey, d deed, said *answer) (*Visit, error) {
	r, err := w.request(ctx, key.Chat, Origin{User: chat.UserID(key.User)})
	if err != nil {
		return nil, err
	}
	r.answer = said
	h, err := w.hero(ctx, r.chat.ID, key.User)
	if err != nil {
		return nil, err
	}
	s, err := r.standing()
	switch v := s.may(d); {
	case err != nil:
		return nil, err
	case v == banned:
		return nil, ErrBanned
	case v == sittingOut:
		return nil, ErrSitsOut
	case v != allowed || h == nil:
		return nil, ErrNotAdmitted
	}
	return &Visit{Tx: w.Tx, hero: h, request: r, standing: s}, nil
}

// ChatID returns the chat's id, which is a new one if the group has become a supergroup.
func (v *Visit) ChatID() game.ChatID { return v.request.chat.ID }

// View returns the Mini App's view in the chat's language.
func (v *Visit) View() screen.View { return v.request.view().ForApp() }

// Play plays an action, if its button would be allowed.
func (v *Visit) Play(press chat.ButtonData) (toast string, then screen.Place, err error) {
	if v.request.deedOf(press) == takePart {
		if err := v.TakePart(); err != nil {
			return "", then, err
		}
	}
	return screen.ActionOf(press.Verb).Play(v.View(), v, press)
}

// TakePart returns nil if the visitor may vote and give to the camp, and else a [NotAMember].
func (v *Visit) TakePart() error {
	verdict := v.standing.may(takePart)
	if verdict == allowed {
		return nil
	}
	v.mustAsk = verdict == mustAsk
	return NotAMember(v.request.refusal(verdict))
}
