package outbox

import (
	"cmp"
	"slices"
	"time"

	"slovoboy/storage"
)

// choose returns the attempts that the limits allow now. Cards' edits and
// unprompted posts first get the calls that are reserved for them. The rest go to
// replies, then to unprompted posts, then to cards with news, then to other cards.
func (s *sender) choose() (attempts []*attempt) {
	if len(s.unrecorded) > 0 {
		return nil
	}
	if s.config.Unlimited != nil && s.config.Unlimited() {
		s.forgetCalls()
	}
	now := time.Now()
	asked, unprompted := s.readyUrgent(now)
	cards := slices.Concat(s.news.chats, s.cards.chats)

	start := func(chats []*chatState, lane storage.Lane, share share, enter func(share) *permit) {
		for _, c := range chats {
			if !c.ready(now, lane) || !s.breaker.allows(now, c.backoff > 0) {
				continue
			}
			permit := enter(share)
			if permit == nil {
				return
			}
			s.breaker.started(now, c.backoff > 0)
			c.busy = true
			attempts = append(attempts, &attempt{Outbox: s.Outbox, chat: c.id, lane: lane, state: c, permit: permit})
		}
	}
	start(cards, storage.CardEdits, cardEditShare, s.traffic.enterReserved)
	start(unprompted, storage.Urgent, unpromptedShare, s.traffic.enterReserved)
	start(asked, storage.Urgent, replyShare, s.traffic.enter)
	start(unprompted, storage.Urgent, unpromptedShare, s.traffic.enter)
	start(cards, storage.CardEdits, cardEditShare, s.traffic.enter)
	return attempts
}

// readyUrgent returns the chats whose urgent entries may go now, in the order in
// which to serve them. Chats without a backlog lead, so that no number of flooded
// chats holds up a quiet one; among equals, the one that was served longest ago.
func (s *sender) readyUrgent(now time.Time) (asked, unprompted []*chatState) {
	for _, c := range s.urgent {
		switch {
		case !c.ready(now, storage.Urgent):
		case c.asked:
			asked = append(asked, c)
		default:
			unprompted = append(unprompted, c)
		}
	}
	for _, chats := range [][]*chatState{asked, unprompted} {
		slices.SortStableFunc(chats, func(a, b *chatState) int {
			return cmp.Or(cmp.Compare(a.rank(), b.rank()), a.served.Compare(b.served))
		})
	}
	if len(s.urgent) > maxUrgent {
		asked, unprompted = asked[:min(len(asked), maxUrgent/4)], unprompted[:min(len(unprompted), maxUrgent/4)]
		s.unlist(func(*chatState) bool { return true })
		s.urgent = slices.Concat(asked, unprompted)
		for _, c := range s.urgent {
			c.listed = true
		}
	}
	return asked, unprompted
}

// rank is lowest for a quiet chat, and highest for one whose calls fail.
func (c *chatState) rank() int {
	switch {
	case c.backoff > 0:
		return 2
	case c.backlog:
		return 1
	default:
		return 0
	}
}

// finish takes a chat back from its attempt.
func (s *sender) finish(a *attempt) {
	c := a.state
	c.busy = false
	if a.unrecorded != nil {
		s.unrecorded = append(s.unrecorded, a.unrecorded)
	}
	isThis := func(other *chatState) bool { return other == c }
	switch {
	case a.lane == storage.CardEdits:
		s.news.chats, s.cards.chats = slices.DeleteFunc(s.news.chats, isThis), slices.DeleteFunc(s.cards.chats, isThis)
	case a.more && a.entry == nil: // Its askers have had their part of the minute.
		c.turnsAt = time.Now().Add(lookEvery)
	default:
		if c.backlog = a.more; !a.more && a.refusal == nil {
			s.unlist(isThis)
		}
	}
	switch {
	case !a.called:
	case !a.unavailable():
		s.breaker.failingChats = 0
	case c.backoff == firstBackoff:
		s.breaker.failingChats++
	}
}
