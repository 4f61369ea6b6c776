package playground

import (
	"sync"
	"time"
)

// seededStart is when a seeded game begins: a Monday morning, with no holiday near. It lies in
// the future because the bot lets no chat's time fall behind the real one.
var seededStart = time.Date(2040, time.March, 5, 7, 0, 0, 0, time.UTC)

// clock is the time in every chat, and the bot's too. It passes as it does outside, so
// whoever types fast runs out of swings, and it can be moved on.
type clock struct {
	mu   sync.Mutex
	lead time.Duration
}

// ahead returns how far it is ahead of the real time.
func (c *clock) ahead() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.lead
}

func (c *clock) now() time.Time { return time.Now().Add(c.ahead()) }

func (c *clock) skip(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lead += d
}

// moveTo never moves it back.
func (c *clock) moveTo(t time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lead = max(c.lead, time.Until(t))
}
