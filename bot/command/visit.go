package command

import (
	"context"
	"errors"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/storage"
)

// ErrNotAdmitted says that a person has no hero in a chat, or may not use it.
// It does not say which, since that would be a fact about the chat.
var ErrNotAdmitted = errors.New("this person has no hero to play in this chat")

// Visit is one call of the Mini App: a hero in their chat, inside a transaction.
type Visit struct {
	Tx    *storage.Tx
	Scene *game.Scene
	Chat  *storage.Chat
	Hero  *storage.Hero

	request *request
}

// Act runs work in the transaction that a button would get: the chat is locked,
// and all that work changes is saved unless it returns an error.
func (h *Host) Act(ctx context.Context, key storage.HeroKey, work func(*Visit) error) error {
	return h.Transact(ctx, func(w *UnitOfWork) error { return w.visit(ctx, key, work) })
}

// Look runs work on a snapshot. It locks nothing, and what work changes is not saved.
func (h *Host) Look(ctx context.Context, key storage.HeroKey, work func(*Visit) error) error {
	return h.DB.View(ctx, func(tx *storage.Tx) error {
		w, err := h.newUnitOfWork(ctx, tx)
		if err != nil {
			return err
		}
		// A unit of work locks only the chats that it does not hold yet.
		for id := key.Chat; id != 0 && w.chats[id] == nil; id = w.chats[id].Presence.MovedTo {
			if w.chats[id], err = tx.Chat(ctx, id); err != nil {
				return err
			}
		}
		return w.visit(ctx, key, work)
	})
}

func (w *UnitOfWork) visit(ctx context.Context, key storage.HeroKey, work func(*Visit) error) error {
	r, err := w.request(ctx, key.Chat, Origin{User: chat.UserID(key.User)})
	if err != nil {
		return err
	}
	h, err := w.hero(ctx, r.chat.ID, key.User)
	if err != nil {
		return err
	}
	if h == nil || h.HasLeft() || r.isBanned(r.User) {
		return ErrNotAdmitted
	}
	return work(&Visit{Tx: w.Tx, Scene: r.scene, Chat: r.chat, Hero: h, request: r})
}

// Player opens the hero's inventory, and lets them act.
func (v *Visit) Player() (action.Player, error) {
	owner, err := v.request.open(v.Hero)
	return v.request.player(owner), err
}

// trustedDays is how long a message proves that its author is in the chat.
const trustedDays = 30

// SeesOthers reports whether the visitor may be shown other people. A bot is not
// always told who leaves, so that takes a recent message in the chat.
func (v *Visit) SeesOthers() bool {
	today := v.request.dateOf(v.Scene.Now.In(time.UTC))
	return v.request.id().Private() || today-v.Hero.Attendance.Last <= trustedDays
}

// Friends returns the other heroes who may be in the fight.
func (v *Visit) Friends() ([]*game.Hero, error) { return v.request.friends(v.Hero.Hero) }

// Names returns the names of those people who have a hero here and have not left.
// A visitor who may not see others gets only their own.
func (v *Visit) Names(users []int64) (screen.Names, error) {
	if !v.SeesOthers() {
		users = []int64{int64(v.Hero.User)}
	}
	return v.request.namesOf(users)
}

// Friend returns another hero of the chat, or nil if there is none.
func (v *Visit) Friend(user game.UserID) (*game.Hero, error) {
	h, err := v.request.hero(v.request.ctx, v.Chat.ID, user)
	if h == nil {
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
func (v *Visit) FollowCast(ended *game.FightRecord) error {
	return v.request.follow(v.Hero, game.Turn{Played: true, Ended: ended})
}

// RefreshCard has the chat's card edited, after a change that it shows.
func (v *Visit) RefreshCard() { v.request.refreshCard() }
