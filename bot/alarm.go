package bot

import (
	"context"
	"time"

	"slovoboy/bot/command"
	"slovoboy/storage"
)

const (
	// heldLong is how long a queue is stuck before the operators hear of it.
	heldLong = time.Minute
	// longestQuiet is the longest pause between two alarms of one kind.
	longestQuiet = time.Hour
)

// raiseAlarms tells the operators, once for each queue, that it has been stuck for a
// minute, and once more when it is full.
//
// Trouble that spreads over many chats must not flood them. So an alarm is followed
// by a minute's quiet for each queue that they know of, and the next one sums up the rest.
func (b *Bot) raiseAlarms(ctx context.Context, stuck []command.StuckQueue) error {
	b.alarms.Lock()
	defer b.alarms.Unlock()
	now := b.Host.Clock()
	for _, alarm := range []storage.HeldAlarm{storage.HeldFull, storage.HeldLong} {
		var (
			due   []command.StuckQueue
			quiet time.Duration
		)
		for _, queue := range stuck {
			if queue.Told >= alarm {
				quiet = min(quiet+heldLong, longestQuiet)
			} else if alarmFor(queue.HeldState, now) == alarm {
				due = append(due, queue)
			}
		}
		if len(due) == 0 || now.Sub(b.alarms.raised[alarm]).Abs() < quiet {
			continue
		}
		err := b.Host.Transact(ctx, func(w *command.UnitOfWork) error { return w.RaiseAlarm(ctx, alarm, due) })
		if err != nil {
			return err
		}
		b.alarms.raised[alarm] = now
	}
	return nil
}

func alarmFor(queue storage.HeldState, now time.Time) storage.HeldAlarm {
	switch {
	case queue.Length >= storage.MaxHeld:
		return storage.HeldFull
	case now.Sub(queue.Since).Abs() >= heldLong: // A time far ahead is a fast clock's.
		return storage.HeldLong
	}
	return storage.NoAlarm
}

// tellOfDrop tells the operators that a bug has cost an update, at most once an hour.
// If that fails, the log still has it, and the next drop tries again.
func (b *Bot) tellOfDrop(ctx context.Context, update int64) {
	b.alarms.Lock()
	defer b.alarms.Unlock()
	now := b.Host.Clock()
	if now.Sub(b.alarms.dropped).Abs() < longestQuiet {
		return
	}
	err := b.Host.Transact(ctx, func(w *command.UnitOfWork) error {
		w.TellOfDrop(ctx, update)
		return nil
	})
	if err == nil {
		b.alarms.dropped = now
	}
}
