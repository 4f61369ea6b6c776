package command

import (
	"context"
	"errors"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/storage"
)

var (
	// ErrNotAdmitted says that a person has no hero in a chat, or has left it. It
	// does not say which, since that would be a fact about the chat.
	ErrNotAdmitted = errors.New("this person has no hero to play in this chat")
	// ErrBanned says that an operator has banned the person in that chat.
	ErrBanned = errors.New("an operator has banned this person in this chat")

	errMustAsk = errors.New("the visit needs Telegram's word")
)

// NotAMember refuses a visitor something that only the group's members may do. It is
// the sentence to show them.
type NotAMember string

func (e NotAMember) Error() string { return string(e) }

// Visit is one call of the Mini App: a hero in their chat, inside a transaction.
type Visit struct {
	Tx    *storage.Tx
	Scene *game.Scene
	Chat  *storage.Chat
	Hero  *storage.Hero

	request  *request
	standing standing
	// mustAsk is set once the work has needed an answer that only Telegram has.
	mustAsk bool
}

// Turn runs a transaction when the caller's share of the database allows.
type Turn func(context.Context, func() error) error

// Act runs work in the transaction that a button would get: the chat is locked, and
// all that work changes is saved unless it returns an error. Work may be run again.
func (h *Host) Act(ctx context.Context, key storage.HeroKey, turn Turn, work func(*Visit) error) error {
	return h.visit(ctx, key, turn, work, func(do func(*UnitOfWork) error) error { return h.Transact(ctx, do) })
}

// Peek is Act on a snapshot. It locks nothing, and what work changes is not saved.
func (h *Host) Peek(ctx context.Context, key storage.HeroKey, turn Turn, work func(*Visit) error) error {
	return h.visit(ctx, key, turn, work, func(do func(*UnitOfWork) error) error { return h.snapshot(ctx, key.Chat, do) })
}

// visit tries work with what is known. If that needs Telegram's word, the attempt is
// undone, Telegram is asked while nothing is held, and work runs again.
func (h *Host) visit(ctx context.Context, key storage.HeroKey, turn Turn, work func(*Visit) error, within func(func(*UnitOfWork) error) error) error {
	var q question
	attempt := func(said *answer) error {
		return turn(ctx, func() error {
			return within(func(w *UnitOfWork) error {
				v, err := w.admit(ctx, key, said)
				if err != nil {
					return err
				}
				if err = work(v); v.mustAsk {
					q, err = v.request.question(v.Hero), errMustAsk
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
func (w *UnitOfWork) admit(ctx context.Context, key storage.HeroKey, said *answer) (*Visit, error) {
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
	switch v := s.may(play); {
	case err != nil:
		return nil, err
	case v == banned:
		return nil, ErrBanned
	case v != allowed || h == nil:
		return nil, ErrNotAdmitted
	}
	return &Visit{Tx: w.Tx, Scene: r.scene, Chat: r.chat, Hero: h, request: r, standing: s}, nil
}

// Player opens the hero's inventory, and lets them act.
func (v *Visit) Player() (action.Player, error) {
	owner, err := v.request.open(v.Hero)
	return v.request.player(owner), err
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

// SeesOthers reports whether the visitor may be shown other people.
func (v *Visit) SeesOthers() bool { return v.TakePart() == nil }

// Friends returns the other heroes who may be in the fight.
func (v *Visit) Friends() ([]*game.Hero, error) { return v.request.friends(v.Hero.Hero) }

// Names returns the names of those people whom the chat lists.
// A visitor who may not see others gets only their own.
func (v *Visit) Names(users []int64) (screen.Names, error) {
	if !v.SeesOthers() {
		users = []int64{int64(v.Hero.User)}
	}
	return v.request.namesOf(users)
}

// Friend returns another hero of the chat, or nil if there is none, or they have left or are banned.
func (v *Visit) Friend(user game.UserID) (*game.Hero, error) {
	h, err := v.request.hero(v.request.ctx, v.Chat.ID, user)
	if h == nil || !h.Listed() {
		return nil, err
	}
	return h.Hero, err
}

// Standings returns the leaders of a period, and after them the visitor if they
// are further down.
func (v *Visit) Standings(period screen.Period) ([]screen.Standing, error) {
	return v.request.standings(period)
}

// FollowCast does what a skill leaves to be done: it keeps the record of the
// fight if the skill ended it, and has the chat's card edited.
func (v *Visit) FollowCast(ended *game.FightSummary) error {
	return v.request.follow(v.Hero, game.Turn{Played: true, Ended: ended})
}

// RefreshCard has the chat's card edited, after a change that it shows.
func (v *Visit) RefreshCard() { v.request.refreshCard() }
