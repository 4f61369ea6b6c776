package service_test

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptrace"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const hookPath, hookSecret = "/telegram/hook", "Webhook_secret-1"

var webhookSettings = map[string]string{
	"WEBHOOK_URL": "https://bot.invalid" + hookPath, "WEBHOOK_SECRET": hookSecret, "WEBHOOK_ADDR": anyPort, "METRICS_ADDR": anyPort,
}

// hook posts to a webhook as Telegram does, and returns the status.
func (s *stage) hook(ctx context.Context, addr, secret string, body []byte) int {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+addr+hookPath, bytes.NewReader(body))
	if err != nil {
		s.Error(err)
		return 0
	}
	request.Close = true
	request.Header.Set("X-Telegram-Bot-Api-Secret-Token", secret)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.Error(err)
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

// forward posts every waiting update to each of these webhooks, all at once.
func (s *stage) forward(addrs ...string) {
	var posts sync.WaitGroup
	for _, update := range s.telegram.Take() {
		for _, addr := range addrs {
			posts.Go(func() {
				if status := s.hook(s.ctx, addr, hookSecret, update.JSON); status != http.StatusOK {
					s.Errorf("update %d got %d", update.ID, status)
				}
			})
		}
	}
	posts.Wait()
}

func TestTheWebhookAdmitsOnlyTelegram(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	bot := s.start(webhookSettings)
	addr, want := s.addresses("WEBHOOK_ADDR", 1)[0], botapi.Webhook{URL: webhookSettings["WEBHOOK_URL"], Secret: hookSecret}
	s.must(s.telegram.Await(s.ctx, func() bool { return s.telegram.Webhook() == want }))

	anna := s.telegram.NewPerson("Анна")
	private := s.telegram.Private(anna)
	update := private.Say(anna, botapi.Draft{}).Update.JSON
	s.telegram.Take()
	padded := func(size int) []byte { return slices.Concat(update, bytes.Repeat([]byte(" "), size-len(update))) }
	for name, c := range map[string]struct {
		secret string
		body   []byte
		want   int
	}{
		"no secret":        {"", update, http.StatusUnauthorized},
		"most of a secret": {hookSecret[1:], update, http.StatusUnauthorized},
		"a byte over 1 MB": {hookSecret, padded(1<<20 + 1), http.StatusRequestEntityTooLarge},
		"half an update":   {hookSecret, update[:len(update)/2], http.StatusOK},
	} {
		if got := s.hook(s.ctx, addr, c.secret, c.body); got != c.want || len(s.heroes()) != 0 {
			t.Errorf("%s: got %d and %d heroes, want %d and none", name, got, len(s.heroes()), c.want)
		}
	}
	if status, _ := s.get(addr, "/metrics"); status != http.StatusNotFound {
		t.Errorf("another path of the public address: got %d", status)
	}
	if got := s.hook(s.ctx, addr, hookSecret, padded(1<<20)); got != http.StatusOK || len(s.heroes()) != 1 {
		t.Errorf("exactly 1 MB: got %d and %d heroes", got, len(s.heroes()))
	}
	if len(s.telegram.Calls("getUpdates")) > 0 {
		t.Error("the bot polled beside its webhook")
	}

	s.must(bot.stop())
	private.Say(anna, botapi.Draft{})
	s.start(nil)
	if n := messagesOf(s.hero(private, anna)); n != 2 || s.telegram.Webhook() != (botapi.Webhook{}) {
		t.Errorf("back to polling: got %d messages and %+v, want the pending one played and no webhook", n, s.telegram.Webhook())
	}
}

func TestTheWebhookAnswersAfterASharedCommit(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		const requests = 40
		s.start(webhookSettings)
		addr, crowd := s.addresses("WEBHOOK_ADDR", 1)[0], s.talkers()
		crowd.talk(requests)

		var written, answered sync.WaitGroup
		var unlocked atomic.Bool
		traced := httptrace.WithClientTrace(s.ctx, &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { written.Done() }})
		s.must(s.db().Update(s.ctx, func(tx *storage.Tx) error {
			for _, group := range crowd.groups {
				if _, err := tx.LockChats(s.ctx, []game.ChatID{game.ChatID(group.ID())}); err != nil {
					return err
				}
			}
			written.Add(requests)
			for _, update := range s.telegram.Take() {
				answered.Go(func() {
					if status := s.hook(traced, addr, hookSecret, update.JSON); status != http.StatusOK || !unlocked.Load() {
						s.Errorf("got %d, with the chats unlocked: %v", status, unlocked.Load())
					}
				})
			}
			written.Wait()
			for range 10 { // The server has had the time to answer these, so it had for those.
				s.hook(s.ctx, addr, "wrong", nil)
			}
			unlocked.Store(true)
			return nil
		}))
		answered.Wait()
		crowd.wantEachCountedOnce("straight after the last 200")
		if commits := s.metric(s.addresses("METRICS_ADDR", 1)[0], "batch_seconds_count"); commits == 0 || commits > requests/4 {
			s.Errorf("%d waiting requests took %v commits", requests, commits)
		}
	})
}
