package service

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"
)

func wantHealth(t *testing.T, h *health, status int, text string) {
	t.Helper()
	page := httptest.NewRecorder()
	h.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/healthz", nil))
	if page.Code != status || !strings.Contains(page.Body.String(), text) {
		t.Errorf("got %d %q, want %d %q", page.Code, page.Body, status, text)
	}
}

func TestFailingBatchesAreUnhealthyThoughSmallWritesPass(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := &health{write: func(context.Context) error { return nil }}
		h.noteBatch(io.EOF)
		wantHealth(t, h, http.StatusOK, "ok")
		h.noteBatch(io.EOF)
		wantHealth(t, h, http.StatusServiceUnavailable, "updates cannot be committed")
		time.Sleep(batchMemory)
		wantHealth(t, h, http.StatusOK, "ok")
		h.noteBatch(io.EOF)
		h.noteBatch(nil)
		wantHealth(t, h, http.StatusOK, "ok")
	})
}

func TestTroubleIsCountedAndLoggedOnceWithNobodyAsking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		failures, hung := 0, make(chan struct{})
		defer close(hung)
		h := &health{failed: func() { failures++ }, write: func(context.Context) error {
			<-hung
			return nil
		}}
		ctx, cancel := context.WithTimeout(t.Context(), 3*(checkEvery+probeTimeout)+time.Second)
		defer cancel()
		h.watch(ctx, zerolog.New(&log))
		if failures != 3 || strings.Count(log.String(), "the bot is not working") != 1 {
			t.Errorf("got %d failures and the log %s", failures, &log)
		}
		wantHealth(t, h, http.StatusServiceUnavailable, "locked or too slow")
	})
}
