package storage_test

import (
	"testing"
	"time"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestTimesFromAFastClockAreBroughtBack(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		ctx, now := t.Context(), time.Now()
		ahead := now.Add(time.Hour).UnixMilli()
		mustWrite(t, db, func(tx *storage.Tx) error {
			return tx.Schedule(ctx, []storage.Job{{Key: "due"}, {Key: "leased"}, {Key: "tomorrow", Due: now.Add(24 * time.Hour)}})
		})
		mustExec(t, db, `UPDATE jobs SET due_at = $1 WHERE key = 'due'`, ahead)
		mustExec(t, db, `UPDATE jobs SET leased_until = $1 WHERE key = 'leased'`, ahead)
		mustExec(t, db, `INSERT INTO seen_updates VALUES (1, $1)`, ahead)
		for later := range int64(2) {
			mustExec(t, db, `INSERT INTO fights VALUES (1, 1, $1, '')`, ahead+later)
			mustExec(t, db, `INSERT INTO reports VALUES ($1, '')`, ahead+later)
		}
		for range 2 {
			now = now.Add(5 * time.Second)
			if err := db.CorrectTimes(ctx, now); err != nil {
				t.Fatal(err)
			}
		}
		left := mustRead(t, db, 1, `
			SELECT key FROM jobs WHERE due_at > $1 OR leased_until > $1
			UNION ALL SELECT 'seen' FROM seen_updates WHERE played_at > $1
			UNION ALL SELECT 'fight' FROM fights WHERE ended_at > $1
			UNION ALL SELECT 'report' FROM reports WHERE made_at > $1`, now.UnixMilli())
		expectSame(t, "what lies ahead", left, [][]any{{"tomorrow"}})
	})
}

func TestAPostponedJobKeepsItsAttempts(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		ctx, now := t.Context(), time.Now()
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.Schedule(ctx, []storage.Job{{Key: "a", Due: now}}) })
		mustExec(t, db, `UPDATE jobs SET due_at = 15.25`) // SQLite keeps the fraction.
		for range 3 {
			lease, err := db.LeaseJob(ctx, false, now, time.Second)
			if err != nil || lease == nil || lease.Attempt != 1 {
				t.Fatalf("got %+v and %v, want a first attempt", lease, err)
			}
			if err := db.PostponeJob(ctx, lease, now, time.Minute); err != nil {
				t.Fatal(err)
			}
			now = now.Add(time.Minute)
		}
	})
}
