package telegram

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
)

const (
	testSecret = "AAE-secret_part"
	testToken  = "4242:" + testSecret
	testName   = "Game_Bot"
	// privateWords stand for what people write, which no log or error may hold.
	privateWords = "gooseberry"
)

// server is a Bot API that plays a script, one step a request, and then keeps silent.
type server struct {
	mu       sync.Mutex
	script   []http.HandlerFunc
	requests []request
	log      bytes.Buffer
	refused  []string
}

// request has its fields as the library sends them: nested values are JSON text.
type request struct {
	method string
	fields map[string]string
	at     time.Time
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	seen := request{method: path.Base(r.URL.Path), fields: fieldsOf(r), at: time.Now()}
	step := silence
	s.mu.Lock()
	if len(s.requests) < len(s.script) {
		step = s.script[len(s.requests)]
	}
	s.requests = append(s.requests, seen)
	s.mu.Unlock()
	if !strings.HasPrefix(r.URL.Path, "/bot"+testToken+"/") {
		step = refuse(401, "Unauthorized")
	}
	step(w, r)
}

func fieldsOf(r *http.Request) map[string]string {
	fields := map[string]string{}
	if form, err := r.MultipartReader(); err == nil {
		for part, err := form.NextPart(); err == nil; part, err = form.NextPart() {
			value, _ := io.ReadAll(part)
			fields[part.FormName()] = string(value)
		}
		return fields
	}
	var object map[string]json.RawMessage
	_ = json.NewDecoder(r.Body).Decode(&object) // a call without fields has no body
	for name, value := range object {
		fields[name] = string(value)
	}
	return fields
}

// RoundTrip serves without a socket, so that a test can run on synctest's clock.
func (s *server) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return w.Result(), nil
}

// Write takes the client's log.
func (s *server) Write(line []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(line)
}

func (s *server) logged() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.String()
}

func (s *server) seen() []request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests
}

func (s *server) config(url string) Config {
	return Config{Token: testToken, URL: url, Log: zerolog.New(s), Refused: func(method string, cause chat.Cause) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.refused = append(s.refused, method+" "+cause.String())
	}}
}

func (s *server) listen(t testing.TB) string {
	listener := httptest.NewServer(s)
	t.Cleanup(listener.Close)
	return listener.URL
}

func (s *server) client(t testing.TB, url string) *Client {
	c, err := newClient(s.config(url))
	if err != nil {
		t.Fatal(err)
	}
	c.usernames.Store(&usernames{testName})
	t.Cleanup(func() { wantNoSecrets(t, s.logged()) })
	return c
}

func overHTTP(t testing.TB, script ...http.HandlerFunc) (*Client, *server) {
	s := &server{script: script}
	return s.client(t, s.listen(t)), s
}

func inMemory(t testing.TB, script ...http.HandlerFunc) (*Client, *server) {
	s := &server{script: script}
	c := s.client(t, "http://127.0.0.1")
	c.transport.http.Transport = s
	return c, s
}

func times(n int, step http.HandlerFunc) []http.HandlerFunc {
	return slices.Repeat([]http.HandlerFunc{step}, n)
}

func page(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func result(value string) http.HandlerFunc { return page(200, `{"ok":true,"result":`+value+`}`) }

func refuse(code int, description string, parameters ...string) http.HandlerFunc {
	return page(code, fmt.Sprintf(`{"ok":false,"error_code":%d,"description":%q,"parameters":{%s}}`,
		code, description, strings.Join(parameters, ",")))
}

func proxyPage(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { page(status, "<p>Cannot reach "+r.URL.Path)(w, r) }
}

func silence(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func wantNoSecrets(t testing.TB, text string) {
	t.Helper()
	if strings.Contains(text, testSecret) || strings.Contains(text, privateWords) {
		t.Errorf("the token or people's text is in %s", text)
	}
}

func wantRefusal(t *testing.T, err error, cause chat.Cause) chat.APIError {
	t.Helper()
	refusal, ok := errors.AsType[*chat.APIError](err)
	if !ok || refusal.Cause != cause {
		t.Fatalf("got %#v, want a refusal for %v", err, cause)
	}
	wantNoSecrets(t, err.Error())
	return *refusal
}
