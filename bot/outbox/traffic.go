package outbox

import (
	"slices"
	"sync"
	"time"
)

// share is the part of Telegram's 30 calls a second that one sort of call gets.
type share struct {
	// ceiling lets such a call start only while fewer calls, of all sorts, have
	// been made in the last second. The gaps between ceilings keep room for replies.
	ceiling int
	// reserved is how many such calls a second go before all others, so that no
	// flood of another sort can stop them.
	reserved int
}

const callsPerSecond = 29

// The shares. They are told apart by value, so no two may be equal.
var (
	replyShare      = share{ceiling: callsPerSecond}
	ephemeralShare  = share{ceiling: 26}
	unpromptedShare = share{ceiling: 24, reserved: 3}
	cardEditShare   = share{ceiling: 22, reserved: 9}
)

// traffic counts this process's calls to all chats.
type traffic struct {
	mu sync.Mutex
	// permits are those of the calls under way, and of those that ended lately.
	permits []*permit
}

// permit is the room for one call. Telegram counts a call at some moment between
// its start and its end, so a permit counts for a second after each. A call that
// hangs takes no room in between.
type permit struct {
	traffic *traffic
	share   share
	// at is when the call started, or, once ended is set, when it ended.
	at    time.Time
	ended bool
}

// enter returns a permit for a call, or nil if its share's ceiling is reached.
func (t *traffic) enter(s share) *permit {
	return t.enterIf(s, func(all, _ int) bool { return all < s.ceiling })
}

// enterReserved returns a permit from the share's reserved calls, or nil.
func (t *traffic) enterReserved(s share) *permit {
	return t.enterIf(s, func(all, own int) bool { return all < callsPerSecond && own < s.reserved })
}

func (t *traffic) enterIf(s share, hasRoom func(all, own int) bool) *permit {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	expired := func(p *permit) bool { return now.Sub(p.at) > time.Second }
	t.permits = slices.DeleteFunc(t.permits, func(p *permit) bool { return p.ended && expired(p) })
	var all, own int
	for _, p := range t.permits {
		if expired(p) {
			continue
		}
		if all++; p.share == s {
			own++
		}
	}
	if !hasRoom(all, own) {
		return nil
	}
	p := &permit{traffic: t, share: s, at: now}
	t.permits = append(t.permits, p)
	return p
}

func (t *traffic) forget() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.permits = slices.DeleteFunc(t.permits, func(p *permit) bool { return p.ended })
}

// leave must be called once for each permit. Room that was not used is free at once.
func (p *permit) leave(used bool) {
	p.traffic.mu.Lock()
	defer p.traffic.mu.Unlock()
	p.ended, p.at = true, time.Time{}
	if used {
		p.at = time.Now()
	}
}

const (
	// After so many chats have begun to fail with no success in between, Telegram
	// is taken to be down, and calls are tried only once in each probeEvery.
	outageChats = 8
	probeEvery  = time.Second
)

// breaker is a circuit breaker, which keeps the sender from trying every chat
// while Telegram is down. Chats that have failed and chats that have not are
// probed separately, so that a few broken chats cannot pass for an outage.
type breaker struct {
	failingChats int
	// These are the times of the next probes.
	failingAt, healthyAt time.Time
}

func (b *breaker) nextProbe(failing bool) *time.Time {
	if failing {
		return &b.failingAt
	}
	return &b.healthyAt
}

func (b *breaker) allows(now time.Time, failing bool) bool {
	return b.failingChats < outageChats || !now.Before(*b.nextProbe(failing))
}

func (b *breaker) started(now time.Time, failing bool) {
	if b.failingChats >= outageChats {
		*b.nextProbe(failing) = now.Add(probeEvery)
	}
}
