package telegram

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
)

// maxWaitingBatches bounds the memory that waiting updates take while the database stalls.
const maxWaitingBatches = 32

// batcher lets concurrent requests share commits. It has no timer: an update
// that finds it idle is committed at once, and those that arrive meanwhile
// form the next batch.
type batcher struct {
	handle Handler
	log    zerolog.Logger

	mu      sync.Mutex
	waiting []*sharedBatch
	busy    bool
}

type sharedBatch struct {
	updates []chat.Update
	// committed may be read once done is closed.
	committed bool
	done      chan struct{}
}

// commit reports whether u is known to be committed. When ctx ends it stops
// waiting, but the batch goes on, for the sake of the others in it.
func (b *batcher) commit(ctx context.Context, u chat.Update) bool {
	batch := b.join(u)
	if batch == nil {
		return false
	}
	select {
	case <-batch.done:
		return batch.committed
	case <-ctx.Done():
		return false
	}
}

// join returns the batch that took u, or nil if there is no room.
func (b *batcher) join(u chat.Update) *sharedBatch {
	b.mu.Lock()
	defer b.mu.Unlock()
	if n := len(b.waiting); n == 0 || len(b.waiting[n-1].updates) == maxBatch {
		if n == maxWaitingBatches {
			return nil
		}
		b.waiting = append(b.waiting, &sharedBatch{done: make(chan struct{})})
	}
	batch := b.waiting[len(b.waiting)-1]
	batch.updates = append(batch.updates, u)
	if !b.busy {
		b.busy = true
		go b.drain()
	}
	return batch
}

func (b *batcher) drain() {
	for batch := b.take(); batch != nil; batch = b.take() {
		batch.committed = b.apply(batch.updates)
		close(batch.done)
	}
}

// take returns the oldest batch, or goes idle and returns nil.
func (b *batcher) take() *sharedBatch {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == 0 {
		b.busy = false
		return nil
	}
	batch := b.waiting[0]
	b.waiting = slices.Delete(b.waiting, 0, 1)
	return batch
}

// apply sorts the updates by id and drops repeats, as a poll would, and then
// reports whether the handler committed them.
func (b *batcher) apply(updates []chat.Update) bool {
	slices.SortFunc(updates, func(x, y chat.Update) int { return cmp.Compare(x.ID, y.ID) })
	updates = slices.CompactFunc(updates, func(x, y chat.Update) bool { return x.ID == y.ID })
	ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
	defer cancel()
	err := b.handle(ctx, updates)
	if err != nil {
		b.log.Warn().Err(err).Int("updates", len(updates)).Msg("could not commit the updates; Telegram will send them again")
	}
	return err == nil
}
