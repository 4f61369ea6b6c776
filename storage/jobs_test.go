package storage_test

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

var midday = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func scheduleJobs(t *testing.T, db *storage.DB, jobs ...storage.Job) {
	t.Helper()
	mustWrite(t, db, func(tx *storage.Tx) error { return tx.Schedule(t.Context(), jobs) })
}

// expectLease leases a quick job for a minute. An empty payload expects none.
func expectLease(t *testing.T, db *storage.DB, after time.Duration, payload string, attempt int) *storage.Lease {
	t.Helper()
	lease, err := db.LeaseJob(t.Context(), false, midday.Add(after), time.Minute)
	if err != nil || (lease == nil) != (payload == "") || lease != nil && (lease.Payload != payload || lease.Attempt != attempt) {
		t.Fatalf("after %v: got %+v, %v, want attempt %d of %q", after, lease, err, attempt, payload)
	}
	return lease
}

func finishJob(t *testing.T, db *storage.DB, lease *storage.Lease) error {
	return db.Update(t.Context(), func(tx *storage.Tx) error { return tx.FinishJob(t.Context(), lease) })
}

func TestJobPassesToAnotherWorker(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		job := storage.Job{Key: "k", Kind: "digest", Chat: -1, About: 2, Payload: "p", Due: midday.Local()}
		scheduleJobs(t, db, storage.Job{Key: "k"}, job, storage.Job{Key: "slow", Slow: true, Due: midday})
		expectLease(t, db, -time.Second, "", 0)
		first := expectLease(t, db, 0, "p", 1)
		if first.Job != job {
			t.Errorf("got %+v, want %+v", first.Job, job)
		}
		if err := db.RenewJob(t.Context(), first, midday.Add(time.Minute), time.Minute); err != nil {
			t.Fatal(err)
		}
		expectLease(t, db, 90*time.Second, "", 0)
		second := expectLease(t, db, 2*time.Minute, "p", 2)

		for _, err := range []error{
			finishJob(t, db, first),
			db.RenewJob(t.Context(), first, midday, time.Minute),
			db.RetryJob(t.Context(), first, midday),
		} {
			if !errors.Is(err, storage.ErrLeaseLost) {
				t.Errorf("the first worker got %v, want ErrLeaseLost", err)
			}
		}
		if err := finishJob(t, db, second); err != nil {
			t.Fatal(err)
		}
		if n, err := db.JobCount(t.Context()); n != 1 || err != nil {
			t.Errorf("%d jobs are left, %v, want the slow one", n, err)
		}
	})
}

func TestJobRescheduledWhileItRuns(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		scheduleJobs(t, db, storage.Job{Key: "k", Payload: "1", Due: midday})
		lease := expectLease(t, db, 0, "1", 1)
		scheduleJobs(t, db, storage.Job{Key: "k", Payload: "2", Due: midday})
		expectLease(t, db, 0, "", 0)
		if err := finishJob(t, db, lease); err != nil {
			t.Fatal(err)
		}
		lease = expectLease(t, db, 0, "2", 1)
		scheduleJobs(t, db, storage.Job{Key: "k", Payload: "3", Due: midday})
		if err := db.RetryJob(t.Context(), lease, midday.Add(time.Hour)); err != nil {
			t.Fatal(err)
		}
		expectLease(t, db, 0, "3", 1)
	})
}

func TestJobFailsForGood(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		scheduleJobs(t, db, storage.Job{Key: "k", Payload: "p", Due: midday})
		for i := range storage.MaxAttempts {
			after := time.Duration(i) * time.Second
			lease := expectLease(t, db, after, "p", i+1)
			if err := db.RetryJob(t.Context(), lease, midday.Add(after+time.Second)); err != nil {
				t.Fatal(err)
			}
			expectLease(t, db, after, "", 0)
		}
		expectLease(t, db, time.Hour, "", 0)
		if err := db.Prune(t.Context(), midday.Add(25*time.Hour)); err != nil || countRows(t, db, "jobs") != 0 {
			t.Errorf("the job was not pruned: %v", err)
		}
	})
}

func TestRacingWorkersShareTheWork(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		ctx := t.Context()
		ids := make([]int64, 20)
		for i := range ids {
			ids[i] = int64(i / 2 * 2)
			scheduleJobs(t, db, storage.Job{Key: fmt.Sprint(i), Due: midday})
		}
		var leased, advanced, fresh atomic.Int64
		var all sync.WaitGroup
		for range 5 {
			all.Go(func() {
				err := db.Update(ctx, func(tx *storage.Tx) error {
					seen, err := tx.MarkSeen(ctx, ids, midday)
					fresh.Add(int64(len(seen)))
					return err
				})
				err = errors.Join(err, db.Update(ctx, func(tx *storage.Tx) error {
					if _, err := tx.CronDue(ctx, "report", "@daily", midday); err != nil {
						return err
					}
					won, err := tx.AdvanceCron(ctx, "report", midday, midday.Add(time.Hour))
					if won {
						advanced.Add(1)
					}
					return err
				}))
				for err == nil {
					var lease *storage.Lease
					if lease, err = db.LeaseJob(ctx, false, midday, time.Minute); lease == nil {
						break
					}
					leased.Add(1)
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
		if leased.Load() != 20 || advanced.Load() != 1 || fresh.Load() != 10 {
			t.Errorf("%d leases, %d advances and %d fresh updates, want 20, 1 and 10", leased.Load(), advanced.Load(), fresh.Load())
		}
	})
}

func TestCronStartsAnewWithItsSpec(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		later := midday.Add(time.Hour)
		for _, step := range []struct {
			spec        string
			first, want time.Time
		}{{"@daily", midday, midday}, {"@daily", later, midday}, {"@hourly", later, later}} {
			mustWrite(t, db, func(tx *storage.Tx) error {
				due, err := tx.CronDue(t.Context(), "report", step.spec, step.first)
				if !due.Equal(step.want) {
					t.Errorf("%+v: due at %v", step, due)
				}
				return err
			})
		}
	})
}

func TestAQuickJobCountsFromWhenItIsDueUntilItIsFinished(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		expect := func(when string, after time.Duration, want bool) {
			if has, err := db.HasQuickJobs(t.Context(), midday.Add(after)); has != want || err != nil {
				t.Errorf("%s: got %v, %v", when, has, err)
			}
		}
		scheduleJobs(t, db, storage.Job{Key: "k", Payload: "p", Due: midday}, storage.Job{Key: "slow", Slow: true, Due: midday})
		expect("before it is due", -time.Second, false)
		lease := expectLease(t, db, 0, "p", 1)
		expect("while it runs", 0, true)
		if err := finishJob(t, db, lease); err != nil {
			t.Fatal(err)
		}
		expect("with only a slow one left", 0, false)
	})
}
