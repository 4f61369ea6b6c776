package storage_test

import (
	"testing"
	"time"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestPrune(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		ctx, start := t.Context(), time.Now()
		ids := make([]int64, 4500)
		for i := range ids {
			ids[i] = int64(i)
		}
		mustWrite(t, db, func(tx *storage.Tx) error {
			if _, err := tx.MarkSeen(ctx, ids, start); err != nil {
				return err
			}
			return tx.Silence(ctx, 9, start.Add(30*time.Minute))
		})
		mustExec(t, db, `INSERT INTO fights VALUES (1, 1, $1, '')`, start.UnixMilli())
		mustExec(t, db, `INSERT INTO reports SELECT update_id, '' FROM seen_updates WHERE update_id < 70`)
		queueEntries(t, db,
			storage.OutboxEntry{Chat: 1, Slot: "card", Class: storage.Card, Anew: true},
			storage.OutboxEntry{Chat: 1, Slot: "duel", Keep: true})
		expectEntries(t, db, 1, "card  edit=0 0/0", "duel  edit=0 0/0")
		queueEntries(t, db, storage.OutboxEntry{Chat: 1, Slot: "a"}, storage.OutboxEntry{Chat: 1, Slot: "b", Class: storage.Report})
		scheduleJobs(t, db, storage.Job{Key: "waiting"})

		want := map[string]int64{
			"seen_updates": 4500, "fights": 1, "outbox": 2, "slots": 2, "silences": 1, "jobs": 1,
			"reports": 60, "reports WHERE made_at >= 10": 60,
		}
		const day = 24 * time.Hour
		for _, step := range []struct {
			age   time.Duration
			table string
			left  int64
		}{
			{15 * time.Minute, "outbox", 1}, {30 * time.Minute, "silences", 0}, {2 * day, "slots", 1},
			{3 * day, "seen_updates", 0}, {7 * day, "outbox", 0}, {14 * day, "fights", 0},
		} {
			for _, age := range []time.Duration{step.age - time.Minute, step.age + time.Minute} {
				if age > step.age {
					want[step.table] = step.left
				}
				if err := db.Prune(ctx, start.Add(age)); err != nil {
					t.Fatal(err)
				}
				for table, rows := range want {
					if got := countRows(t, db, table); got != rows {
						t.Errorf("after %v, %s has %d rows, want %d", age, table, got, rows)
					}
				}
			}
		}
	})
}
