package outbox

import (
	"context"
	"maps"
	"slices"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/storage"
)

const (
	// lookEvery is how soon another process's letters are found.
	lookEvery = 250 * time.Millisecond
	// tryEvery is how soon a known letter goes once the limits allow it.
	tryEvery = 50 * time.Millisecond
	// breather lets a storm of wake-ups cost one look.
	breather = 5 * time.Millisecond
	// chatMemory is how long an idle chat's state is kept. It outlasts every limit.
	chatMemory = 10 * time.Minute
)

// sender is the state of Run, which alone touches it. It is kept from one Run
// to the next, so that losing the lease forgets no limit and no delivery.
type sender struct {
	*Outbox
	chats   map[chat.ID]*chatState
	breaker breaker
	// urgent and cards are the chats that had letters at the last look.
	urgent, cards []storage.WaitingChat
	// unrecorded is what has happened but is not in the database yet. No letter
	// is read meanwhile, since it could be one that was sent.
	unrecorded []record
	sweptAt    time.Time
	troubled   bool
}

// record writes down what came of a letter. It may be run more than once.
type record func(context.Context, *storage.Tx) error

// chatState belongs to the chat's trip while busy is set.
type chatState struct {
	busy    bool
	touched time.Time
	pace
	detour detour
	// lostAt is when the game was last told that the chat has no card.
	lostAt time.Time
	// failedDraws counts the attempts in a row to draw the card.
	failedDraws int
}

// Run sends the queued letters until ctx ends, finishes the calls under way and
// returns nil. It waits out the database and Telegram; its only error is the
// *chat.Refusal of a token that is not accepted. Of all the processes on one
// database, only one may run it at a time.
func (o *Outbox) Run(ctx context.Context) error {
	s := &o.sender
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	calls, endCalls := outlive(ctx, shutdownGrace)
	defer endCalls()
	records, endRecords := outlive(calls, time.Second)
	defer endRecords()

	done := make(chan *trip, replyShare)
	running := 0
	var fatal error
	finish := func(t *trip) {
		running--
		if s.finish(t); t.refused(chat.Unauthorized) {
			fatal = t.refusal
			stop()
		}
	}

	var lookedAt time.Time
	for woken := true; ctx.Err() == nil; {
		if due := time.Since(lookedAt) >= lookEvery; due || woken && !s.troubled {
			if s.look(ctx, due); due {
				lookedAt = time.Now()
			}
		}
		for _, t := range s.choose() {
			running++
			go func() {
				t.run(calls, records)
				done <- t
			}()
		}

		wait := lookEvery - time.Since(lookedAt)
		if len(s.urgent)+len(s.cards) > 0 {
			wait = min(wait, tryEvery)
		}
		sleep(ctx, breather)
		woken = true
		select {
		case <-ctx.Done():
		case <-o.wake:
		case t := <-done:
			finish(t)
		case <-time.After(wait - breather):
			woken = false
		}
		for len(done) > 0 {
			finish(<-done)
			woken = true
		}
	}

	for running > 0 {
		finish(<-done)
	}
	if err := s.catchUp(records); err != nil {
		o.config.Log.Warn().Err(err).Int("letters", len(s.unrecorded)).
			Msg("stopped with deliveries that the database does not know of; another process may repeat them")
	}
	return fatal
}

// look finds the chats that have letters. Card edits are in no hurry, and are
// looked for only if all is set.
func (s *sender) look(ctx context.Context, all bool) {
	err := s.catchUp(ctx)
	limited, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	if err == nil {
		s.urgent, err = s.config.DB.WaitingChats(limited, storage.Urgent, time.Now())
	}
	if err == nil && all {
		s.cards, err = s.config.DB.WaitingChats(limited, storage.CardEdits, time.Now())
	}
	if err != nil {
		s.urgent, s.cards = nil, nil
	}
	switch {
	case ctx.Err() != nil:
		return
	case err != nil && !s.troubled:
		s.config.Log.Warn().Err(err).Msg("the sender is waiting for the database")
	case err == nil && s.troubled:
		s.config.Log.Info().Msg("the sender has the database again")
	}
	s.troubled = err != nil

	if time.Since(s.sweptAt) > chatMemory {
		s.sweptAt = time.Now()
		maps.DeleteFunc(s.chats, func(_ chat.ID, c *chatState) bool {
			return !c.busy && time.Since(c.touched) > chatMemory
		})
	}
}

func (s *sender) catchUp(ctx context.Context) error {
	for len(s.unrecorded) > 0 {
		if err := s.write(ctx, s.unrecorded[0]); err != nil {
			return err
		}
		s.unrecorded = s.unrecorded[1:]
	}
	return nil
}

func (o *Outbox) write(ctx context.Context, r record) error {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	return o.config.DB.Update(ctx, func(tx *storage.Tx) error { return r(ctx, tx) })
}

// choose returns the trips that the limits allow now. Replies come first,
// then other new posts, then card edits. Among replies, the chat that was served
// longest ago leads, so that no number of flooded chats holds up a quiet one.
func (s *sender) choose() (trips []*trip) {
	if len(s.unrecorded) > 0 {
		return nil
	}
	now := time.Now()
	var asked, unasked, cards []*trip
	for _, w := range s.urgent {
		switch t := s.tripFor(chat.ID(w.Chat), storage.Urgent, now); {
		case t == nil:
		case w.Asked:
			asked = append(asked, t)
		default:
			unasked = append(unasked, t)
		}
	}
	slices.SortStableFunc(asked, func(a, b *trip) int { return a.state.served.Compare(b.state.served) })
	for _, w := range s.cards {
		if t := s.tripFor(chat.ID(w.Chat), storage.CardEdits, now); t != nil {
			if cards = append(cards, t); len(cards) == cardEditShare {
				break
			}
		}
	}

	admit := func(candidates []*trip, share int) {
		for _, t := range candidates {
			if t.state.busy {
				continue
			}
			if !s.breaker.allows(now) || !s.traffic.enter(share) {
				return
			}
			s.breaker.started(now)
			t.state.busy = true
			trips = append(trips, t)
		}
	}
	admit(asked, replyShare)
	admit(unasked, unaskedShare)
	admit(cards, cardEditShare)
	return trips
}

// tripFor returns nil if the chat may not be called now.
func (s *sender) tripFor(id chat.ID, lane storage.Lane, now time.Time) *trip {
	state := s.chats[id]
	if state == nil {
		state = &chatState{pace: newPace(!id.Private())}
		s.chats[id] = state
	}
	state.touched = now
	if state.busy || !state.allows(now, lane == storage.CardEdits) {
		return nil
	}
	return &trip{Outbox: s.Outbox, chat: id, lane: lane, state: state}
}

// finish takes a chat back from its trip.
func (s *sender) finish(t *trip) {
	t.state.busy = false
	if t.unrecorded != nil {
		s.unrecorded = append(s.unrecorded, t.unrecorded)
	}
	if t.lane == storage.CardEdits {
		s.cards = slices.DeleteFunc(s.cards, func(w storage.WaitingChat) bool { return chat.ID(w.Chat) == t.chat })
	}
	switch {
	case !t.called:
	case !t.unavailable():
		s.breaker.failingChats = 0
	case t.state.backoff == firstBackoff:
		s.breaker.failingChats++
	}
}
