package telegram

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/internal/ctxtime"
)

var (
	revoked = refuse(401, "Unauthorized")
	errAway = errors.New("the database is away")
)

func updates(ids ...int) http.HandlerFunc {
	list := make([]string, len(ids))
	for i, id := range ids {
		list[i] = fmt.Sprintf(`{"update_id":%d}`, id)
	}
	return page(200, string(batchOf(list...)))
}

func accept(context.Context, []chat.Update) error { return nil }

// pollThrough plays the script as replies to getUpdates, and ends the poll with a 401.
func pollThrough(t *testing.T, handle Handler, script ...http.HandlerFunc) (polls []request, log string) {
	t.Helper()
	c, s := inMemory(t, slices.Concat(times(1, done), script, times(1, revoked))...)
	wantRefusal(t, c.Poll(t.Context(), handle), chat.Unauthorized)
	if first := s.seen()[0]; first.method != "deleteWebhook" || len(first.fields) > 0 {
		t.Errorf("began with %v", first)
	}
	polls = s.seen()[1:]
	for _, poll := range polls {
		if poll.method != "getUpdates" || poll.fields["allowed_updates"] != `["message","callback_query","my_chat_member","chat_member"]` {
			t.Errorf("polled with %v", poll)
		}
	}
	return polls, s.logged()
}

func wantField(t *testing.T, requests []request, name string, want ...string) {
	t.Helper()
	var got []string
	for _, r := range requests {
		got = append(got, r.fields[name])
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s was %q, want %q", name, got, want)
	}
}

func TestPollConfirmsOnlyWhatWasCommitted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		outcomes := []error{nil, errAway, nil, nil}
		polls, _ := pollThrough(t, func(context.Context, []chat.Update) (err error) {
			err, outcomes = outcomes[0], outcomes[1:]
			return err
		}, updates(50, 51), proxyPage(502), updates(45, 46), updates(45, 46, 47), updates(7), updates())
		// Had 52 been repeated after the failed commit, it would have confirmed 45 and 46.
		wantField(t, polls, "offset", "", "52", "52", "", "48", "8", "")
	})
}

func TestPollBacksOffAndRecovers(t *testing.T) {
	for name, failure := range map[string]http.HandlerFunc{
		"5xx":           refuse(500, "Internal Server Error"),
		"garbage":       proxyPage(200),
		"no list":       done,
		"failed commit": updates(13),
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				polls, _ := pollThrough(t, func(_ context.Context, batch []chat.Update) error {
					if batch[0].ID == 13 {
						return errAway
					}
					return nil
				}, append(times(10, failure), updates(1), failure)...)
				gap := func(i int) time.Duration { return polls[i+1].at.Sub(polls[i].at) }
				if gap(0) < firstPause/2 || gap(9) < longestPause/2 || gap(9) > longestPause || gap(10) != 0 || gap(11) > firstPause {
					t.Errorf("waited %v at first, %v at last, %v after a success, and %v anew", gap(0), gap(9), gap(10), gap(11))
				}
			})
		})
	}
}

func TestPollWaits(t *testing.T) {
	for name, test := range map[string]struct {
		reply http.HandlerFunc
		want  time.Duration
	}{
		"retry_after":           {refuse(429, "Too Many Requests", `"retry_after":90`), 90 * time.Second},
		"silence":               {silence, longPoll + callTimeout},
		"an instant empty list": {updates(), shortestPoll},
		"a commit that hangs":   {updates(1), batchTimeout},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				polls, _ := pollThrough(t, hang, test.reply)
				if gap := polls[1].at.Sub(polls[0].at); gap < test.want || gap > test.want+firstPause {
					t.Errorf("polled again after %v, want %v", gap, test.want)
				}
			})
		})
	}
}

func hang(ctx context.Context, _ []chat.Update) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestPollExplainsConflicts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, log := pollThrough(t, accept,
			refuse(409, "Conflict: terminated by other getUpdates request"),
			refuse(409, "Conflict: can't use getUpdates method while webhook is active"))
		if !strings.Contains(log, "another instance is polling") || !strings.Contains(log, "has set a webhook") {
			t.Errorf("logged %s", log)
		}
	})
}

func TestPollAsksForFewerWhenTheReplyIsTooLarge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		huge := page(200, strings.Repeat(" ", maxReplyBytes+1))
		polls, _ := pollThrough(t, accept, huge, huge, updates(1))
		wantField(t, polls, "limit", "100", "10", "1", "100")
	})
}

func TestPollEndsOnARejectedTokenAtOnce(t *testing.T) {
	c, _ := overHTTP(t, revoked)
	wantRefusal(t, c.Poll(t.Context(), accept), chat.Unauthorized)
}

func TestPollAtShutdown(t *testing.T) {
	slow := func(ctx context.Context, _ []chat.Update) error {
		ctxtime.Sleep(ctx, 3*time.Second)
		return ctx.Err()
	}
	// The signal comes after one second.
	for name, test := range map[string]struct {
		handle  Handler
		script  []http.HandlerFunc
		offsets []string
		ends    time.Duration
	}{
		"idle":              {accept, nil, []string{""}, time.Second},
		"batch in hand":     {slow, []http.HandlerFunc{updates(8), updates(9)}, []string{"", "9"}, 3 * time.Second},
		"batch that hangs":  {hang, times(1, updates(8)), []string{""}, time.Second + finishTimeout},
		"Telegram is quiet": {accept, times(1, updates(8)), []string{"", "9", "9"}, time.Second + confirmTimeout},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c, s := inMemory(t, append(times(1, done), test.script...)...)
				ctx, cancel := context.WithCancel(t.Context())
				time.AfterFunc(time.Second, cancel)
				began := time.Now()
				if err := c.Poll(ctx, test.handle); err != nil || time.Since(began) != test.ends {
					t.Errorf("returned %v after %v, want nil after %v", err, time.Since(began), test.ends)
				}
				wantField(t, s.seen()[1:], "offset", test.offsets...)
			})
		})
	}
}
