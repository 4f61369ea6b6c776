package jobs

import (
	"sync"
	"testing"
	"time"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestEachDueTimeMakesOneReportAlsoAfterDowntime(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		s := newShift(t, db)
		var zone *time.Location
		s.Schedule, zone = mustSchedule(t, "0 3 * * *", "Europe/Moscow")
		// Several processes look at once, and each makes any report that it finds.
		reportsAt := func(day, hour int) (made int) {
			now := time.Date(2025, time.June, day, hour, 0, 0, 0, zone)
			var processes sync.WaitGroup
			var mu sync.Mutex
			for range 4 {
				processes.Go(func() {
					_, err := s.advance(t.Context(), now)
					var lease *storage.Lease
					if err == nil {
						lease, err = db.LeaseJob(t.Context(), true, now, time.Minute)
					}
					if lease != nil {
						err = db.Update(t.Context(), func(tx *storage.Tx) error { return tx.FinishJob(t.Context(), lease) })
						mu.Lock()
						defer mu.Unlock()
						made++
					}
					if err != nil {
						t.Error(err)
					}
				})
			}
			processes.Wait()
			return made
		}
		for _, step := range []struct {
			when            string
			day, hour, want int
		}{
			{"at the first start", 1, 12, 0},
			{"an hour early", 2, 2, 0},
			{"on time", 2, 3, 1},
			{"again", 2, 3, 0},
			{"after a week of downtime", 9, 12, 1},
			{"later that day", 9, 23, 0},
			{"with the clock set back", 9, 3, 0},
			{"the next night", 10, 3, 1},
			{"with the clock weeks fast", 28, 12, 1},
			{"once it is corrected", 10, 12, 0},
			{"the night after that", 11, 3, 1},
		} {
			if got := reportsAt(step.day, step.hour); got != step.want {
				t.Errorf("%s: %d reports, want %d", step.when, got, step.want)
			}
		}
	})
}
