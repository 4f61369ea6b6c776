package botapi_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"slovoboy/bot/botapi"
)

func TestAFaultStrikesOnlyWhereAndAsOftenAsTold(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	other := w.NewGroup(botapi.Group{})
	w.Inject(botapi.Fault{Failure: botapi.TooManyRequests, RetryAfter: 7, Methods: []string{"sendMessage"}, Chat: w.group.ID(), Times: 2})
	w.post(other, params{"text": "x"})
	w.must("getChatAdministrators", params{"chat_id": w.group.ID()})
	for range 2 {
		got := w.refused("sendMessage", params{"chat_id": w.group.ID(), "text": "x"}, "Too Many Requests: retry after 7")
		if got.Parameters.RetryAfter != 7 {
			t.Errorf("retry_after is %d", got.Parameters.RetryAfter)
		}
	}
	if m := w.post(w.group, params{"text": "x"}); m.ID != 1 {
		t.Errorf("a failed call had an effect: %+v", w.group.Posts())
	}

	heal := w.Inject(botapi.Fault{Failure: botapi.ServerError})
	for range 3 {
		w.refused("getMe", nil, "Bad Gateway")
	}
	heal()
	w.must("getMe", nil)
}

func TestBreakdownsOverRealHTTP(t *testing.T) {
	s := botapi.NewServer(botapi.Options{})
	web := httptest.NewServer(s)
	defer web.Close()
	getMe := func(ctx context.Context) (string, error) {
		r, _ := http.NewRequestWithContext(ctx, http.MethodPost, web.URL+"/bot"+botapi.Token+"/getMe", nil)
		response, err := web.Client().Do(r)
		if err != nil {
			return "", err
		}
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		return string(body), err
	}

	s.Inject(botapi.Fault{Failure: botapi.Garbage, Times: 1})
	body, _ := getMe(t.Context())
	contains(t, body, "<html>", botapi.Token)

	s.Inject(botapi.Fault{Failure: botapi.Dropped, Times: 1})
	if body, err := getMe(t.Context()); err == nil {
		t.Errorf("a dropped call was answered: %s", body)
	}

	s.Inject(botapi.Fault{Failure: botapi.Stalled, Times: 1})
	ctx, giveUp := context.WithCancel(t.Context())
	go func() {
		_ = s.Await(ctx, func() bool { return len(s.Calls()) == 3 })
		giveUp()
	}()
	if _, err := getMe(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("a stalled call ended with %v", err)
	}
}
