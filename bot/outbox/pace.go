package outbox

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A call may start only while fewer than its share have been made, in all
// chats, in the last second. The gaps between the shares keep room for replies.
const (
	replyShare     = 29
	ephemeralShare = 26
	unaskedShare   = 24
	cardEditShare  = 22
)

const (
	chatBurst = 4
	// A group takes groupLimit calls in a minute. Its card is edited only while
	// fewer than groupCardLimit have been made.
	groupLimit     = 20
	groupCardLimit = 12
	cardRest       = 10 * time.Second

	firstBackoff = 500 * time.Millisecond
	lastBackoff  = 15 * time.Second
)

// history holds the times at which calls ended. Telegram counts a call at some
// moment before its end, so a limit kept by these times holds by its clock too.
type history []time.Time

// since forgets the calls that ended before start, and counts the rest.
func (h *history) since(start time.Time) int {
	*h = slices.DeleteFunc(*h, func(t time.Time) bool { return t.Before(start) })
	return len(*h)
}

// traffic counts this process's calls to all chats.
type traffic struct {
	mu       sync.Mutex
	inFlight int
	ended    history
}

// enter makes room for a call, unless its share is used up.
func (t *traffic) enter(share int) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.inFlight+t.ended.since(time.Now().Add(-time.Second)) >= share {
		return false
	}
	t.inFlight++
	return true
}

// leave follows each enter that succeeded. Unused room is free at once.
func (t *traffic) leave(used bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.inFlight--
	if used {
		t.ended = append(t.ended, time.Now())
	}
}

// pace says when one chat may be called.
type pace struct {
	group  bool
	bucket *rate.Limiter
	ended  history
	// served is when the last call ended.
	served time.Time
	// cardAt is the earliest time to edit the card.
	cardAt time.Time
	// retryAt ends a wait of the length backoff, which is zero while all is well.
	retryAt time.Time
	backoff time.Duration
}

func newPace(group bool) pace {
	return pace{group: group, bucket: rate.NewLimiter(rate.Every(time.Second), chatBurst)}
}

func (p *pace) allows(now time.Time, cardEdit bool) bool {
	limit, tokens := groupLimit, 1.0
	if cardEdit {
		// The spare token is for a reply that comes just after.
		limit, tokens = groupCardLimit, 2
	}
	switch {
	case now.Before(p.retryAt), cardEdit && now.Before(p.cardAt):
		return false
	case p.group && p.ended.since(now.Add(-time.Minute)) >= limit:
		return false
	}
	return p.bucket.TokensAt(now) >= tokens
}

// called counts a call, whatever came of it.
func (p *pace) called(start, end time.Time) {
	p.bucket.ReserveN(start, 1)
	p.served = end
	if p.group {
		p.ended = append(p.ended, end)
	}
}

func (p *pace) backOff(now time.Time) {
	p.backoff = min(max(2*p.backoff, firstBackoff), lastBackoff)
	p.retryAt = now.Add(p.backoff)
}

const (
	// After so many chats have begun to fail with no success in between, the fault
	// is Telegram's, and only one call is tried in each probeEvery.
	outageChats = 8
	probeEvery  = 500 * time.Millisecond
)

// breaker keeps the sender from trying every chat while Telegram is down.
type breaker struct {
	failingChats int
	probeAt      time.Time
}

func (b *breaker) allows(now time.Time) bool {
	return b.failingChats < outageChats || !now.Before(b.probeAt)
}

func (b *breaker) started(now time.Time) { b.probeAt = now.Add(probeEvery) }
