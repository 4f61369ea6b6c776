package jobs

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// shift is a worker with a clock that stands still, and a Telegram that says
// of the bot's status whatever the test has it say.
type shift struct {
	Telegram // nil: a call that no test expects panics
	*Worker
	t      *testing.T
	now    time.Time
	status func(context.Context) (chat.Status, error)
	log    strings.Builder
}

func (s *shift) Status(ctx context.Context, _ chat.ID) (chat.Status, error) { return s.status(ctx) }
func (*shift) IsAdmin(context.Context, chat.ID, chat.UserID) (bool, error)  { return false, nil }
func (*shift) CheckPrivacy(context.Context) error                           { return nil }

func newShift(t *testing.T, db *storage.DB) *shift {
	s := &shift{t: t, now: time.Now()}
	s.Worker = New(Config{
		Telegram: s, Log: zerolog.New(zerolog.SyncWriter(&s.log)), Finished: func(string, error) {},
		Host: &command.Host{
			DB: db, Zone: time.UTC, Clock: func() time.Time { return s.now }, Committed: func(command.AfterCommit) {},
			Operators: []chat.UserID{onDuty},
			ReadsAll:  func() bool { return true },
			Catalogue: func(context.Context, *storage.Tx) (*game.Catalogue, error) { return new(game.Catalogue), nil },
		},
	})
	return s
}

const inspected game.ChatID = -7

func (s *shift) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *shift) leave(kind, payload string) {
	s.must(s.Host.DB.Update(s.t.Context(), func(tx *storage.Tx) error {
		return tx.Schedule(s.t.Context(), []storage.Job{{Key: kind, Kind: kind, Chat: inspected, Payload: payload, Due: s.now}})
	}))
}

// leaseAfter moves the clock on, and returns the job that is due then, or nil.
func (s *shift) leaseAfter(wait time.Duration) *storage.Lease {
	s.now = s.now.Add(wait)
	lease, err := s.Host.DB.LeaseJob(s.t.Context(), false, s.now, leaseLength)
	s.must(err)
	return lease
}

func (s *shift) storedStatus() (status chat.Status) {
	s.must(s.Host.DB.View(s.t.Context(), func(tx *storage.Tx) error {
		c, err := tx.Chat(s.t.Context(), inspected)
		if err == nil {
			status = chat.Status(c.Presence.Status)
		}
		return err
	}))
	return status
}

func TestAJobThatAlwaysFailsBacksOffAndIsGivenUp(t *testing.T) {
	for cause, job := range map[string]storage.Job{
		"knows no job": {Kind: "from a later release", Payload: "{}"},
		"damaged":      {Kind: command.JobInspect, Payload: "{"},
		"panic: a bug": {Kind: command.JobInspect, Payload: "{}"},
	} {
		s := newShift(t, storagetest.Open(t, storagetest.SQLite(t)))
		s.status = func(context.Context) (chat.Status, error) { panic("a bug") }
		s.leave(job.Kind, job.Payload)
		attempts := 0
		for lease := s.leaseAfter(0); lease != nil && attempts <= storage.MaxAttempts; lease = s.leaseAfter(time.Hour) {
			s.attempt(t.Context(), lease)
			if attempts++; s.leaseAfter(time.Duration(attempts)*time.Second-2*time.Millisecond) != nil {
				t.Fatalf("%s: tried again within %d s of attempt %[2]d", cause, attempts)
			}
		}
		if told := s.told(); !strings.Contains(told, "UPDATE jobs") {
			t.Errorf("%s: the operator was told %q", cause, told)
		}
		if logged := strings.Count(s.log.String(), cause); attempts != storage.MaxAttempts || logged != attempts {
			t.Errorf("%s: %d attempts and %d log lines, want %d of each", cause, attempts, logged, storage.MaxAttempts)
		}
	}
}

func TestAJobThatWasTakenOverCommitsNothing(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		s := newShift(t, db)
		s.status = func(context.Context) (chat.Status, error) { return chat.Admin, nil }
		s.leave(command.JobInspect, "{}")
		frozen, heir := s.leaseAfter(0), s.leaseAfter(leaseLength+time.Second)
		if err := s.perform(t.Context(), frozen); !errors.Is(err, storage.ErrLeaseLost) || s.storedStatus() != "" {
			t.Errorf("under a lost lease: got %v and the status %q", err, s.storedStatus())
		}
		if s.must(s.perform(t.Context(), heir)); s.storedStatus() != chat.Admin || s.leaseAfter(time.Hour) != nil {
			t.Error("want the heir's effect and the job's end committed together")
		}
	})
}

func TestShutdownGivesAJobBackAtOnce(t *testing.T) {
	s := newShift(t, storagetest.Open(t, storagetest.SQLite(t)))
	s.Schedule, _ = mustSchedule(t, "@daily", "UTC")
	ctx, stop := context.WithCancel(t.Context())
	s.status = func(ctx context.Context) (chat.Status, error) {
		stop()
		return "", ctx.Err()
	}
	s.leave(command.JobInspect, "{}")
	s.Run(ctx)
	if s.leaseAfter(0) == nil || strings.Contains(s.log.String(), "a job failed") {
		t.Errorf("want the job free for the next process, and no alarm; the log has:\n%s", &s.log)
	}
}
