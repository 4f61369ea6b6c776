// Package jobs does the work that is slow, global or timed: it leases a job,
// works outside any transaction, and commits the effect, the reply and the
// job's completion together. Any number of processes may run it.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/internal/ctxtime"
	"slovoboy/storage"
)

const (
	leaseLength = 15 * time.Second
	renewEvery  = 5 * time.Second
	// lookEvery finds jobs that have come due, and those of other processes.
	lookEvery  = 500 * time.Millisecond
	awaitEvery = 2 * time.Millisecond
	postponeBy = 15 * time.Second
	// databaseTimeout ends the wait for a connection that hangs instead of failing.
	databaseTimeout = time.Minute
	// Slow jobs want whole cores, so they go one at a time.
	quickAtOnce, slowAtOnce = 4, 1
)

// Telegram is what jobs ask the messenger.
type Telegram interface {
	IsAdmin(ctx context.Context, in chat.ID, user chat.UserID) (bool, error)
	Status(ctx context.Context, in chat.ID) (chat.Status, error)
	Pin(ctx context.Context, in chat.ID, message chat.MessageID) error
	Unpin(ctx context.Context, in chat.ID, message chat.MessageID) error
	NewestPinned(ctx context.Context, in chat.ID) (chat.MessageID, error)
	Download(ctx context.Context, fileID string, limit int64) ([]byte, error)
	// CheckPrivacy renews what the Host's ReadsAll reports.
	CheckPrivacy(ctx context.Context) error
}

// Config is what a worker needs.
type Config struct {
	Host     *command.Host
	Telegram Telegram
	Log      zerolog.Logger
	// ContentDir is imported before each /reload, unless it is empty.
	ContentDir string
	// Schedule says when the report is due, and Recipients who gets it.
	Schedule   *Schedule
	Recipients []chat.ID
	// Finished hears of every attempt at a job, from any goroutine.
	Finished func(kind string, err error)
}

// Worker runs one process's share of the jobs.
type Worker struct {
	Config
	wakeQuick, wakeSlow chan struct{}
	lastSurvey          atomic.Pointer[survey]
}

// New returns a worker. It starts nothing.
func New(config Config) *Worker {
	return &Worker{Config: config, wakeQuick: make(chan struct{}, 1), wakeSlow: make(chan struct{}, 1)}
}

// Wake says that jobs were committed. It never blocks.
func (w *Worker) Wake() {
	for _, wake := range []chan struct{}{w.wakeQuick, w.wakeSlow} {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
}

// AwaitQuick waits until no quick job is due or running, or ctx ends.
func (w *Worker) AwaitQuick(ctx context.Context) {
	for {
		has, err := w.Host.DB.HasQuickJobs(ctx, w.Host.Clock())
		if err != nil || !has || !ctxtime.Sleep(ctx, awaitEvery) {
			return
		}
	}
}

// Run works until ctx ends. A job that is cut short is given back.
func (w *Worker) Run(ctx context.Context) {
	var lanes sync.WaitGroup
	lanes.Go(func() { w.lane(ctx, false, quickAtOnce, w.wakeQuick) })
	lanes.Go(func() { w.lane(ctx, true, slowAtOnce, w.wakeSlow) })
	lanes.Go(func() { w.keepTime(ctx) })
	lanes.Wait()
}

func (w *Worker) lane(ctx context.Context, slow bool, atOnce int, wake <-chan struct{}) {
	var running sync.WaitGroup
	defer running.Wait()
	slots := make(chan struct{}, atOnce)
	for ctx.Err() == nil {
		slots <- struct{}{}
		looking, cancel := context.WithTimeout(ctx, leaseLength)
		lease, err := w.Host.DB.LeaseJob(looking, slow, w.Host.Clock(), leaseLength)
		cancel()
		if lease != nil {
			running.Go(func() {
				w.attempt(ctx, lease)
				<-slots
			})
			continue
		}
		<-slots
		if err != nil {
			w.Log.Debug().Err(err).Msg("cannot look for jobs")
		}
		select {
		case <-ctx.Done():
		case <-wake:
		case <-time.After(lookEvery):
		}
	}
}

// attempt runs a job under its lease, and gives it back if that fails.
func (w *Worker) attempt(ctx context.Context, lease *storage.Lease) {
	leased, release := context.WithCancel(ctx)
	go w.renew(leased, lease, release)
	err := w.perform(leased, lease)
	release()
	w.Finished(lease.Kind, err)
	if err == nil || errors.Is(err, storage.ErrLeaseLost) {
		return
	}
	if _, unreadable := errors.AsType[*storage.RecordError](err); unreadable || storage.IsLocked(err) {
		w.postpone(ctx, lease, err)
		return
	}
	due := w.Host.Clock()
	if ctx.Err() == nil {
		due = due.Add(time.Second << (lease.Attempt - 1))
		w.Log.Error().Err(err).Str("job", lease.Key).Int("attempt", lease.Attempt).Int("of", storage.MaxAttempts).Msg("a job failed")
		if isHopeless(lease, err) && w.giveUp(ctx, lease, err) == nil {
			return
		}
	}
	brief, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if err := w.Host.DB.RetryJob(brief, lease, due); err != nil {
		w.Log.Debug().Err(err).Str("job", lease.Key).Msg("the job's lease is left to run out")
	}
}

// postpone gives back a job whose chat is locked, or whose record cannot be read.
// That may last for days and is no fault of the job, so it costs no attempt.
func (w *Worker) postpone(ctx context.Context, lease *storage.Lease, cause error) {
	w.Log.Warn().Err(cause).Str("job", lease.Key).Msg("a job waits for its chat")
	if err := w.Host.DB.PostponeJob(ctx, lease, w.Host.Clock(), postponeBy); err != nil {
		w.Log.Debug().Err(err).Str("job", lease.Key).Msg("the job's lease is left to run out")
	}
}

func (w *Worker) renew(ctx context.Context, lease *storage.Lease, lost func()) {
	for ctxtime.Sleep(ctx, renewEvery) {
		if errors.Is(w.Host.DB.RenewJob(ctx, lease, w.Host.Clock(), leaseLength), storage.ErrLeaseLost) {
			lost()
		}
	}
}

// effect is the part of a job that changes things. It runs in the transaction
// that completes the job, and may be run again after a deadlock.
type effect func(context.Context, *command.UnitOfWork) error

func (w *Worker) perform(ctx context.Context, lease *storage.Lease) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	if mayHaveCrashed(lease) {
		return errCrashed
	}
	commit, err := w.prepare(ctx, lease.Job)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	return w.Host.Transact(ctx, func(work *command.UnitOfWork) error {
		if err := commit(ctx, work); err != nil {
			return err
		}
		return work.Tx.FinishJob(ctx, lease)
	})
}
