package app

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
)

func TestAConnectionPastTheLimitGets429(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	server.Listener = &limitedListener{Listener: server.Listener, most: 1}
	server.Start()
	defer server.Close()
	get := func(transport *http.Transport) int {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, nil)
		response, err := transport.RoundTrip(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		return response.StatusCode
	}
	first := new(http.Transport) // It keeps its connection open.
	if got := []int{get(first), get(new(http.Transport)), get(first)}; !slices.Equal(got, []int{200, 429, 200}) {
		t.Errorf("the first connection, a second and the first again got %v", got)
	}
}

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

func TestOnePersonCannotTakeAllTheWatches(t *testing.T) {
	w := newWatcher()
	for range mostWatchesOfOne {
		w.add(new(watch), 1)
	}
	if w.add(new(watch), 1) || !w.add(new(watch), 2) {
		t.Error("want a fifth watch refused, and another person's taken")
	}
}

func TestThePageHasAStrictPolicy(t *testing.T) {
	w := httptest.NewRecorder()
	New(Config{Path: "/"}).ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	policy := w.Header().Get("Content-Security-Policy")
	if w.Code != http.StatusOK || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("got %d under %q", w.Code, policy)
	}
}
