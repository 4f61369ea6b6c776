package botapi_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/botapi"
)

func (w *world) poll(p params, want ...int64) {
	w.t.Helper()
	var updates []struct {
		ID int64 `json:"update_id"`
	}
	if err := json.Unmarshal([]byte(w.must("getUpdates", p)), &updates); err != nil {
		w.t.Fatal(err)
	}
	var got []int64
	for _, u := range updates {
		got = append(got, u.ID)
	}
	if !slices.Equal(got, want) {
		w.t.Errorf("getUpdates %v gave %v, want %v", p, got, want)
	}
}

func (w *world) talk(n int) (updates []botapi.Update) {
	for range n {
		updates = append(updates, w.group.Say(w.ann, botapi.Draft{}).Update)
	}
	return updates
}

func TestOnlyAnOffsetConfirms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var latencies []time.Duration
		w := newWorld(t, botapi.Options{OnConfirm: func(d time.Duration) { latencies = append(latencies, d) }})
		w.RestartIDs(1)
		w.talk(3)
		w.poll(params{"limit": 2}, 1, 2)
		w.poll(nil, 1, 2, 3)
		time.Sleep(time.Second)
		w.poll(params{"offset": 3}, 3)
		w.poll(params{"offset": 15}, 3) // too far off to count
		time.Sleep(time.Second)
		w.poll(params{"offset": 4})
		if want := []time.Duration{time.Second, time.Second, 2 * time.Second}; !slices.Equal(latencies, want) {
			t.Errorf("latencies are %v, want %v", latencies, want)
		}
		if err := w.AwaitConfirmed(t.Context()); err != nil {
			t.Error(err)
		}
		w.talk(3)
		w.poll(params{"offset": -1}, 6)
	})
}

func TestOldAndLowerIDsReachTheBot(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.RestartIDs(100)
	old := w.talk(2)
	w.poll(nil, 100, 101)
	w.poll(params{"offset": 102})

	w.talk(1)
	w.Redeliver(old...)
	w.RestartIDs(7)
	w.talk(1)
	w.poll(params{"offset": 102}, 102)
	w.poll(params{"offset": 103}, 100, 101)
	w.poll(params{"offset": 102}, 7)
	w.poll(params{"offset": 102}, 7) // a bot that keeps its highest offset is stuck
	w.poll(params{"offset": 8})
}

func TestLongPoll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, botapi.Options{})
		w.RestartIDs(1)
		start := time.Now()
		w.poll(params{"timeout": 59})
		time.AfterFunc(time.Second, func() { w.talk(1) })
		w.poll(params{"timeout": 30}, 1)
		if waited := time.Since(start); waited != 51*time.Second {
			t.Errorf("the polls took %v, want 50 s and 1 s", waited)
		}
	})
}

func TestAWaitingPollIsInterrupted(t *testing.T) {
	for description, interrupt := range map[string]func(*world){
		"terminated by other getUpdates": func(w *world) { w.poll(nil) },
		"while webhook is active":        func(w *world) { w.must("setWebhook", params{"url": "https://example.org"}) },
		"Unauthorized":                   func(w *world) { w.Inject(botapi.Fault{Failure: botapi.Unauthorized}) },
	} {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(t, botapi.Options{})
			time.AfterFunc(time.Second, func() { interrupt(w) })
			w.refused("getUpdates", params{"timeout": 30}, description)
		})
	}
}

func TestAllowedUpdatesAreRemembered(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.RestartIDs(1)
	w.poll(params{"allowed_updates": `["my_chat_member"]`})
	w.poll(nil)
	w.talk(1)
	w.group.SetBot(w.ann, botapi.Admin)
	pushed, err := w.Push("message", `{"date": "never"}`)
	if err != nil || string(pushed.JSON) != `{"update_id":2,"message":{"date": "never"}}` {
		t.Errorf("pushed %s, %v", pushed.JSON, err)
	}
	if _, err := w.Push("message", "{"); err == nil {
		t.Error("half an object was queued")
	}
	w.poll(nil, 1, 2)
}

func TestWebhook(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	w.refused("setWebhook", params{"url": "https://example.org", "secret_token": "a b"}, "unallowed characters")
	w.must("setWebhook", params{"url": "https://example.org", "secret_token": "s3"})
	if got := w.Webhook(); got != (botapi.Webhook{URL: "https://example.org", Secret: "s3"}) {
		t.Errorf("the webhook is %+v", got)
	}
	w.refused("getUpdates", nil, "Conflict")
	w.talk(2)
	if taken := w.Take(); len(taken) != 2 || w.Pending() != 0 {
		t.Errorf("took %d updates and left %d", len(taken), w.Pending())
	}
	kept := w.talk(1)[0]
	w.must("deleteWebhook", nil)
	w.poll(nil, kept.ID)
	w.must("deleteWebhook", params{"drop_pending_updates": true})
	w.poll(nil)
}

// BenchmarkUpdate takes updates from Say to confirmation over real HTTP, across
// 3,000 chats, for a client that does nothing with them.
func BenchmarkUpdate(b *testing.B) {
	w := newWorld(b, botapi.Options{})
	web := httptest.NewServer(w)
	defer web.Close()
	chats := make([]*botapi.Chat, 3000)
	for i := range chats {
		chats[i] = w.NewGroup(botapi.Group{})
	}
	kinds := []botapi.Kind{botapi.Text, botapi.Link, botapi.Sticker, botapi.Photo, botapi.Audio}
	b.ReportAllocs()
	var offset int64
	for i := 1; b.Loop(); i++ {
		said := chats[i%len(chats)].Say(w.ann, botapi.Draft{Kind: kinds[i%len(kinds)]})
		if i%100 != 0 {
			continue
		}
		response, err := http.Get(fmt.Sprintf("%s/bot%s/getUpdates?offset=%d", web.URL, botapi.Token, offset))
		if err != nil {
			b.Fatal(err)
		}
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
		offset = said.Update.ID + 1
	}
	if w.Pending() >= 200 {
		b.Fatalf("%d updates were never confirmed", w.Pending())
	}
}
