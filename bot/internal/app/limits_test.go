package app

import (
	"errors"
	"net"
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

func TestHowAWatchEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatcher()
		begin := func(user game.UserID) (own *watch, page net.Conn, ended chan error) {
			page, conn := net.Pipe()
			own, ended = &watch{hero: storage.HeroKey{User: user}, conn: conn}, make(chan error, 1)
			go func() { ended <- w.wait(own) }()
			synctest.Wait()
			return own, page, ended
		}
		want := func(what string, ended chan error, want error) {
			t.Helper()
			if err := <-ended; !errors.Is(err, want) {
				t.Errorf("%s: got %v, want %v", what, err, want)
			}
		}
		woken, _, wokenEnd := begin(1)
		_, leaving, leavingEnd := begin(1)
		_, _, quietEnd := begin(1)
		begin(1)
		_, _, fifthEnd := begin(1)
		want("one person's fifth", fifthEnd, errTooMany)
		began := time.Now()
		woken.wake()
		want("woken", wokenEnd, nil)
		_ = leaving.Close()
		want("the page has left", leavingEnd, net.ErrClosed)
		if waited := time.Since(began); waited > 0 {
			t.Errorf("they ended after %v", waited)
		}
		time.Sleep(tick)
		if left := len(w.due()); left != 2 {
			t.Errorf("%d watches are left", left)
		}
		want("nothing happens", quietEnd, nil)
		_, _, lastEnd := begin(2)
		w.stop()
		want("the server stops", lastEnd, net.ErrClosed)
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
