package service

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/sync/singleflight"

	"slovoboy/internal/ctxtime"
	"slovoboy/storage"
)

const (
	checkEvery = 5 * time.Second
	// batchMemory is how long failed batches count against a process that gets no
	// more of them, as when a load balancer has taken it out.
	batchMemory = 30 * time.Second
)

// health answers /healthz. The bot is healthy if it can commit a small write, and
// its batches are not failing: a full disk may still have room for the former.
type health struct {
	write func(context.Context) error
	// failed is called for each write that fails.
	failed func()
	// checks lets simultaneous requests share one write.
	checks singleflight.Group

	mu            sync.Mutex
	failedBatches int
	batchErr      error
	batchAt       time.Time
}

// noteBatch records how a batch of updates ended.
func (h *health) noteBatch(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.failedBatches++
	if err == nil {
		h.failedBatches = 0
	}
	h.batchErr, h.batchAt = err, time.Now()
}

// check returns why the bot cannot work, or nil. One failed batch is forgiven.
func (h *health) check(ctx context.Context) error {
	if err := h.tryWrite(ctx); err != nil {
		return errors.New(storage.Diagnose(err))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.failedBatches > 1 && time.Since(h.batchAt) < batchMemory {
		return errors.New("updates cannot be committed: " + storage.Diagnose(h.batchErr))
	}
	return nil
}

// tryWrite gives up in time even if the write hangs in its commit, which cannot be cancelled.
func (h *health) tryWrite(ctx context.Context) error {
	result := h.checks.DoChan("write", func() (any, error) {
		limited, cancel := context.WithTimeout(context.WithoutCancel(ctx), probeTimeout)
		defer cancel()
		return struct{}{}, h.write(limited)
	})
	err := context.DeadlineExceeded
	select {
	case outcome := <-result:
		err = outcome.Err
	case <-time.After(probeTimeout):
	}
	if err != nil {
		h.failed()
	}
	return err
}

// watch checks until ctx ends, and logs each change, so that trouble shows in the
// log and the metrics even if nobody asks /healthz.
func (h *health) watch(ctx context.Context, log zerolog.Logger) {
	for trouble := ""; ctxtime.Sleep(ctx, checkEvery); {
		switch err := h.check(ctx); {
		case err != nil && err.Error() != trouble:
			trouble = err.Error()
			log.Error().Err(err).Msg("the bot is not working")
		case err == nil && trouble != "":
			trouble = ""
			log.Info().Msg("the bot works again")
		}
	}
}

func (h *health) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := h.check(r.Context()); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n")) // A prober that has left needs no answer.
}
