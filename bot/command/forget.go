package command

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// forgetWithin is how long the question's buttons work, so that an old one
// cannot erase a new hero by a slip of the thumb.
const forgetWithin game.Seconds = 15 * 60

func (r *request) askToForget(cmd *chat.Command) error {
	r.whisper(r.view().ForgetQuestion(cmd.From, game.At(r.now)))
	return nil
}

// forget plays the answer to /forgetme.
func (r *request) forget(action chat.ButtonData) error {
	view, user := r.view(), game.UserID(r.User)
	switch {
	case action.Object != 1:
		r.redraw(view.Notice("forget.kept"))
		return nil
	case game.At(r.now) > game.Time(action.Revision).Add(forgetWithin):
		return game.Stale
	}
	if err := r.save(r.ctx); err != nil {
		return err
	}
	chats, err := r.lockChatsOf(user)
	if err != nil {
		return err
	}
	if err := r.withdrawVotes(chats, user); err != nil {
		return err
	}
	if err := r.Tx.Forget(r.ctx, user); err != nil {
		return err
	}
	if err := r.Tx.ForgetSharedEntries(r.ctx, chats); err != nil {
		return err
	}
	maps.DeleteFunc(r.heroes, func(key storage.HeroKey, _ *storage.Hero) bool { return key.User == user })
	delete(r.chats, game.ChatID(user))
	for _, id := range chats {
		r.host.answers.forget(storage.HeroKey{Chat: id, User: user})
		if err := r.forgetNowOrLater(id, user); err != nil {
			return err
		}
	}
	r.toast = view.Plain("forget.done")
	r.redraw(view.Notice("forget.done"))
	if n := len(r.entries); n > 0 {
		r.entries[n-1].About = 0
	}
	return nil
}

// withdrawVotes takes back the votes of a person's heroes, as far as they can be read.
func (r *request) withdrawVotes(chats []game.ChatID, user game.UserID) error {
	for _, id := range chats {
		h, err := r.hero(r.ctx, id, user)
		if err != nil && !storage.IsUnreadable(err) {
			return err
		}
		if c := r.chats[id]; c != nil && h != nil {
			c.WithdrawVotes(h.Hero)
		}
	}
	return nil
}

// forgetNowOrLater takes a person out of a group's records, and leaves a job for
// those that cannot be read.
func (r *request) forgetNowOrLater(id game.ChatID, user game.UserID) error {
	if id == game.ChatID(user) {
		return nil
	}
	if c := r.chats[id]; c != nil {
		if c != r.chat { // Here the allowance still has to catch a second tap.
			c.Allowances = slices.DeleteFunc(c.Allowances, belongsTo(r.pseudonym(r.User, "")))
		}
		if err := r.forgetIn(r.ctx, c, user); !storage.IsUnreadable(err) {
			return err
		}
	}
	r.jobs = append(r.jobs, storage.Job{
		Key: fmt.Sprintf("%s:%d:%d", JobForget, id, r.Update), Kind: JobForget, Chat: id, Payload: fmt.Sprint(user),
	})
	return nil
}

// lockChatsOf locks a person's private chat and those where they have a hero,
// and returns the latter. While it waits for one lock, another process may move
// that group or give them a hero elsewhere, so it looks until nothing is new.
// A chat that cannot be read is locked too, but is not loaded.
func (r *request) lockChatsOf(user game.UserID) ([]game.ChatID, error) {
	var locked []game.ChatID
	for {
		chats, err := r.Tx.ChatsOf(r.ctx, user)
		wanted := append([]game.ChatID{game.ChatID(user)}, chats...)
		wanted = slices.DeleteFunc(wanted, func(id game.ChatID) bool { return slices.Contains(locked, id) })
		if err != nil || len(wanted) == 0 {
			return chats, err
		}
		slices.Sort(wanted) // So that two processes wait for each other and do not deadlock.
		for _, id := range wanted {
			if err := r.lock(r.ctx, id); err != nil && !storage.IsUnreadable(err) {
				return nil, err
			}
		}
		locked = append(locked, wanted...)
	}
}

// JobForget takes a forgotten person's name out of a chat whose record could not
// be read when they asked: [UnitOfWork.ForgetIn]. Its payload is their id, in decimal.
const JobForget = "forget"

// ForgetIn does the work of a [JobForget].
func (w *UnitOfWork) ForgetIn(ctx context.Context, in game.ChatID, user game.UserID) error {
	c, err := w.chat(ctx, in)
	if err != nil {
		return err
	}
	return w.forgetIn(ctx, c, user)
}

func (w *UnitOfWork) forgetIn(ctx context.Context, c *storage.Chat, user game.UserID) error {
	w.forgetInChat(c, user)
	return w.forgetInBook(ctx, c, user)
}

// forgetInChat erases a person from a chat's record, and from the posts that the bot still edits there.
func (w *UnitOfWork) forgetInChat(c *storage.Chat, user game.UserID) {
	c.Feed.Forget(user)
	defer w.closeWindUp(c, openBlowOf(&c.Monster))
	for _, broken := range c.Forget(user) {
		w.Queue(duelEntry(c, &broken, screen.For(w.catalogue, c.Preferences.Language).Notice("duel.broken")))
	}
	w.refreshCard(c)
}
