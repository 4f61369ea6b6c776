package jobs

import (
	"context"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const onDuty chat.UserID = 42

// told takes the post that waits for the operator, if there is one.
func (s *shift) told() string {
	entry, err := s.Host.DB.NextDelivery(s.t.Context(), game.ChatID(onDuty), storage.Urgent, time.Now())
	if s.must(err); entry == nil {
		return ""
	}
	s.must(s.Host.DB.Update(s.t.Context(), func(tx *storage.Tx) error { return tx.Discard(s.t.Context(), entry) }))
	return entry.Post
}

// restart returns the job that a dead process has left, once its lease has run out.
func (s *shift) restart() *storage.Lease { return s.leaseAfter(leaseLength + time.Second) }

func TestAnOperatorsJobIsNotRunAgainAfterACrash(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		s := newShift(t, db)
		s.leave(command.JobWorkbook, "{}")
		s.leaseAfter(0)
		s.attempt(t.Context(), s.restart())
		if told := s.told(); !strings.Contains(told, "Бот остановился") || !strings.Contains(told, command.JobWorkbook) || s.leaseAfter(time.Hour) != nil {
			t.Errorf("want the job given up and named; the operator was told %q", told)
		}
	})
}

func TestAChatsJobOutlivesOneCrashButNotTwo(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		s, runs := newShift(t, db), 0
		s.status = func(context.Context) (chat.Status, error) {
			runs++
			return chat.Admin, nil
		}
		s.leave(command.JobInspect, "{}")
		s.leaseAfter(0)
		if s.attempt(t.Context(), s.restart()); runs != 1 || s.told() != "" {
			t.Fatalf("after one crash: %d runs, want one and no alarm", runs)
		}

		s.leave(command.JobInspect, "{}")
		s.leaseAfter(0)
		s.restart()
		if s.attempt(t.Context(), s.restart()); runs != 1 || !strings.Contains(s.told(), "UPDATE jobs") || s.leaseAfter(time.Hour) != nil {
			t.Fatalf("after two crashes: %d runs, want no more, and the operator told", runs)
		}
	})
}

func TestAJobThatWasGivenBackDidNotCrash(t *testing.T) {
	s := newShift(t, storagetest.Open(t, storagetest.SQLite(t)))
	s.leave(command.JobStats, "{}")
	s.must(s.Host.DB.RetryJob(t.Context(), s.leaseAfter(0), s.now))
	if lease := s.restart(); mayHaveCrashed(lease) {
		t.Errorf("got %+v", lease)
	}
}
