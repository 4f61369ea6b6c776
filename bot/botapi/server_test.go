package botapi_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
)

// world is a server with two people and a group, and a bot's end of the line.
// Its calls use no socket, so that they work under synctest's clock.
type world struct {
	*botapi.Server
	t        testing.TB
	ann, bob botapi.Person
	group    *botapi.Chat
}

func newWorld(t testing.TB, options botapi.Options) *world {
	s := botapi.NewServer(options)
	w := &world{Server: s, t: t, ann: s.NewPerson("Ann"), bob: s.NewPerson("Bob")}
	w.group = s.NewGroup(botapi.Group{Admins: []botapi.Person{w.ann}})
	return w
}

type params map[string]any

type reply struct {
	OK          bool            `json:"ok"`
	Result      json.RawMessage `json:"result"`
	Code        int             `json:"error_code"`
	Description string          `json:"description"`
	Parameters  struct {
		RetryAfter int   `json:"retry_after"`
		MigrateTo  int64 `json:"migrate_to_chat_id"`
	} `json:"parameters"`
}

// call sends a multipart body, as the bot's library does. Bytes become a file.
func (w *world) call(method string, p params) reply {
	w.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, value := range p {
		if data, isFile := value.([]byte); isFile {
			part, _ := form.CreateFormFile(name, "upload.png")
			_, _ = part.Write(data)
		} else {
			_ = form.WriteField(name, fmt.Sprint(value))
		}
	}
	_ = form.Close()
	return w.send("/bot"+botapi.Token+"/"+method, form.FormDataContentType(), body.String())
}

func (w *world) send(path, contentType, body string) reply {
	w.t.Helper()
	r := httptest.NewRequestWithContext(w.t.Context(), http.MethodPost, path, strings.NewReader(body))
	r.Header.Set("Content-Type", contentType)
	recorder := httptest.NewRecorder()
	w.ServeHTTP(recorder, r)
	var got reply
	if err := json.Unmarshal(recorder.Body.Bytes(), &got); err != nil {
		w.t.Errorf("%s answered %q: %v", path, recorder.Body, err)
	}
	if !got.OK && got.Code != recorder.Code {
		w.t.Errorf("%s has status %d but error_code %d", path, recorder.Code, got.Code)
	}
	return got
}

func (w *world) must(method string, p params) string {
	w.t.Helper()
	got := w.call(method, p)
	if !got.OK {
		w.t.Fatalf("%s %v: %s", method, p, got.Description)
	}
	return string(got.Result)
}

func (w *world) refused(method string, p params, description string) reply {
	w.t.Helper()
	got := w.call(method, p)
	if got.OK || !strings.Contains(got.Description, description) {
		w.t.Errorf("%s %.200v gave %q, want a refusal with %q", method, p, got.Description, description)
	}
	return got
}

// post has the bot write in a chat, and returns the post.
func (w *world) post(c *botapi.Chat, p params) botapi.Message {
	w.t.Helper()
	p["chat_id"] = c.ID()
	w.must("sendMessage", p)
	posts := c.Posts()
	return posts[len(posts)-1]
}

func picture(width, height int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)))
	return file.Bytes()
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %s in %s", part, text)
		}
	}
}

func TestBodiesOfEverySort(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	path, id := "/bot"+botapi.Token+"/SENDmessage", fmt.Sprint(w.group.ID())
	form := url.Values{"chat_id": {id}, "text": {"да & нет"}, "reply_markup": {buyKeyboard}}.Encode()
	w.send(path, "application/x-www-form-urlencoded", form)
	w.send(path+"?"+form, "", "")
	w.send(path, "application/json", `{"chat_id": `+id+`, "text": "да \u0026 нет", "reply_markup": `+buyKeyboard+`}`)
	w.post(w.group, params{"text": "да & нет", "reply_markup": buyKeyboard})

	posts := w.group.Posts()
	if len(posts) != 4 || len(w.Calls("sendMessage")) != 4 {
		t.Fatalf("four calls left %d posts and the log %v", len(posts), w.Calls())
	}
	for i, m := range posts {
		if b, _ := m.Button("Buy"); m.Text != "да & нет" || b.Data != "buy:1" {
			t.Errorf("post %d is %+v", i, m)
		}
	}
}

func TestWrongTokenAndMethod(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	if got := w.send("/bot1:wrong/getMe", "", ""); got.Code != http.StatusUnauthorized {
		t.Errorf("a wrong token got %+v", got)
	}
	w.refused("sendPigeon", nil, "Not Found: method not found")
	if v := w.Violations(); len(v) != 1 || v[0].Method != "sendPigeon" {
		t.Errorf("violations are %v", v)
	}
}

func TestHistoryIsBounded(t *testing.T) {
	w := newWorld(t, botapi.Options{Transcript: 3})
	for i := range 510 {
		w.post(w.group, params{"text": i})
		w.group.Say(w.ann, botapi.Draft{})
	}
	if posts := w.group.Posts(); len(posts) != 500 || posts[0].Text != "10" {
		t.Errorf("kept %d posts, from %q", len(posts), posts[0].Text)
	}
	if n := len(w.group.Transcript(w.ann)); n != 503 {
		t.Errorf("the transcript has %d messages, want 503", n)
	}
}

func TestWaitsEndWithTheirContext(t *testing.T) {
	w := newWorld(t, botapi.Options{})
	post := w.post(w.group, params{"text": "hello"})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, askErr := w.group.Ask(ctx, w.ann, "/shop")
	_, pressErr := w.group.PressData(w.ann, post, "x").Await(ctx)
	contains(t, fmt.Sprint(askErr), "/shop", `"hello"`, "canceled")
	contains(t, fmt.Sprint(pressErr), "not answered")
	contains(t, fmt.Sprint(w.AwaitConfirmed(ctx)), "2 updates")
}
