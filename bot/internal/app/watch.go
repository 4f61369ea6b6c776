package app

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"time"

	"slovoboy/game"
	"slovoboy/internal/ctxtime"
	"slovoboy/storage"
)

const (
	// A page's chat is checked after pausePerWatch for each open page, up to longestPause, so a
	// few pages are quick and many cost little. Each tick checks those that are due, which
	// spreads the answers out.
	tick, longestPause = 150 * time.Millisecond, 1500 * time.Millisecond
	pausePerWatch      = 1500 * time.Microsecond
	// watchTimeout is how long a page waits before it is answered anyway. Proxies
	// commonly give up after 30 seconds or more.
	watchTimeout = 25 * time.Second
)

// liveFight shows the fight. Given the digest of the last answer, it first waits for a change.
func (s *Server) liveFight(ctx context.Context, c call) (shown, error) {
	// No chat has the digest 0, so the wait never tells whether a chat exists.
	after, _ := strconv.ParseUint(c.query.Get("after"), 16, 64)
	if after == 0 {
		return s.fight(ctx, s.reads, c.hero)
	}
	if err := s.watcher.wait(ctx, c.hero, after); err != nil {
		return shown{}, err
	}
	return s.fight(ctx, s.refreshes, c.hero)
}

// watcher knows which pages wait for which chats to change. It learns of changes from
// the database, so it does not matter which process played the message.
type watcher struct {
	mu sync.Mutex
	// watches has the time at which each was last known to be up to date.
	watches map[*watch]time.Time
	ofUser  map[game.UserID]int
	// stopped is closed when nothing will be watched any more.
	stopped chan struct{}
}

// watch is one page's wait for its chat to have another digest.
type watch struct {
	hero   storage.HeroKey
	digest uint64
	wake   func()
}

func newWatcher() *watcher {
	return &watcher{watches: map[*watch]time.Time{}, ofUser: map[game.UserID]int{}, stopped: make(chan struct{})}
}

// wait returns nil once the hero's chat has another digest, or after watchTimeout.
func (w *watcher) wait(ctx context.Context, hero storage.HeroKey, digest uint64) error {
	waiting, wake := context.WithTimeout(ctx, watchTimeout)
	defer wake()
	own := &watch{hero, digest, wake}
	if err := w.add(own); err != nil {
		return err
	}
	defer w.remove(own)
	select {
	case <-w.stopped:
		return errStopping
	case <-waiting.Done():
		return ctx.Err()
	}
}

func (w *watcher) add(own *watch) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.watches) >= mostWatches || w.ofUser[own.hero.User] >= mostWatchesOfOne {
		return errTooMany
	}
	w.watches[own] = time.Now()
	w.ofUser[own.hero.User]++
	return nil
}

func (w *watcher) remove(own *watch) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.watches, own)
	if w.ofUser[own.hero.User]--; w.ofUser[own.hero.User] == 0 {
		delete(w.ofUser, own.hero.User)
	}
}

// due returns the watches that it is time to check, and counts them as checked.
func (w *watcher) due() (due []*watch) {
	w.mu.Lock()
	defer w.mu.Unlock()
	now, pause := time.Now(), min(longestPause, time.Duration(len(w.watches))*pausePerWatch)
	for own, checked := range w.watches {
		if now.Sub(checked) >= pause {
			due, w.watches[own] = append(due, own), now
		}
	}
	return due
}

// Watch wakes the open pages whose chats have changed, until ctx ends. Then it
// sends them all away, to call again and reach the next process. Call it once.
func (s *Server) Watch(ctx context.Context) {
	defer close(s.watcher.stopped)
	for ctxtime.Sleep(ctx, tick) {
		if err := s.wake(ctx, s.watcher.due()); err != nil && ctx.Err() == nil {
			s.config.Log.Debug().Err(err).Msg("open pages were not woken") // The health check reports an outage.
		}
	}
}

func (s *Server) wake(ctx context.Context, watches []*watch) error {
	if len(watches) == 0 {
		return nil
	}
	chats := make([]game.ChatID, len(watches))
	for i, w := range watches {
		chats[i] = w.hero.Chat
	}
	slices.Sort(chats)
	return s.config.Host.DB.View(ctx, func(tx *storage.Tx) error {
		digests, err := tx.ChatDigests(ctx, slices.Compact(chats))
		for _, w := range watches {
			if err == nil && digests[w.hero.Chat] != w.digest {
				w.wake()
			}
		}
		return err
	})
}
