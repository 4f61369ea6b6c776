package telegram

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"slovoboy/bot/chat"
)

var me = result(`{"id":4242,"is_bot":true,"username":"Game_Bot","can_read_all_group_messages":true}`)

func TestConnectTrimsSettingsAndLearnsWhoTheBotIs(t *testing.T) {
	s := &server{script: []http.HandlerFunc{me}}
	c, err := Connect(t.Context(), Config{Token: " " + testToken + "\r\n", URL: s.listen(t) + "/ "})
	if err != nil {
		t.Fatal(err)
	}
	if c.Username() != testName || !c.ReadsAll() {
		t.Errorf("got %q, reads all %v", c.Username(), c.ReadsAll())
	}
}

func TestConnectNamesTheSettingAtFault(t *testing.T) {
	for name, test := range map[string]struct {
		token, url string // %s in url is the server's address
		reply      http.HandlerFunc
		want       error
	}{
		"no token":         {" ", "http://%s", nil, ErrToken},
		"token of 2 lines": {testToken + "\nmore", "http://%s", nil, ErrToken},
		"token without id": {testSecret, "http://%s", nil, ErrToken},
		"no scheme":        {testToken, "%s", nil, ErrURL},
		"query":            {testToken, "http://%s?token=" + testToken, nil, ErrURL},
		"revoked":          {testToken, "http://%s", refuse(401, "Unauthorized"), ErrToken},
		"unknown":          {testToken, "http://%s", refuse(404, "Not Found"), ErrToken},
		"some other site":  {testToken, "http://%s", proxyPage(404), ErrURL},
	} {
		t.Run(name, func(t *testing.T) {
			s := &server{script: []http.HandlerFunc{test.reply}}
			host := strings.TrimPrefix(s.listen(t), "http://")
			_, err := Connect(t.Context(), Config{Token: test.token, URL: strings.ReplaceAll(test.url, "%s", host)})
			if !errors.Is(err, test.want) {
				t.Fatalf("got %v, want %v", err, test.want)
			}
			wantNoSecrets(t, err.Error())
			if asked := len(s.seen()) > 0; asked != (test.reply != nil) {
				t.Errorf("made %d requests", len(s.seen()))
			}
		})
	}
}

func TestConnectOutwaitsAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, s := inMemory(t, proxyPage(502), silence, result(`{}`), refuse(500, "Internal Server Error"), me)
		if err := c.identify(t.Context()); err != nil {
			t.Fatal(err)
		}
		if n := strings.Count(s.logged(), "unavailable"); n != 4 {
			t.Errorf("logged %d of 4 failures: %s", n, s.logged())
		}

		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		if err := c.identify(ctx); !errors.Is(err, context.Canceled) || len(s.refused) != 4 {
			t.Errorf("giving up gave %v, with these counted: %q", err, s.refused)
		}
	})
}

func TestEveryCallHasATimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := inMemory(t, silence)
		began := time.Now()
		wantRefusal(t, c.Answer(t.Context(), chat.Answer{Query: "1"}), chat.Unavailable)
		if waited := time.Since(began); waited != callTimeout {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestConcurrentCallsReuseConnections(t *testing.T) {
	const callers, rounds = 20, 5
	var (
		peers   sync.Map
		arrived sync.WaitGroup
	)
	together := func(w http.ResponseWriter, r *http.Request) {
		peers.Store(r.RemoteAddr, true)
		arrived.Done()
		arrived.Wait()
		result("true")(w, r)
	}
	c, _ := overHTTP(t, times(callers*rounds, together)...)
	for range rounds {
		arrived.Add(callers)
		var calls sync.WaitGroup
		for range callers {
			calls.Go(func() {
				if err := c.Answer(t.Context(), chat.Answer{Query: "1"}); err != nil {
					t.Error(err)
				}
			})
		}
		calls.Wait()
	}
	connections := 0
	for range peers.Range {
		connections++
	}
	if connections != callers {
		t.Errorf("%d callers used %d connections", callers, connections)
	}
}
