package jobs

import (
	"context"
	"time"

	"github.com/robfig/cron/v3"

	"slovoboy/storage"
)

// jobReport is the scheduled balance report.
const jobReport = "report"

const pruneEvery = 5 * time.Minute

// keepTime runs the timetable until ctx ends. Every process ticks; the stored
// due time sees to it that each report is made once, also after downtime.
func (w *Worker) keepTime(ctx context.Context) {
	timetable := cron.New(cron.WithChain(cron.SkipIfStillRunning(cron.DiscardLogger), cron.Recover(cron.PrintfLogger(&w.Log))))
	var due time.Time
	check := func() {
		if now := w.Host.Clock(); !now.Before(due) {
			next, err := w.advance(ctx, now)
			if err != nil {
				w.Log.Debug().Err(err).Msg("cannot check the report's schedule")
				return
			}
			due = next
		}
	}
	check()
	timetable.Schedule(cron.Every(time.Second), cron.FuncJob(check))
	timetable.Schedule(cron.Every(pruneEvery), cron.FuncJob(func() { w.prune(ctx) }))
	timetable.Start()
	w.prune(ctx)
	<-ctx.Done()
	<-timetable.Stop().Done()
}

// advance leaves the report's job if its time has come, and returns when to
// look again. However many due times were missed, they make one report.
func (w *Worker) advance(ctx context.Context, now time.Time) (due time.Time, err error) {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	next := w.Schedule.next(now)
	err = w.Host.DB.Update(ctx, func(tx *storage.Tx) error {
		if due, err = tx.CronDue(ctx, jobReport, w.Schedule.spec, next); err != nil || now.Before(due) {
			return err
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
