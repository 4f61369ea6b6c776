package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/game"
	"slovoboy/storage"
)

// errStillWaiting says that the first update of a queue cannot be played yet.
var errStillWaiting = errors.New("the held update still cannot be played")

// hold puts a batch of one update, which failed for that cause, in a queue.
func (b *Bot) hold(ctx context.Context, work batch, cause error) error {
	u := work.updates[0]
	queue := storage.HeldQueue{Chat: game.ChatID(u.Chat)}
	if record, ok := errors.AsType[*storage.RecordError](cause); ok && record.User != 0 {
		queue = storage.HeldQueue{Chat: record.Chat, WaitsFor: record.User}
	}
	// A held update moves only if it now waits for some other hero.
	if work.from != nil && (queue == *work.from || queue.WaitsFor == 0) {
		return fmt.Errorf("%w: %w", errStillWaiting, cause)
	}
	var overflow []int64
	err := b.Host.Transact(ctx, func(w *command.UnitOfWork) error {
		updates, err := work.take(ctx, w.Tx)
		if err == nil {
			overflow, err = w.Hold(ctx, queue, updates)
		}
		return err
	})
	if err != nil {
		return err
	}
	b.Log.Warn().Err(cause).Int64("update", u.ID).Int64("chat", int64(queue.Chat)).Msg("holding updates until they can be played")
	b.reportOverflow(queue, overflow)
	return nil
}

func (b *Bot) reportOverflow(queue storage.HeldQueue, ids []int64) {
	for _, id := range ids {
		b.reportDropped(id, chat.ID(queue.Chat), fmt.Errorf("its queue holds %d updates already", storage.MaxHeld))
	}
}

// take returns the batch's updates. Held ones are taken out of their queue, and
// any that has been played or forgotten since it was read is left out.
func (work batch) take(ctx context.Context, tx *storage.Tx) ([]chat.Update, error) {
	if work.from == nil {
		return work.updates, nil
	}
	found, err := tx.Unhold(ctx, idsOf(work.updates))
	return onceEach(work.updates, found), err
}

// keepOrder holds the updates that would overtake held ones, and returns the rest.
// It also returns the ids of those for which their queue had no room.
func keepOrder(ctx context.Context, w *command.UnitOfWork, updates []chat.Update, from *storage.HeldQueue) (
	free []chat.Update, overflow map[storage.HeldQueue][]int64, err error,
) {
	occupied, err := w.Tx.HeldAmong(ctx, func() (queues []storage.HeldQueue) {
		for _, u := range updates {
			queues = append(queues, queuesAhead(u, from)...)
		}
		return queues
	})
	if err != nil || len(occupied) == 0 {
		return updates, nil, err
	}
	behind := map[storage.HeldQueue][]chat.Update{}
	for _, u := range updates {
		ahead := queuesAhead(u, from)
		if i := slices.IndexFunc(ahead, func(q storage.HeldQueue) bool { return slices.Contains(occupied, q) }); i >= 0 {
			behind[ahead[i]] = append(behind[ahead[i]], u)
		} else {
			free = append(free, u)
		}
	}
	overflow = map[storage.HeldQueue][]int64{}
	for queue, waiting := range behind {
		if overflow[queue], err = w.Hold(ctx, queue, waiting); err != nil {
			return nil, nil, err
		}
	}
	return free, overflow, nil
}

// queuesAhead returns the queues that an update has yet to pass, in order: its
// chat's, and for a message its author's. A command or a press does not wait
// behind its author's messages, so that /help and /forgetme work for someone
// whose hero cannot be read.
func queuesAhead(u chat.Update, from *storage.HeldQueue) (queues []storage.HeldQueue) {
	in := game.ChatID(u.Chat)
	if from == nil {
		queues = append(queues, storage.HeldQueue{Chat: in})
	}
	if u.Message != nil && (from == nil || from.WaitsFor == 0) {
		queues = append(queues, storage.HeldQueue{Chat: in, WaitsFor: game.UserID(u.Message.From.ID)})
	}
	return queues
}
