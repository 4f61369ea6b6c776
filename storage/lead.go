package storage

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/internal/ctxtime"
)

const (
	leaseLength = 8 * time.Second
	renewEvery  = 2 * time.Second
	claimEvery  = 500 * time.Millisecond
	// leaseMargin is how long before its lease ends a leader is told to stop. It
	// also covers the difference between the clocks of two machines.
	leaseMargin = time.Second
)

var errLeadLost = errors.New("the lease could not be renewed")

// Lead runs work while this process holds the named lease, which one process
// holds at a time. If the lease is lost, as in a database outage, work's context
// is cancelled, and work is run again once the lease is regained.
//
// Lead returns what work returns of its own accord, or nil once ctx has ended
// and work has stopped. It then frees the lease for the next process.
func Lead(ctx context.Context, db *DB, name string, log zerolog.Logger, work func(context.Context) error) error {
	l := &leader{db: db, name: name, holder: rand.Text(), log: log.With().Str("lease", name).Logger()}
	defer l.release(ctx)
	for {
		ends, ok := l.await(ctx)
		if !ok {
			return nil
		}
		if err := l.serve(ctx, ends, work); !errors.Is(err, errLeadLost) {
			return err
		}
		l.log.Warn().Msg("lost the lease; waiting to take it again")
	}
}

type leader struct {
	db           *DB
	name, holder string
	log          zerolog.Logger
	// watched is the end of another process's lease as it was last read, and
	// watchedSince is when that value was first read.
	watched      int64
	watchedSince time.Time
}

// await takes the lease and returns its end, or false if ctx ended first.
func (l *leader) await(ctx context.Context) (time.Time, bool) {
	for told := false; ctx.Err() == nil; told = true {
		ends, held, err := l.claim(ctx)
		if held {
			l.log.Info().Msg("took the lease")
			return ends, true
		}
		if err == nil {
			err = l.freeIfAbandoned(ctx)
		}
		if !told && ctx.Err() == nil {
			l.log.Info().Err(err).Msg("waiting for the lease")
		}
		ctxtime.Sleep(ctx, claimEvery)
	}
	return time.Time{}, false
}

// freeIfAbandoned deletes a lease that nobody has renewed for a lease's length,
// however far ahead it ends. So a lease that a fast clock wrote holds up the next
// process no longer than any other, and a live leader is never disturbed.
func (l *leader) freeIfAbandoned(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, leaseLength/2)
	defer cancel()
	var ends int64
	err := l.db.queryRow(ctx, `SELECT CAST(ends_at AS BIGINT) FROM leases WHERE name = $1`, l.name).Scan(&ends)
	switch {
	case err != nil:
		return ignoreAbsence(err)
	case ends != l.watched || l.watchedSince.IsZero():
		l.watched, l.watchedSince = ends, time.Now()
	case time.Since(l.watchedSince) >= leaseLength:
		_, err = l.db.exec(ctx, `DELETE FROM leases WHERE name = $1 AND CAST(ends_at AS BIGINT) = $2`, l.name, ends)
	}
	return err
}

// serve runs work for one term. The lease is renewed until work has returned,
// so that a leader that is shutting down can finish what it began.
func (l *leader) serve(ctx context.Context, ends time.Time, work func(context.Context) error) error {
	term, endTerm := context.WithCancelCause(ctx)
	defer endTerm(nil)
	renewing, stop := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		l.renew(renewing, ends)
		endTerm(errLeadLost)
	}()
	defer func() {
		stop()
		<-stopped
	}()

	err := work(term)
	switch {
	case ctx.Err() != nil && errors.Is(err, ctx.Err()):
		return nil
	case ctx.Err() == nil && term.Err() != nil:
		return errLeadLost
	}
	return err
}

// renew returns when the lease is lost or about to end, or when ctx ends.
func (l *leader) renew(ctx context.Context, ends time.Time) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	expiry := time.AfterFunc(time.Until(ends)-leaseMargin, cancel)
	defer expiry.Stop()
	for ctxtime.Sleep(ctx, renewEvery) {
		switch ends, held, err := l.claim(ctx); {
		case held:
			expiry.Reset(time.Until(ends) - leaseMargin)
		case err == nil:
			return
		}
	}
}

// claim takes or renews the lease, unless another process holds it.
func (l *leader) claim(ctx context.Context) (ends time.Time, held bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, leaseLength/2)
	defer cancel()
	now := time.Now()
	ends = now.Add(leaseLength)
	n, err := l.db.exec(ctx, `
		INSERT INTO leases AS l (name, holder, ends_at) VALUES ($1, $2, $3)
		ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, ends_at = excluded.ends_at
		WHERE l.holder = excluded.holder OR l.ends_at <= $4`, l.name, l.holder, ends.UnixMilli(), now.UnixMilli())
	return ends, err == nil && n == 1, err
}

func (l *leader) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if _, err := l.db.exec(ctx, `DELETE FROM leases WHERE name = $1 AND holder = $2`, l.name, l.holder); err != nil {
		l.log.Debug().Err(err).Msg("the lease is left to run out")
	}
}
