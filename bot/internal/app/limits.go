package app

import (
	"context"
	"maps"
	"net"
	"sync"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/time/rate"

	"slovoboy/bot/chat"
)

// The limits, which docs/operating.md states too. They are those of one process.
const (
	mostBodyBytes = 4 << 10
	// One person may make callsPerSecond, and callBurst at once.
	callsPerSecond, callBurst = 10, 40
	// mostWaitingCalls may wait for the database to read, and as many to write.
	mostWaitingCalls = 200
	// A watch is a page that waits for the fight to move.
	mostWatches, mostWatchesOfOne = 2000, 4
	mostConnections               = 4000
	// mostHeroes is how many of a person's heroes are listed.
	mostHeroes = 50
)

// rates limits each person's calls. The zero value is ready.
type rates struct {
	mu       sync.Mutex
	limiters map[chat.UserID]*rate.Limiter
	sweptAt  time.Time
}

func (r *rates) allow(user chat.UserID, now time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.limiters == nil {
		r.limiters = map[chat.UserID]*rate.Limiter{}
	}
	if now.Sub(r.sweptAt).Abs() > time.Minute { // A limiter that is full again is as good as a new one.
		maps.DeleteFunc(r.limiters, func(_ chat.UserID, l *rate.Limiter) bool { return l.TokensAt(now) >= callBurst })
		r.sweptAt = now
	}
	if r.limiters[user] == nil {
		r.limiters[user] = rate.NewLimiter(callsPerSecond, callBurst)
	}
	return r.limiters[user].AllowN(now, 1)
}

// lane lets only so much work use the database at once, which leaves the other
// connections to the bot. Work past the end of its queue is refused.
type lane struct {
	running, admitted chan struct{}
}

func newLane(running, waiting int) *lane {
	return &lane{running: make(chan struct{}, running), admitted: make(chan struct{}, running+waiting)}
}

func (l *lane) run(ctx context.Context, work func() error) error {
	select {
	case l.admitted <- struct{}{}:
		defer func() { <-l.admitted }()
	default:
		return errTooMany
	}
	select {
	case l.running <- struct{}{}:
		defer func() { <-l.running }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Limit returns a listener that leaves connections past the limit waiting, so that
// idle ones cannot use up the files that the bot needs.
func Limit(listener net.Listener) net.Listener {
	return netutil.LimitListener(listener, mostConnections)
}
