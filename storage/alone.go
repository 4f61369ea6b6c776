package storage

import (
	"context"
	"errors"
	"fmt"
	"time"

	"slovoboy/internal/ctxtime"
)

// ErrInUse says that work which needs the database alone has found a bot running on it.
var ErrInUse = errors.New("a bot is running on this database")

const (
	watchEvery = 100 * time.Millisecond
	// takeoverTime is long enough for a waiting process to take a free lease. In the
	// releases of formats 1 and 2 only the leader holds one, so that is how the others show.
	takeoverTime = 3 * claimEvery
)

// leaseEnds has the end of each lease, in Unix milliseconds, by its name.
type leaseEnds map[string]int64

func readLeases(ctx context.Context, tx *Tx) (leaseEnds, error) {
	leases := leaseEnds{}
	err := tx.query(ctx, `SELECT name, CAST(ends_at AS BIGINT) FROM leases`, func(r row) error {
		var (
			name string
			ends int64
		)
		err := r.Scan(&name, &ends)
		leases[name] = ends
		return err
	})
	return leases, failed("look for running processes", err)
}

// renewedSince reports whether any lease was taken or renewed after the earlier look.
func (leases leaseEnds) renewedSince(earlier leaseEnds) bool {
	for name, ends := range leases {
		if was, known := earlier[name]; !known || was != ends {
			return true
		}
	}
	return false
}

// runOut returns when the leases, first seen at that time, will all have run out. Another
// machine's clock wrote them, so each gets time for one renewal, and at most a lease's length.
func (leases leaseEnds) runOut(seen time.Time) time.Time {
	var left time.Duration
	for _, ends := range leases {
		left = max(left, renewEvery, time.UnixMilli(ends).Sub(seen))
	}
	return seen.Add(min(left, leaseLength))
}

// watchLeases returns ErrInUse as soon as a lease is taken or renewed. Otherwise it
// waits until they have all run out or gone, and for the grace after that, and
// returns those that killed processes have left.
func (db *DB) watchLeases(ctx context.Context, grace time.Duration) (leaseEnds, error) {
	var (
		last  leaseEnds
		until time.Time
	)
	for {
		now := time.Now()
		leases, err := Read(ctx, db, readLeases)
		switch {
		case err != nil:
			return nil, err
		case last != nil && leases.renewedSince(last):
			return nil, ErrInUse
		case last == nil || len(leases) < len(last):
			last, until = leases, leases.runOut(now).Add(grace)
		}
		if !now.Before(until) {
			return last, nil
		}
		if !ctxtime.Sleep(ctx, watchEvery) {
			return nil, ctx.Err()
		}
	}
}

// refuseOlderBots fails with ErrInUse if the schema is older than the target, and a
// process runs on it.
func (db *DB) refuseOlderBots(ctx context.Context, target int64) error {
	if db.version == 0 || db.version >= target {
		return nil
	}
	_, inUse := db.watchLeases(ctx, takeoverTime)
	if inUse != nil && !errors.Is(inUse, ErrInUse) {
		return inUse
	}
	// The process may be one of this release, which has upgraded the schema meanwhile.
	if err := db.loadVersion(ctx); err != nil || inUse == nil || db.version >= target {
		return err
	}
	return fmt.Errorf("%w, and it is of an earlier release, whose tables this one must upgrade; "+
		"stop every process of the earlier release first", ErrInUse)
}

// keepBotsOut makes any process that starts wait for the end of the transaction. It
// returns ErrInUse if one has come since watchLeases returned those leases.
func (tx *Tx) keepBotsOut(ctx context.Context, watched leaseEnds) error {
	if _, ok := tx.db.engine.(*postgres); ok { // On SQLite a writer has locked everything.
		if _, err := tx.exec(ctx, `LOCK TABLE leases IN EXCLUSIVE MODE`); err != nil {
			return failed("lock the leases", err)
		}
	}
	leases, err := readLeases(ctx, tx)
	if err == nil && leases.renewedSince(watched) {
		return ErrInUse
	}
	return err
}
