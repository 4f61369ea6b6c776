package botapi

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxRequestBytes = maxDocumentBytes + 1<<20
	noSuchMethod    = "Not Found: method not found"
)

// A method runs under the server's lock and returns the call's result.
type method struct {
	name string
	run  func(*Server, *request) (any, error)
}

var methods = []method{
	{"getUpdates", (*Server).getUpdates},
	{"getMe", (*Server).getMe},
	{"setMySettings", (*Server).setMySettings},
	{"setMyDescription", description.set},
	{"getMyDescription", description.get},
	{"setMyShortDescription", shortDescription.set},
	{"getMyShortDescription", shortDescription.get},
	{"setMyProfilePhoto", (*Server).setMyProfilePhoto},
	{"getUserProfilePhotos", (*Server).getUserProfilePhotos},
	{"setWebhook", (*Server).setWebhook},
	{"deleteWebhook", (*Server).setWebhook}, // with no url
	{"getWebhookInfo", (*Server).getWebhookInfo},
	{"sendChatAction", (*Server).sendChatAction},
	{"sendMessage", (*Server).sendMessage},
	{"sendPhoto", (*Server).sendPhoto},
	{"sendDocument", (*Server).sendDocument},
	{"getFile", (*Server).getFile},
	{"pinChatMessage", (*Server).pinChatMessage},
	{"unpinChatMessage", (*Server).unpinChatMessage},
	{"getChat", (*Server).getChat},
	{"editMessageText", (*Server).editText},
	{"editMessageCaption", (*Server).editCaption},
	{"editMessageMedia", (*Server).editMedia},
	{"editMessageReplyMarkup", (*Server).editKeyboard},
	{"deleteMessage", (*Server).deleteMessage},
	{"editEphemeralMessageText", (*Server).editText},
	{"editEphemeralMessageCaption", (*Server).editCaption},
	{"editEphemeralMessageMedia", (*Server).editMedia},
	{"deleteEphemeralMessage", (*Server).deleteMessage},
	{"answerCallbackQuery", (*Server).answerCallbackQuery},
	{"setMyCommands", (*Server).setMyCommands},
	{"deleteMyCommands", (*Server).setMyCommands}, // with no commands
	{"getChatMember", (*Server).getChatMember},
	{"getChatAdministrators", (*Server).getChatAdministrators},
}

func findMethod(name string) method {
	for _, m := range methods {
		if strings.EqualFold(m.name, name) {
			return m
		}
	}
	return method{name, func(*Server, *request) (any, error) {
		return nil, &refusal{Code: http.StatusNotFound, Description: noSuchMethod, violation: true}
	}}
}

// ServeHTTP answers a call of the Bot API.
func (s *Server) ServeHTTP(w http.ResponseWriter, hr *http.Request) {
	path, isDownload := strings.CutPrefix(hr.URL.Path, "/file")
	path, isAPI := strings.CutPrefix(path, "/bot")
	token, name, _ := strings.Cut(path, "/")
	if !isAPI {
		errNotFound.write(w)
		return
	}
	if token != Token {
		errUnauthorized.write(w)
		return
	}
	if isDownload {
		s.serveFile(w, hr, name)
		return
	}

	m := findMethod(name)
	r := &request{ctx: hr.Context(), method: m.name, params: map[string]string{}, files: map[string]File{}}
	hr.Body = http.MaxBytesReader(w, hr.Body, maxRequestBytes)
	result, err := s.call(m, r, r.readParams(hr))
	if err != nil {
		writeFailure(w, hr, err)
		return
	}
	// A batch of updates is JSON already. Encoding it again would only slow the server.
	body, isJSON := result.(json.RawMessage)
	if !isJSON {
		body = encode(result)
	}
	writeJSON(w, http.StatusOK, slices.Concat([]byte(`{"ok":true,"result":`), body, []byte("}")))
}

// call runs a method, unless reading its request has failed, and logs it.
func (s *Server) call(m method, r *request, err error) (result any, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := Call{Method: m.name, Chat: r.number("chat_id"), Params: r.params, At: time.Now()}
	if err == nil {
		err = s.injectedFailure(r)
	}
	if err == nil {
		result, err = m.run(s, r)
	}
	s.record(c, err)
	return result, err
}

// writeFailure answers a call that was refused, or that met an injected fault.
func writeFailure(w http.ResponseWriter, hr *http.Request, err error) {
	if refused, ok := errors.AsType[*refusal](err); ok {
		refused.write(w)
	} else if broken, ok := errors.AsType[breakdown](err); ok {
		broken.act(w, hr)
	}
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has left needs no answer
}

// refusal is one of Telegram's error replies.
type refusal struct {
	OK          bool   `json:"ok"`
	Code        int    `json:"error_code"`
	Description string `json:"description"`
	Parameters  struct {
		RetryAfter int   `json:"retry_after,omitempty"`
		MigrateTo  int64 `json:"migrate_to_chat_id,omitempty"`
	} `json:"parameters,omitzero"`

	violation bool
}

var (
	errUnauthorized = &refusal{Code: http.StatusUnauthorized, Description: "Unauthorized"}
	errNotFound     = &refusal{Code: http.StatusNotFound, Description: "Not Found"}
)

func (r *refusal) Error() string { return r.Description }

func (r *refusal) write(w http.ResponseWriter) {
	if r.Parameters.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(r.Parameters.RetryAfter))
	}
	writeJSON(w, r.Code, encode(r))
}

// badRequest refuses a call that a correct bot may well make.
func badRequest(cause string) *refusal {
	return &refusal{Code: http.StatusBadRequest, Description: "Bad Request: " + cause}
}

// violation refuses a call that could never have succeeded.
func violation(cause string) *refusal {
	r := badRequest(cause)
	r.violation = true
	return r
}

func forbidden(cause string) *refusal {
	return &refusal{Code: http.StatusForbidden, Description: "Forbidden: " + cause}
}
