package app

import (
	"context"
	"errors"
	"net"
	"os"
	"slices"
	"sync"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
)

const (
	// A page's chat is checked after pausePerWatch for each open page, up to longestPause, so a
	// few pages are quick and many cost little. Each tick checks those that are due, which
	// spreads the answers out.
	tick, longestPause = 150 * time.Millisecond, 1500 * time.Millisecond
	pausePerWatch      = 1500 * time.Microsecond
)

// watcher knows which pages wait for which chats to change. It learns of changes from
// the database, so it does not matter which process played the message.
type watcher struct {
	mu sync.Mutex
	// watches has the time at which each was last known to be up to date.
	watches map[*watch]time.Time
	ofUser  map[game.UserID]int
	// stopped is set when nothing will be watched any more.
	stopped bool
}

// watch is one page's wait for its chat to have another digest.
type watch struct {
	hero   storage.HeroKey
	digest uint64
	conn   net.Conn
}

// wake ends the wait, which is a read of the page's connection.
func (w *watch) wake() { _ = w.conn.SetReadDeadline(time.Now()) } // It fails only if the page has left.

func newWatcher() *watcher {
	return &watcher{watches: map[*watch]time.Time{}, ofUser: map[game.UserID]int{}}
}

// wait returns nil once the watch is woken, or after watchTimeout. It returns
// [net.ErrClosed] if the page has left or the server has stopped.
func (w *watcher) wait(own *watch) error {
	_ = own.conn.SetReadDeadline(time.Now().Add(watchTimeout)) // If it fails, so does the read.
	if err := w.add(own); err != nil {
		return err
	}
	defer w.remove(own)
	if _, err := own.conn.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
		return net.ErrClosed
	}
	return nil
}

func (w *watcher) add(own *watch) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case w.stopped:
		return net.ErrClosed
	case len(w.watches) >= mostWatches || w.ofUser[own.hero.User] >= mostWatchesOfOne:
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

// stop drops the pages that wait. They call again, and reach the next process.
func (w *watcher) stop() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stopped = true
	for own := range w.watches {
		_ = own.conn.Close()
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
// drops them all. Call it once.
func (s *Server) Watch(ctx context.Context) {
	defer s.watcher.stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(tick):
		}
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
