package telegram

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
)

func TestFailuresAreClassifiedCountedAndSafeToLog(t *testing.T) {
	hijack := func(say string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			conn, _, err := http.NewResponseController(w).Hijack()
			if err != nil {
				t.Error(err)
				return
			}
			fmt.Fprint(conn, say)
			conn.Close()
		}
	}
	bad := func(text string) http.HandlerFunc { return refuse(400, "Bad Request: "+text) }
	forbidden := func(text string) http.HandlerFunc { return refuse(403, "Forbidden: "+text) }
	for name, test := range map[string]struct {
		reply http.HandlerFunc
		want  chat.APIError
	}{
		"server error":      {reply: refuse(500, "No route to /bot"+testToken)},
		"proxy's page":      {reply: proxyPage(502)},
		"proxy's 401":       {reply: proxyPage(401)},
		"proxy's 403":       {reply: proxyPage(403)},
		"page with 200":     {reply: proxyPage(200)},
		"other JSON":        {reply: page(200, `{"error":"`+privateWords+`"}`)},
		"misshapen result":  {reply: result(`"` + privateWords + `"`)},
		"endless reply":     {reply: result(`{"message_id":1,"text":"` + strings.Repeat("a", maxResultBytes) + `"}`)},
		"redirect":          {reply: http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect).ServeHTTP},
		"hang-up":           {reply: hijack("")},
		"not HTTP":          {reply: hijack(privateWords + "/bot" + testToken + "\r\n\r\n")},
		"reply cut short":   {reply: hijack("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{")},
		"429":               {refuse(429, "Too Many Requests", `"retry_after":17`), chat.APIError{Cause: chat.TooFast, RetryAfter: 17 * time.Second}},
		"429 without time":  {proxyPage(429), chat.APIError{Cause: chat.TooFast, RetryAfter: time.Second}},
		"429 for ever":      {refuse(429, "", `"retry_after":9000000000000`), chat.APIError{Cause: chat.TooFast, RetryAfter: 24 * time.Hour}},
		"upgraded":          {refuse(400, "Bad Request: group chat was upgraded", `"migrate_to_chat_id":-1005550001111`), chat.APIError{Cause: chat.Moved, MovedTo: -1005550001111}},
		"kicked":            {forbidden("bot was kicked from the supergroup chat"), chat.APIError{Cause: chat.Closed}},
		"blocked":           {forbidden("bot was blocked by the user"), chat.APIError{Cause: chat.Closed}},
		"no such chat":      {bad("chat not found"), chat.APIError{Cause: chat.Closed}},
		"never started":     {forbidden("bot can't initiate conversation with a user"), chat.APIError{Cause: chat.NotStarted}},
		"muted":             {bad("not enough rights to send text messages to the chat"), chat.APIError{Cause: chat.NoRights}},
		"no write access":   {bad("have no write access to the chat"), chat.APIError{Cause: chat.NoRights}},
		"muted, with 403":   {forbidden("CHAT_WRITE_FORBIDDEN"), chat.APIError{Cause: chat.NoRights}},
		"message deleted":   {bad("message to edit not found"), chat.APIError{Cause: chat.MessageGone}},
		"message frozen":    {bad("message can't be edited"), chat.APIError{Cause: chat.MessageGone}},
		"topic deleted":     {bad("message thread not found"), chat.APIError{Cause: chat.TopicGone}},
		"topic closed":      {bad("TOPIC_CLOSED"), chat.APIError{Cause: chat.TopicGone}},
		"token revoked":     {refuse(401, "Unauthorized"), chat.APIError{Cause: chat.Unauthorized}},
		"conflict":          {refuse(409, "Conflict"), chat.APIError{Cause: chat.Conflict}},
		"too long":          {bad("message is too long"), chat.APIError{Cause: chat.Invalid}},
		"upload too large":  {proxyPage(413), chat.APIError{Cause: chat.Invalid}},
		"unknown method":    {refuse(404, "Not Found: method not found"), chat.APIError{Cause: chat.Invalid}},
		"markup, quoted in": {bad(`can't parse entities: Unsupported start tag "` + privateWords + `_topic_closed"`), chat.APIError{Cause: chat.Invalid}},
	} {
		t.Run(name, func(t *testing.T) {
			c, s := overHTTP(t, test.reply, sent)
			id, err := c.Send(t.Context(), chat.Address{Chat: -5}, chat.Post{Text: "hi"})
			got := wantRefusal(t, err, test.want.Cause)
			if got.Description = ""; got != test.want || id != 0 {
				t.Errorf("got message %d and %+v, want %+v", id, got, test.want)
			}
			if want := []string{"sendMessage " + test.want.Cause.String()}; !slices.Equal(s.refused, want) {
				t.Errorf("counted %q, want %q", s.refused, want)
			}
		})
	}
}
