package jobs

import (
	"context"
	"sync"
	"time"

	"github.com/robfig/cron/v3"

	"slovoboy/storage"
)

// jobReport is the scheduled balance report.
const jobReport = "report"

const (
	// correctEvery is how often the stored times are checked against the clock.
	correctEvery = 5 * time.Second
	pruneEvery   = 5 * time.Minute
	// clockSlack covers the difference between the clocks of two processes.
	clockSlack = time.Minute
)

// keepTime runs the timetable until ctx ends. Every process ticks; the stored
// due time sees to it that each report is made once, also after downtime.
func (w *Worker) keepTime(ctx context.Context) {
	var due time.Time
	var tasks sync.WaitGroup
	tasks.Go(func() {
		w.repeat(ctx, time.Second, func() {
			if now := w.Host.Clock(); !now.Before(due) || w.isTooFar(due, now) {
				next, err := w.advance(ctx, now)
				if err != nil {
					w.Log.Debug().Err(err).Msg("cannot check the report's schedule")
					return
				}
				due = next
			}
		})
	})
	tasks.Go(func() { w.repeat(ctx, correctEvery, func() { w.correctTimes(ctx) }) })
	tasks.Go(func() { w.repeat(ctx, pruneEvery, func() { w.prune(ctx) }) })
	tasks.Go(func() { w.repeat(ctx, foldEvery, func() { w.foldTallies(ctx) }) })
	tasks.Wait()
}

// repeat runs a task at once and then at intervals, until ctx ends. A ticker is
// used because it keeps going when the machine's clock is set back.
func (w *Worker) repeat(ctx context.Context, every time.Duration, task func()) {
	ticker := time.NewTicker(every)
	defer ticker.Stop()
	guarded := cron.Recover(cron.PrintfLogger(&w.Log))(cron.FuncJob(task))
	for ctx.Err() == nil {
		guarded.Run()
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
	}
}

// isTooFar reports whether a due time lies beyond the schedule's next one, where
// only a fast clock can have put it.
func (w *Worker) isTooFar(due, now time.Time) bool {
	return due.After(w.Schedule.next(now.Add(clockSlack)))
}

func (w *Worker) correctTimes(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	if err := w.Host.DB.CorrectTimes(ctx, w.Host.Now()); err != nil {
		w.Log.Debug().Err(err).Msg("cannot check the stored times")
	}
}

// advance leaves the report's job if its time has come, and returns when to
// look again. However many due times were missed, they make one report.
func (w *Worker) advance(ctx context.Context, now time.Time) (due time.Time, err error) {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	next := w.Schedule.next(now)
	err = w.Host.DB.Update(ctx, func(tx *storage.Tx) error {
		if due, err = tx.CronDue(ctx, jobReport, w.Schedule.spec, next); err != nil {
			return err
		}
		if w.isTooFar(due, now) {
			_, err := tx.AdvanceCron(ctx, jobReport, due, next)
			due = next
			return err
		}
		if now.Before(due) {
			return nil
		}
		if first, err := tx.AdvanceCron(ctx, jobReport, due, next); err != nil || !first {
			return err
		}
		due = next
		return tx.Schedule(ctx, []storage.Job{{Key: jobReport, Kind: jobReport, Slow: true, Due: now}})
	})
	w.Wake()
	return due, err
}

func (w *Worker) prune(ctx context.Context) {
	limited, cancel := context.WithTimeout(ctx, pruneEvery) // It commits as it goes, so the next one carries on.
	defer cancel()
	if err := w.Host.DB.Prune(limited, w.Host.Clock()); err != nil && ctx.Err() == nil {
		w.Log.Warn().Err(err).Msg("cannot prune old rows")
	}
}
