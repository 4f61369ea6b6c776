package app

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
)

const (
	// watchTimeout is how long a page waits before it is answered anyway. Proxies
	// commonly give up after 30 seconds or more.
	watchTimeout = 25 * time.Second
	// The database is asked for changes after shortestPause, and pausePerWatch more for
	// each open page, up to longestPause. So a few pages are quick, and many cost little.
	shortestPause, longestPause = 200 * time.Millisecond, 1500 * time.Millisecond
	pausePerWatch               = 1300 * time.Microsecond
)

// watcher knows which pages wait for which chats to change. It learns of changes from
// the database, so it does not matter which process played the message.
type watcher struct {
	mu      sync.Mutex
	watches map[*watch]struct{}
	ofUser  map[game.UserID]int
	// stopped is closed when nothing will be watched any more.
	stopped chan struct{}
}

// watch is one page's wait.
type watch struct {
	chat   game.ChatID
	digest uint64
	// changed gets a signal once the chat's digest is another.
	changed chan struct{}
}

func newWatcher() *watcher {
	return &watcher{watches: map[*watch]struct{}{}, ofUser: map[game.UserID]int{}, stopped: make(chan struct{})}
}

// wait returns when the chat no longer has the digest, or after watchTimeout.
func (w *watcher) wait(ctx context.Context, hero storage.HeroKey, digest uint64) error {
	own := &watch{chat: hero.Chat, digest: digest, changed: make(chan struct{}, 1)}
	if !w.add(own, hero.User) {
		return errTooMany
	}
	defer w.remove(own, hero.User)
	select {
	case <-own.changed:
	case <-w.stopped:
	case <-time.After(watchTimeout):
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (w *watcher) add(own *watch, user game.UserID) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.watches) >= mostWatches || w.ofUser[user] >= mostWatchesOfOne {
		return false
	}
	w.watches[own] = struct{}{}
	w.ofUser[user]++
	return true
}

func (w *watcher) remove(own *watch, user game.UserID) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.watches, own)
	if w.ofUser[user]--; w.ofUser[user] == 0 {
		delete(w.ofUser, user)
	}
}

func (w *watcher) all() []*watch {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Collect(maps.Keys(w.watches))
}

// Watch wakes the open pages whose chats have changed, until ctx ends. Then it
// wakes them all. Call it once.
func (s *Server) Watch(ctx context.Context) {
	defer close(s.watcher.stopped)
	for pause := shortestPause; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		watches := s.watcher.all()
		if err := s.wake(ctx, watches); err != nil && ctx.Err() == nil {
			s.config.Log.Debug().Err(err).Msg("open pages were not woken") // The health check reports an outage.
		}
		pause = min(longestPause, shortestPause+time.Duration(len(watches))*pausePerWatch)
	}
}

func (s *Server) wake(ctx context.Context, watches []*watch) error {
	if len(watches) == 0 {
		return nil
	}
	chats := make([]game.ChatID, len(watches))
	for i, w := range watches {
		chats[i] = w.chat
	}
	slices.Sort(chats)
	return s.config.Host.DB.View(ctx, func(tx *storage.Tx) error {
		digests, err := tx.ChatDigests(ctx, slices.Compact(chats))
		for _, w := range watches {
			if err == nil && digests[w.chat] != w.digest && len(w.changed) == 0 {
				w.changed <- struct{}{}
			}
		}
		return err
	})
}
