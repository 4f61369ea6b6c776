package outbox

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"slovoboy/game"
	"slovoboy/storage"
)

const (
	// Any chat takes chatBurst calls at once, and then one a second.
	chatBurst = 4

	// A group takes groupLimit calls in a minute. Each call that a person has had
	// in that minute lowers the limit for them by one, down to busyAskerLimit, so
	// the last calls are kept for those who have asked for little.
	groupLimit     = 20
	busyAskerLimit = 12

	// The edits of [storage.LiveAsker] are spread so as to keep a group's calls within
	// liveLimit. After liveOverdue one may take any call that is left.
	liveLimit   = 18
	liveOverdue = 5 * time.Second

	// A card is edited at most once in cardRest, and in a group only while fewer
	// than cardLimit calls have been made in the last minute. After cardOverdue it
	// has the higher overdueCardLimit, so that a flood slows it but cannot stop it.
	cardRest         = 10 * time.Second
	cardLimit        = 12
	cardOverdue      = 20 * time.Second
	overdueCardLimit = 18

	firstBackoff = 500 * time.Millisecond
	lastBackoff  = 15 * time.Second
)

// pastCall is a call to a group. Telegram counts a call at some moment before
// its end, so a limit that is kept by the ends holds by Telegram's clock too.
type pastCall struct {
	ended time.Time
	asker game.UserID
}

// editsAsker stands for the asker of cards' edits, which use up nobody's turn.
const editsAsker game.UserID = -1

// pace says when one chat may be called.
type pace struct {
	group  bool
	bucket *rate.Limiter
	recent []pastCall
	// served is when the last call ended, cardServed the last for the card, and
	// liveServed the last live edit.
	served, cardServed, liveServed time.Time
	// cardAt is the earliest time to edit the card.
	cardAt time.Time
	// retryAt is the earliest time for any call. After a failure it is backoff
	// ahead, and backoff is zero while all is well.
	retryAt time.Time
	backoff time.Duration
}

func newPace(group bool) pace {
	return pace{group: group, bucket: rate.NewLimiter(rate.Every(time.Second), chatBurst)}
}

// allows reports whether the chat may be called for an entry of that lane.
func (p *pace) allows(now time.Time, lane storage.Lane) bool {
	limit, tokens := groupLimit, 1.0
	switch {
	case now.Before(p.retryAt):
		return false
	case lane == storage.Urgent:
	case now.Before(p.cardAt):
		return false
	case now.Sub(p.cardServed) >= cardOverdue:
		limit = overdueCardLimit
	default:
		limit, tokens = cardLimit, 2 // The spare token is for a reply that comes just after.
	}
	p.recent = slices.DeleteFunc(p.recent, func(c pastCall) bool { return now.Sub(c.ended) > time.Minute })
	return len(p.recent) < limit && p.bucket.TokensAt(now) >= tokens
}

// nextTurn picks the asker who has had the fewest of the group's recent calls,
// and among equals the first. It returns false if that asker must wait.
func (p *pace) nextTurn(now time.Time, turns []storage.Turn) (storage.Turn, bool) {
	if !p.allowsLive(now) {
		turns = slices.DeleteFunc(slices.Clone(turns), func(turn storage.Turn) bool { return turn.Asker == storage.LiveAsker })
	}
	if len(turns) == 0 {
		return storage.Turn{}, false
	}
	had := map[game.UserID]int{}
	for _, c := range p.recent {
		had[c.asker]++
	}
	turn := slices.MinFunc(turns, func(a, b storage.Turn) int { return had[a.Asker] - had[b.Asker] })
	return turn, turn.Asker == storage.LiveAsker || len(p.recent) < max(groupLimit-had[turn.Asker], busyAskerLimit)
}

// allowsLive reports whether a live edit may go now. It may if such edits could go on
// at this distance from each other, and never have to wait for the minute to pass.
func (p *pace) allowsLive(now time.Time) bool {
	free, gap := liveLimit-len(p.recent), now.Sub(p.liveServed)
	if gap >= liveOverdue {
		return len(p.recent) < groupLimit
	}
	if free <= 0 {
		return false
	}
	for i, c := range p.recent { // The edit that follows this one by free+i gaps needs the place of call i.
		if now.Add(time.Duration(free+i) * gap).Before(c.ended.Add(time.Minute)) {
			return false
		}
	}
	return true
}

// called counts a call, whatever came of it.
func (p *pace) called(entry *storage.Delivery, start, end time.Time) {
	p.bucket.ReserveN(start, 1)
	p.served = end
	if entry.Class == storage.Card {
		p.cardServed, p.cardAt = end, end.Add(cardRest)
	}
	if entry.Asker == storage.LiveAsker {
		p.liveServed = end
	}
	if !p.group {
		return
	}
	call := pastCall{ended: end, asker: entry.Asker}
	if entry.Lane() == storage.CardEdits {
		call.asker = editsAsker
	}
	p.recent = append(p.recent, call)
}

func (p *pace) backOff(now time.Time) {
	p.backoff = min(max(2*p.backoff, firstBackoff), lastBackoff)
	p.retryAt = now.Add(p.backoff)
}
