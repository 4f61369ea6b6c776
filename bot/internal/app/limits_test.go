package app

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
)

func TestWorkPastTheEndOfAQueueIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, release, results := newLane(1, 2), make(chan struct{}), make(chan error, 3)
		for range 3 {
			go func() { results <- l.run(t.Context(), func() error { <-release; return nil }) }()
		}
		synctest.Wait()
		if err := l.run(t.Context(), func() error { return nil }); !errors.Is(err, errTooMany) {
			t.Errorf("a fourth call got %v", err)
		}
		close(release)
		if err := errors.Join(<-results, <-results, <-results, l.run(t.Context(), func() error { return nil })); err != nil {
			t.Error(err)
		}
	})
}

func TestHowAWatchEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatcher()
		begin := func(user game.UserID) (leave func(), ended chan error) {
			ctx, leave := context.WithCancel(t.Context())
			ended = make(chan error, 1)
			go func() { ended <- w.wait(ctx, storage.HeroKey{User: user}, 1) }()
			synctest.Wait()
			return leave, ended
		}
		want := func(what string, ended chan error, want error) {
			t.Helper()
			if err := <-ended; !errors.Is(err, want) {
				t.Errorf("%s: got %v, want %v", what, err, want)
			}
		}
		_, wokenEnd := begin(1)
		woken := slices.Collect(maps.Keys(w.watches))[0]
		leave, leavingEnd := begin(1)
		_, quietEnd := begin(1)
		begin(1)
		_, fifthEnd := begin(1)
		want("one person's fifth", fifthEnd, errTooMany)
		began := time.Now()
		woken.wake()
		want("woken", wokenEnd, nil)
		leave()
		want("the page has left", leavingEnd, context.Canceled)
		if waited := time.Since(began); waited > 0 {
			t.Errorf("they ended after %v", waited)
		}
		time.Sleep(tick)
		if left := len(w.due()); left != 2 {
			t.Errorf("%d watches are left", left)
		}
		want("nothing happens", quietEnd, nil)
		_, lastEnd := begin(2)
		close(w.stopped)
		want("the server stops", lastEnd, errStopping)
	})
}

func TestThePageHasAStrictPolicy(t *testing.T) {
	w := httptest.NewRecorder()
	New(Config{Path: "/"}).ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	policy := w.Header().Get("Content-Security-Policy")
	if w.Code != http.StatusOK || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("got %d under %q", w.Code, policy)
	}
}
