package storage_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// candidate is a process that wants to lead.
type candidate struct {
	leading atomic.Bool
	// stop returns what Lead returned.
	stop func() error
}

func stand(t *testing.T, db *storage.DB) *candidate {
	ctx, cancel := context.WithCancel(t.Context())
	result := make(chan error, 1)
	c := &candidate{stop: func() error {
		cancel()
		return <-result
	}}
	go func() {
		result <- storage.Lead(ctx, db, "sender", zerolog.Nop(), func(ctx context.Context) error {
			c.leading.Store(true)
			defer c.leading.Store(false)
			<-ctx.Done()
			return ctx.Err()
		})
	}()
	synctest.Wait()
	return c
}

func (c *candidate) expect(t *testing.T, after time.Duration, leading bool) {
	t.Helper()
	time.Sleep(after)
	synctest.Wait()
	if c.leading.Load() != leading {
		t.Errorf("leading is %v, want %v", !leading, leading)
	}
}

func eachOnFakeClock(t *testing.T, f func(*testing.T, *storage.DB)) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		synctest.Test(t, func(t *testing.T) { f(t, storagetest.Open(t, dsn)) })
	})
}

func TestOneLeadsAndHandsOver(t *testing.T) {
	eachOnFakeClock(t, func(t *testing.T, db *storage.DB) {
		mustExec(t, db, `INSERT INTO leases VALUES ('sender', 'killed', $1)`, time.Now().Add(8*time.Second).UnixMilli())
		first := stand(t, db)
		first.expect(t, 7*time.Second, false)
		first.expect(t, 2*time.Second, true)
		second := stand(t, db)
		second.expect(t, 20*time.Second, false)
		first.expect(t, 0, true)
		err := first.stop()
		second.expect(t, time.Second, true)
		if err = errors.Join(err, second.stop()); err != nil {
			t.Error(err)
		}
	})
}

func TestALeaseFromAFastClockLastsOnlyWhileItIsRenewed(t *testing.T) {
	eachOnFakeClock(t, func(t *testing.T, db *storage.DB) {
		mustExec(t, db, `INSERT INTO leases VALUES ('sender', 'fast', $1)`, time.Now().Add(time.Hour).UnixMilli())
		c := stand(t, db)
		for range 3 {
			c.expect(t, 5*time.Second, false)
			mustExec(t, db, `UPDATE leases SET ends_at = ends_at + 5000`)
		}
		c.expect(t, 10*time.Second, true)
		if err := c.stop(); err != nil {
			t.Error(err)
		}
	})
}

func TestLeaderSurvivesAnOutage(t *testing.T) {
	eachOnFakeClock(t, func(t *testing.T, db *storage.DB) {
		c := stand(t, db)
		mustExec(t, db, `ALTER TABLE leases RENAME TO away`)
		c.expect(t, 5*time.Second, true)
		c.expect(t, 2500*time.Millisecond, false)
		mustExec(t, db, `ALTER TABLE away RENAME TO leases`)
		c.expect(t, time.Second, true)

		mustExec(t, db, `UPDATE leases SET holder = 'another'`)
		c.expect(t, 2*time.Second, false)
		if err := c.stop(); err != nil {
			t.Error(err)
		}
	})
}

func TestLeadEndsWithItsWork(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		want := errors.New("bad token")
		err := storage.Lead(t.Context(), db, "sender", zerolog.Nop(), func(context.Context) error { return want })
		if held := countRows(t, db, "leases"); !errors.Is(err, want) || held != 0 {
			t.Errorf("got %v and %d leases, want the work's error and none", err, held)
		}
	})
}
