// Package bot applies updates to the game, each exactly once, and returns only
// when their effects are committed. It makes no call to Telegram, and does not
// know what any update means.
//
// Whatever receives updates hands them to [Bot.Handle], and one process also runs
// [Bot.PlayHeld]:
//
//	b := &bot.Bot{Host: host, Log: log}
//	go b.PlayHeld(ctx)
//	err := client.Poll(ctx, b.Handle)
package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/storage"
)

// Bot applies updates. It is safe for concurrent use, also by several processes.
type Bot struct {
	Host *command.Host
	Log  zerolog.Logger
	// Dropped, if set, is called for each update that is given up.
	Dropped func()

	// alarms has when this process last told the operators of each kind of trouble.
	alarms struct {
		sync.Mutex
		raised  [storage.HeldFull + 1]time.Time
		dropped time.Time
	}
}

var errPanic = errors.New("panic")

// Handle plays a batch in one transaction. After an error nothing may be
// confirmed, and the whole batch can safely be handed in again.
//
// One update can fail for a reason of its own, which must not stop the others.
// The batch is then halved until that update is alone. If it panics, it is
// dropped. If its chat is locked, or a record that it needs cannot be read, it is
// held in the database for [Bot.PlayHeld].
func (b *Bot) Handle(ctx context.Context, updates []chat.Update) error {
	return b.handle(ctx, batch{updates: updates})
}

// batch is the updates of one transaction.
type batch struct {
	updates []chat.Update
	// from is the queue in which they are held, or nil if they have just arrived.
	from *storage.HeldQueue
	// waited is set if they have already waited for a lock, and need not do so again.
	waited bool
}

func (b *Bot) handle(ctx context.Context, work batch) error {
	err := b.commit(ctx, work)
	switch {
	case !errors.Is(err, errPanic) && !storage.IsUnreadable(err) && !storage.IsLocked(err):
		return err
	case len(work.updates) > 1:
		work.waited = work.waited || storage.IsLocked(err)
		first, second, half := work, work, len(work.updates)/2
		first.updates, second.updates = work.updates[:half], work.updates[half:]
		if err := b.handle(ctx, first); err != nil {
			return err
		}
		return b.handle(ctx, second)
	case errors.Is(err, errPanic):
		return b.drop(ctx, work, err)
	default:
		return b.hold(ctx, work, err)
	}
}

// drop gives up a batch of one update.
func (b *Bot) drop(ctx context.Context, work batch, cause error) error {
	u := work.updates[0]
	if work.from != nil {
		err := b.Host.DB.Update(ctx, func(tx *storage.Tx) error {
			_, err := work.take(ctx, tx)
			return err
		})
		if err != nil {
			return err
		}
	}
	b.reportDropped(u.ID, u.Chat, cause)
	b.tellOfDrop(ctx, u.ID)
	if u.Press != nil {
		b.Host.Committed(command.AfterCommit{Answers: []chat.Answer{{Query: u.Press.Query}}})
	}
	return nil
}

func (b *Bot) reportDropped(update int64, in chat.ID, cause error) {
	b.Log.Error().Err(cause).Int64("update", update).Int64("chat", int64(in)).Msg("dropped an update that cannot be played")
	if b.Dropped != nil {
		b.Dropped()
	}
}

// commit holds the updates that must wait behind held ones, and plays the rest.
func (b *Bot) commit(ctx context.Context, work batch) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	var overflow map[storage.HeldQueue][]int64
	err = b.Host.Transact(ctx, func(w *command.UnitOfWork) error {
		if work.waited {
			if err := w.Tx.FailOnLocks(ctx); err != nil {
				return err
			}
		}
		updates, err := work.take(ctx, w.Tx)
		if err != nil {
			return err
		}
		if updates, overflow, err = keepOrder(ctx, w, updates, work.from); err != nil {
			return err
		}
		return b.play(ctx, w, updates)
	})
	if err == nil {
		for queue, ids := range overflow {
			b.reportOverflow(queue, ids)
		}
	}
	return err
}

// play skips seen updates, locks the chats, loads the heroes and plays. Locking
// a chat makes its row, so a seen update must not get that far: it could bring
// back the chat of someone who has been forgotten.
func (b *Bot) play(ctx context.Context, w *command.UnitOfWork, updates []chat.Update) error {
	unseen, err := w.Tx.MarkSeen(ctx, idsOf(updates), b.Host.Clock())
	if err != nil {
		return err
	}
	updates = onceEach(updates, unseen)
	if err := w.Lock(ctx, updates); err != nil {
		return err
	}
	if err := w.Load(ctx, updates); err != nil {
		return err
	}
	for _, u := range updates {
		if err := w.Play(ctx, u); err != nil {
			return fmt.Errorf("update %d: %w", u.ID, err)
		}
	}
	return nil
}

func idsOf(updates []chat.Update) []int64 {
	ids := make([]int64, len(updates))
	for i, u := range updates {
		ids[i] = u.ID
	}
	return ids
}

// onceEach returns the first update with each of the ids, and empties the set.
func onceEach(updates []chat.Update, ids map[int64]bool) []chat.Update {
	return slices.DeleteFunc(slices.Clone(updates), func(u chat.Update) bool {
		wanted := ids[u.ID]
		delete(ids, u.ID)
		return !wanted
	})
}
