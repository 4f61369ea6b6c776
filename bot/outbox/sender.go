package outbox

import (
	"context"
	"maps"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/internal/ctxtime"
	"slovoboy/storage"
)

const (
	// lookEvery is how soon another process's entries are found.
	lookEvery = 250 * time.Millisecond
	// tryEvery is how soon a known entry goes once the limits allow it.
	tryEvery = 50 * time.Millisecond
	// debounce is the least time between looks, so that many wake-ups share one.
	debounce = 5 * time.Millisecond
	// clockCheckEvery is how soon the times that a fast clock wrote are corrected.
	clockCheckEvery = time.Second
	// chatMemory is how long an idle chat's state is kept. It outlasts every limit.
	chatMemory = 10 * time.Minute
)

// sender is the state of Run, which alone touches it. It is kept from one Run
// to the next, so that losing the lease forgets no limit and no delivery.
type sender struct {
	*Outbox
	chats   map[chat.ID]*chatState
	breaker breaker
	// urgent holds the chats that are known to have urgent entries, and urgentFrom
	// is where the search for more goes on.
	urgent     []*chatState
	urgentFrom storage.Cursor
	// news holds the cards with news, and cards those with or without.
	news, cards cardQueue
	// unrecorded is what has happened but is not in the database yet. No entry
	// is read meanwhile, since it could be one that was sent.
	unrecorded                             []record
	sweptAt, clockCheckedAt, clockWarnedAt time.Time
	// databaseDown says that the last look failed.
	databaseDown bool
}

// record writes down what came of an entry. It may be run more than once.
type record func(context.Context, *storage.Tx) error

// inOrder is the record that runs several, and passes over those that are nil. A job must
// come before an entry, as workers lock their rows in that order, or the two could deadlock.
func inOrder(records ...record) record {
	return func(ctx context.Context, tx *storage.Tx) (err error) {
		for _, r := range records {
			if r != nil && err == nil {
				err = r(ctx, tx)
			}
		}
		return err
	}
}

func scheduling(jobs ...storage.Job) record {
	return func(ctx context.Context, tx *storage.Tx) error { return tx.Schedule(ctx, jobs) }
}

// Run sends the queued entries until ctx ends, finishes the calls under way and
// returns nil. It waits out the database and Telegram; its only error is the
// *chat.APIError of a token that is not accepted. Of all the processes on one
// database, only one may run it at a time.
func (o *Outbox) Run(ctx context.Context) error {
	s := &o.sender
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	calls, endCalls := ctxtime.Outlive(ctx, shutdownGrace)
	defer endCalls()
	records, endRecords := ctxtime.Outlive(calls, time.Second)
	defer endRecords()

	done := make(chan *attempt, callsPerSecond)
	running := 0
	var fatal error
	finish := func(a *attempt) {
		running--
		if s.finish(a); a.refused(chat.Unauthorized) {
			fatal = a.refusal
			stop()
		}
	}

	var lookedAt time.Time
	for woken := true; ctx.Err() == nil; {
		if due := time.Since(lookedAt) >= lookEvery; due || woken && !s.databaseDown {
			if s.look(ctx, due); due {
				lookedAt = time.Now()
			}
		}
		for _, a := range s.choose() {
			running++
			go func() {
				a.run(calls, records)
				done <- a
			}()
		}

		wait := lookEvery - time.Since(lookedAt)
		if len(s.urgent)+len(s.news.chats)+len(s.cards.chats) > 0 {
			wait = min(wait, tryEvery)
		}
		ctxtime.Sleep(ctx, debounce)
		woken = true
		select {
		case <-ctx.Done():
		case <-o.wake:
		case a := <-done:
			finish(a)
		case <-time.After(wait - debounce):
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
		o.config.Log.Warn().Err(err).Int("entries", len(s.unrecorded)).
			Msg("stopped with deliveries that the database does not know of; another process may repeat them")
	}
	return fatal
}

// look finds the chats that have entries. Card edits are in no hurry, and are
// looked for only if all is set.
func (s *sender) look(ctx context.Context, all bool) {
	err := s.catchUp(ctx)
	if err == nil {
		err = s.find(ctx, all)
	}
	if err != nil {
		s.unlist(func(*chatState) bool { return true })
		s.news.chats, s.cards.chats = nil, nil
	}
	switch {
	case ctx.Err() != nil:
		return
	case err != nil && !s.databaseDown:
		s.config.Log.Warn().Err(err).Msg("the sender is waiting for the database")
	case err == nil && s.databaseDown:
		s.config.Log.Info().Msg("the sender has the database again")
	}
	s.databaseDown = err != nil

	if time.Since(s.sweptAt) > chatMemory {
		s.sweptAt = time.Now()
		maps.DeleteFunc(s.chats, func(_ chat.ID, c *chatState) bool {
			return !c.busy && !c.listed && time.Since(c.touched) > chatMemory
		})
	}
}

func (s *sender) find(ctx context.Context, all bool) error {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	now := time.Now()
	if err := s.findUrgent(ctx, now); err != nil || !all {
		return err
	}
	if err := s.findCards(ctx, &s.news, now); err != nil {
		return err
	}
	if err := s.findCards(ctx, &s.cards, now); err != nil || now.Sub(s.clockCheckedAt) < clockCheckEvery {
		return err
	}
	s.clockCheckedAt = now
	corrected, err := s.config.DB.RewindOutbox(ctx, time.Now())
	if corrected && err == nil && now.Sub(s.clockWarnedAt) > chatMemory {
		s.clockWarnedAt = now
		s.config.Log.Warn().Msg("corrected times that a fast clock wrote into the outbox")
	}
	return err
}

// catchUp writes the outcomes that could not be written when they happened.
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
