// Package command says what each message, command and button does. It joins the
// rules, the screens and the database inside one transaction, and leaves what
// must be said in the outbox. Its one question to Telegram, whether a person is
// in a group, is put outside any transaction. It holds no rule of the game and no sentence.
package command

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"sync"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/game/chronicle"
	"slovoboy/storage"
)

// Host is what all of one process's transactions share. It is safe for
// concurrent use.
type Host struct {
	DB *storage.DB
	// Catalogue returns the published content, as a transaction sees it.
	Catalogue func(context.Context, *storage.Tx) (*game.Catalogue, error)
	Operators []chat.UserID
	// Zone is for chats that have not chosen one.
	Zone *time.Location
	// ReadsAll reports whether the bot's privacy mode was off when last asked.
	ReadsAll func() bool
	// PrivacyWasOn is when the process started, if privacy mode was on then.
	PrivacyWasOn time.Time
	// GroupLink, if set, returns a link that adds the bot to a group and sends "/start" with a
	// parameter there, or nothing if the bot may not join groups.
	GroupLink func(parameter string) string
	// Membership asks Telegram whether a person is in a group. Without it, only a
	// recent message shows that.
	Membership func(context.Context, chat.ID, chat.UserID) chat.Membership
	// AppLink is nil while the Mini App is off. It returns the link that opens it
	// for a chat, or nothing if Telegram would not follow one.
	AppLink func(chat.ID) string
	// FallbackDelay holds back the public copy of an ephemeral reply.
	FallbackDelay time.Duration
	// NoAllowances lifts the limits on one person's commands and presses, and the
	// guard against double taps. It is for programs that play faster than people.
	NoAllowances bool
	// Clock is the real time, which paces people and jobs. The game goes by [Host.Now].
	Clock func() time.Time
	// Ahead is set only in the playground, whose Telegram runs ahead of the real time.
	Ahead func() time.Duration
	// Seed, unless empty, takes the place of the database's secret, so that a game can be repeated.
	Seed string
	// Committed hears of each transaction straight after its commit, and must
	// not block.
	Committed func(AfterCommit)

	zones   sync.Map
	answers answers
}

// AfterCommit is what a transaction leaves to be done: the calls that cannot wait
// in the outbox, and the workers to wake.
type AfterCommit struct {
	Answers    []chat.Answer
	Ephemerals []chat.Ephemeral
	// Entries and Jobs say that there are new outbox entries, or new jobs, to wake their workers for.
	// Edits of cards are not: the sender comes round to them by itself.
	Entries, Jobs bool
	// Warnings are for the log: the records that a list left out, and the like.
	Warnings []error
}

// Transact calls work with a new unit of work, saves that and commits. After a
// deadlock it starts again, so work may be called more than once.
func (h *Host) Transact(ctx context.Context, work func(*UnitOfWork) error) error {
	var w *UnitOfWork
	err := h.DB.Update(ctx, func(tx *storage.Tx) (err error) {
		if w, err = h.newUnitOfWork(ctx, tx); err != nil {
			return err
		}
		if err := work(w); err != nil {
			return err
		}
		return w.save(ctx)
	})
	if err == nil {
		w.afterCommit.Warnings = append(w.afterCommit.Warnings, w.Tx.Skipped()...)
		h.Committed(w.afterCommit)
	}
	return err
}

// snapshot calls work with a unit of work that has one chat. It locks nothing, and
// what work changes is not saved.
func (h *Host) snapshot(ctx context.Context, in game.ChatID, work func(*UnitOfWork) error) error {
	return h.DB.View(ctx, func(tx *storage.Tx) error {
		w, err := h.newUnitOfWork(ctx, tx)
		if err != nil {
			return err
		}
		// A unit of work locks only the chats that it does not hold yet.
		for id := in; id != 0 && w.chats[id] == nil; id = w.chats[id].Presence.MovedTo {
			if w.chats[id], err = tx.Chat(ctx, id); err != nil {
				return err
			}
		}
		return work(w)
	})
}

func (h *Host) newUnitOfWork(ctx context.Context, tx *storage.Tx) (*UnitOfWork, error) {
	catalogue, err := h.Catalogue(ctx, tx)
	return &UnitOfWork{
		Tx: tx, host: h, catalogue: catalogue, clock: h.Clock(), now: h.Now(), keyed: hmac.New(sha256.New, h.secret()),
		chats: map[game.ChatID]*storage.Chat{}, heroes: map[storage.HeroKey]*storage.Hero{},
		books:    map[game.ChatID]*chronicle.Book{},
		newCards: map[game.ChatID]game.UserID{}, candidates: map[storage.ChatWeek][]*storage.Hero{},
		ledgers: map[audience.Date]*game.Ledger{}, leagueCues: map[game.ChatID]leagueCue{},
	}, err
}

// scene sets a chat at the later of its own time and [Host.Now], as presses and
// jobs see it. It has no dice yet.
func (h *Host) scene(catalogue *game.Catalogue, c *storage.Chat, now time.Time) *game.Scene {
	catalogue.FollowChat(&c.Chat) // One that is only read, for its card or a page, has yet to.
	zone, _ := h.zone(c.Preferences.Zone)
	scene := &game.Scene{Catalogue: catalogue, Chat: &c.Chat, Zone: zone, Now: max(c.Time, game.At(now))}
	scene.FollowCalendar()
	return scene
}

func (h *Host) isOperator(user chat.UserID) bool { return slices.Contains(h.Operators, user) }
