package telegram

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/chat"
)

const hookURL, hookSecret = "https://bot.invalid/hook", "open-Sesame_1"

func TestWebhookStatuses(t *testing.T) {
	const good = `{"update_id":1}`
	padded := func(size int) string { return good + strings.Repeat(" ", size-len(good)) }
	for name, test := range map[string]struct {
		method, secret, body string
		status               int
		handled              bool
	}{
		"committed":      {"POST", hookSecret, good, 200, true},
		"failed commit":  {"POST", hookSecret, `{"update_id":13}`, 503, true},
		"not JSON":       {"POST", hookSecret, privateWords, 200, false},
		"misshapen":      {"POST", hookSecret, `{"update_id":1,"message":"` + privateWords + `"}`, 200, false},
		"no id":          {"POST", hookSecret, `{}`, 200, false},
		"no secret":      {"POST", "", good, 401, false},
		"part of secret": {"POST", hookSecret[:5], good, 401, false},
		"GET":            {"GET", hookSecret, "", 405, false},
		"at the limit":   {"POST", hookSecret, padded(maxUpdateBytes), 200, true},
		"over the limit": {"POST", hookSecret, padded(maxUpdateBytes + 1), 413, false},
		"far over":       {"POST", hookSecret, padded(12 << 20), 413, false},
	} {
		t.Run(name, func(t *testing.T) {
			c, _ := inMemory(t)
			var handled atomic.Bool
			endpoint := httptest.NewServer(c.Webhook(hookSecret, func(_ context.Context, batch []chat.Update) error {
				handled.Store(true)
				if batch[0].ID == 13 {
					return errAway
				}
				return nil
			}))
			defer endpoint.Close()
			status := writeThenRead(t, endpoint, test.method, test.secret, test.body)
			if status != test.status || handled.Load() != test.handled {
				t.Errorf("got %d, handled %v", status, handled.Load())
			}
		})
	}
}

// writeThenRead is a plain client, which looks for a reply only when all is sent.
func writeThenRead(t *testing.T, to *httptest.Server, method, secret, body string) (status int) {
	t.Helper()
	conn, err := net.Dial("tcp", to.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if _, err := fmt.Fprintf(conn, "%s / HTTP/1.1\r\nHost: bot\r\n%s: %s\r\nContent-Length: %d\r\n\r\n%s",
		method, secretHeader, secret, len(body), body); err != nil {
		t.Fatal(err)
	}
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}

func deliver(ctx context.Context, to http.Handler, secret string, id int) (status int) {
	r := httptest.NewRequestWithContext(ctx, http.MethodPost, "/", strings.NewReader(fmt.Sprintf(`{"update_id":%d}`, id)))
	r.Header.Set(secretHeader, secret)
	w := httptest.NewRecorder()
	to.ServeHTTP(w, r)
	return w.Code
}

func TestWebhookWithoutASecretAdmitsNobody(t *testing.T) {
	c, _ := inMemory(t)
	if status := deliver(t.Context(), c.Webhook("", accept), "", 1); status != 401 {
		t.Errorf("got %d", status)
	}
}

func TestConcurrentRequestsShareCommits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := inMemory(t)
		batches, outcomes, statuses := make(chan []chat.Update, 1), make(chan error), make(chan int, 200)
		endpoint := c.Webhook(hookSecret, func(_ context.Context, batch []chat.Update) error {
			batches <- batch
			return <-outcomes
		})
		began := time.Now()
		for id := 131; id > 0; id-- {
			// The last two deliveries are of one update.
			go func() { statuses <- deliver(t.Context(), endpoint, hookSecret, max(id, 2)) }()
			synctest.Wait()
		}
		for _, step := range []struct {
			first, last      int64
			requests, status int
			outcome          error
		}{{131, 131, 1, 200, nil}, {31, 130, 100, 503, errAway}, {2, 30, 30, 200, nil}} {
			batch := <-batches
			if n := len(batch); batch[0].ID != step.first || batch[n-1].ID != step.last || int64(n) != step.last-step.first+1 {
				t.Errorf("got %d updates from %d to %d, want %+v", n, batch[0].ID, batch[n-1].ID, step)
			}
			if synctest.Wait(); len(statuses) > 0 {
				t.Fatal("a request was answered before its commit")
			}
			outcomes <- step.outcome
			for range step.requests {
				if status := <-statuses; status != step.status {
					t.Errorf("got %d, want %+v", status, step)
				}
			}
		}
		if waited := time.Since(began); waited > 0 {
			t.Errorf("batching took %v", waited)
		}
	})
}

func TestAStalledDatabaseBoundsTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := inMemory(t)
		release, handled := make(chan struct{}), 0
		endpoint := c.Webhook(hookSecret, func(ctx context.Context, batch []chat.Update) error {
			<-release
			if ctx.Err() == nil {
				handled += len(batch)
			}
			return nil
		})
		gone, cancel := context.WithCancel(t.Context())
		cancel()
		const room = 1 + maxWaitingBatches*maxBatch
		for id := range room + 5 {
			if status := deliver(gone, endpoint, hookSecret, id); status != 503 {
				t.Fatalf("got %d before any commit", status)
			}
			synctest.Wait()
		}
		close(release)
		if synctest.Wait(); handled != room {
			t.Errorf("handled %d updates, want %d", handled, room)
		}
	})
}

func TestSetWebhook(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, s := inMemory(t, refuse(429, "Too Many Requests", `"retry_after":1`), proxyPage(502), done,
			refuse(400, "Bad Request: bad webhook: Failed to resolve host"), revoked)
		if err := c.SetWebhook(t.Context(), hookURL, hookSecret); err != nil {
			t.Fatal(err)
		}
		want := map[string]string{"url": hookURL, "secret_token": hookSecret, "max_connections": "100",
			"allowed_updates": `["message","callback_query","my_chat_member","chat_member"]`}
		if seen := s.seen(); !maps.Equal(seen[2].fields, want) || seen[1].at.Sub(seen[0].at) < time.Second {
			t.Errorf("got %v", seen)
		}
		if err := c.SetWebhook(t.Context(), hookURL, hookSecret); !errors.Is(err, ErrWebhookURL) {
			t.Errorf("an address that Telegram refuses gave %v", err)
		}
		wantRefusal(t, c.SetWebhook(t.Context(), hookURL, hookSecret), chat.Unauthorized)
		if err := c.SetWebhook(t.Context(), hookURL, ""); !errors.Is(err, ErrWebhookSecret) {
			t.Errorf("no secret gave %v", err)
		}
	})
}

func TestCheckWebhook(t *testing.T) {
	for _, address := range []string{"", "bot.invalid/hook", "http://bot.invalid", "https://:443", "https://bot.invalid:8080", "https://a b"} {
		if err := CheckWebhook(address, hookSecret); !errors.Is(err, ErrWebhookURL) {
			t.Errorf("%q gave %v", address, err)
		}
	}
	for _, secret := range []string{"", "two words", "ключ", "line\n", strings.Repeat("a", 257)} {
		if err := CheckWebhook(hookURL, secret); !errors.Is(err, ErrWebhookSecret) {
			t.Errorf("%q gave %v", secret, err)
		}
	}
	if err := CheckWebhook("https://bot.invalid:8443", strings.Repeat("a", 256)); err != nil {
		t.Error(err)
	}
}
