package app

import (
	"bufio"
	"context"
	"io"
	"maps"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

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

// Limit returns a listener that answers 429 to a connection past the limit, so
// that idle ones cannot use up the files that the bot needs.
func Limit(listener net.Listener) net.Listener {
	return &limitedListener{Listener: listener, most: mostConnections}
}

type limitedListener struct {
	net.Listener
	most int64
	// open counts the connections being served, and leaving those being turned away.
	open, leaving atomic.Int64
}

func (l *limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		switch {
		case l.open.Load() < l.most:
			l.open.Add(1)
			return &countedConn{Conn: conn, release: sync.OnceFunc(func() { l.open.Add(-1) })}, nil
		case l.leaving.Load() < l.most:
			l.leaving.Add(1)
			go l.turnAway(conn)
		default:
			_ = conn.Close()
		}
	}
}

// turnAway reads the request before it closes, or the client might get a reset in
// place of the answer. A client that has gone needs none, so errors are ignored.
func (l *limitedListener) turnAway(conn net.Conn) {
	defer l.leaving.Add(-1)
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, _ = http.ReadRequest(bufio.NewReader(io.LimitReader(conn, 16<<10)))
	_, _ = io.WriteString(conn, "HTTP/1.1 429 Too Many Requests\r\nRetry-After: 1\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
}

type countedConn struct {
	net.Conn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}
