package outbox_test

import (
	"database/sql"
	"strings"
	"testing"
	"time"
)

// rename breaks or mends the database from outside.
func (s *stage) rename(table, to string) {
	s.t.Helper()
	driver := "sqlite"
	if strings.HasPrefix(s.dsn, "postgres") {
		driver = "pgx"
	}
	db, err := sql.Open(driver, s.dsn)
	if err != nil {
		s.t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.ExecContext(s.t.Context(), "ALTER TABLE "+table+" RENAME TO "+to); err != nil {
		s.t.Fatal(err)
	}
}

func TestOutageRepeatsNoPost(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.set(func() { s.latency = time.Second })
		s.queue(reply(group, "a"), reply(group, "b"))
		stop := s.run()
		s.expect(moment, "send a")
		s.rename("outbox", "away")
		s.expect(5 * time.Second)

		// The lease runs out in a long outage, and is taken again.
		if err := stop(); err != nil {
			t.Error(err)
		}
		s.run()
		s.expect(time.Second)
		s.rename("away", "outbox")
		s.expect(3*time.Second, "send b")
		s.expectDepth(0)
	})
}

func TestShutdown(t *testing.T) {
	onStage(t, func(t *testing.T, s *stage) {
		s.queue(reply(group, "a"), reply(group, "b"))
		for _, step := range []struct {
			latency time.Duration
			call    string
		}{{2 * time.Second, "send a"}, {time.Hour, "send b"}} {
			s.set(func() { s.latency = step.latency })
			stop := s.run()
			s.pass(moment)
			began := time.Now()
			if err := stop(); err != nil || time.Since(began) > 4*time.Second {
				t.Errorf("got %v after %v", err, time.Since(began))
			}
			// The first call is finished and recorded; the second hangs and is kept.
			s.expect(0, step.call)
			s.expectDepth(1)
		}
	})
}
