package bot

import (
	"context"
	"errors"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/internal/ctxtime"
	"slovoboy/storage"
)

const (
	// retryEvery and longestPause bound the pause between two rounds of the queues.
	retryEvery, longestPause = 500 * time.Millisecond, 30 * time.Second
	// pausePerRound times a round's length is the pause after it, so that thousands
	// of stuck queues take only a small part of the database's time.
	pausePerRound = 10
	// largestReplay is the most held updates that one transaction plays.
	largestReplay = 100
	// replayTimeout ends the wait for a database that hangs instead of failing.
	replayTimeout = 30 * time.Second
)

// PlayHeld plays the updates that [Bot.Handle] has held, each queue in its order,
// as soon as they can be played. It returns when ctx ends. One process is enough
// to run it, and several do no harm.
func (b *Bot) PlayHeld(ctx context.Context) {
	for ctx.Err() == nil {
		began := time.Now()
		if err := b.playQueues(ctx); err != nil {
			b.Log.Debug().Err(err).Msg("cannot play the held updates")
		}
		ctxtime.Sleep(ctx, min(max(retryEvery, pausePerRound*time.Since(began)), longestPause))
	}
}

// playQueues plays each queue as far as it goes, and tells the operators of those that stay stuck.
func (b *Bot) playQueues(ctx context.Context) error {
	var queues []storage.HeldState
	listing, cancel := context.WithTimeout(ctx, replayTimeout)
	defer cancel()
	err := b.Host.DB.View(listing, func(tx *storage.Tx) (err error) {
		queues, err = tx.HeldQueues(listing)
		return err
	})
	var stuck []command.StuckQueue
	for _, queue := range queues {
		failure := b.playQueue(ctx, queue.HeldQueue)
		if failure == nil {
			continue
		}
		stuck = append(stuck, command.StuckQueue{HeldState: queue, Cause: failure})
		if !errors.Is(failure, errStillWaiting) {
			err = failure
		}
	}
	telling, cancel := context.WithTimeout(ctx, replayTimeout)
	defer cancel()
	return errors.Join(err, b.raiseAlarms(telling, stuck))
}

// playQueue begins with one update, since a queue is usually still stuck.
func (b *Bot) playQueue(ctx context.Context, queue storage.HeldQueue) error {
	for limit := 1; ; limit = largestReplay {
		switch found, err := b.playFirst(ctx, queue, limit); {
		case err != nil:
			return err
		case found < limit:
			b.Log.Info().Int64("chat", int64(queue.Chat)).Msg("played the held updates")
			return nil
		}
	}
}

// playFirst plays at most limit updates from the front of a queue, and returns
// how many it found there.
func (b *Bot) playFirst(ctx context.Context, queue storage.HeldQueue, limit int) (int, error) {
	ctx, cancel := context.WithTimeout(ctx, replayTimeout)
	defer cancel()
	var held []storage.HeldUpdate
	err := b.Host.DB.View(ctx, func(tx *storage.Tx) (err error) {
		held, err = tx.FirstHeld(ctx, queue, limit)
		return err
	})
	if err != nil {
		return 0, err
	}
	work := batch{from: &queue, waited: true}
	for _, row := range held {
		if u, damage := command.UpdateOf(row); damage == nil {
			work.updates = append(work.updates, u)
		} else if err := b.drop(ctx, batch{updates: []chat.Update{u}, from: &queue}, damage); err != nil {
			return 0, err
		}
	}
	if len(work.updates) == 0 {
		return len(held), nil
	}
	return len(held), b.handle(ctx, work)
}
