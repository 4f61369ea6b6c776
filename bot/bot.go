// Package bot is the batch transaction: it applies updates to the game, each
// exactly once, and returns only when their effects are committed. It makes no
// call to Telegram, and does not know what any update means.
package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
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
	// Dropped, if set, hears of each update that could not be played.
	Dropped func()
}

var errPanic = errors.New("panic")

// Handle plays a batch in one transaction. After an error nothing may be
// confirmed, and the whole batch can safely be handed in again.
//
// An update that panics, or that meets a damaged record, would fail for ever
// and stop its neighbours with it. The batch is halved until that update is
// alone, and then it is dropped.
func (b *Bot) Handle(ctx context.Context, updates []chat.Update) error {
	err := b.commit(ctx, updates)
	switch {
	case !errors.Is(err, errPanic) && !errors.Is(err, storage.ErrDamaged):
		return err
	case len(updates) == 1:
		b.drop(updates[0], err)
		return nil
	}
	half := len(updates) / 2
	if err := b.Handle(ctx, updates[:half]); err != nil {
		return err
	}
	return b.Handle(ctx, updates[half:])
}

func (b *Bot) drop(u chat.Update, cause error) {
	b.Log.Error().Err(cause).Int64("update", u.ID).Int64("chat", int64(u.Chat)).Msg("dropped an update that cannot be played")
	if b.Dropped != nil {
		b.Dropped()
	}
	if u.Press != nil {
		b.Host.Committed(command.Aftermath{Answers: []chat.Answer{{Query: u.Press.Query}}})
	}
}

// commit drops seen updates, locks the chats, loads, plays and saves. Locking a
// chat makes its row, so a seen update must not get that far: it could bring
// back the chat of someone who has been forgotten.
func (b *Bot) commit(ctx context.Context, updates []chat.Update) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	return b.Host.Transact(ctx, func(w *command.World) error {
		fresh, err := unseen(ctx, w.Tx, updates, b.Host.Clock())
		if err != nil {
			return err
		}
		if err := w.Lock(ctx, fresh); err != nil {
			return err
		}
		if err := w.Load(ctx, fresh); err != nil {
			return err
		}
		for _, u := range fresh {
			if err := w.Play(ctx, u); err != nil {
				return fmt.Errorf("update %d: %w", u.ID, err)
			}
		}
		return nil
	})
}

// unseen marks the updates as seen, and returns those that were not yet.
func unseen(ctx context.Context, tx *storage.Tx, updates []chat.Update, now time.Time) ([]chat.Update, error) {
	ids := make([]int64, len(updates))
	for i, u := range updates {
		ids[i] = u.ID
	}
	fresh, err := tx.MarkSeen(ctx, ids, now)
	return slices.DeleteFunc(slices.Clone(updates), func(u chat.Update) bool {
		first := fresh[u.ID]
		delete(fresh, u.ID)
		return !first
	}), err
}
