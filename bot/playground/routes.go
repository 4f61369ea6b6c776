package playground

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"slovoboy/bot/botapi"
)

//go:embed page
var page embed.FS

// maxBodyBytes has room for the longest text, however JSON escapes it.
const maxBodyBytes = 64 << 10

func (s *scene) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, page, "page/index.html")
	})
	mux.Handle("GET /page/{file...}", http.FileServerFS(page))
	mux.HandleFunc("GET /photo/{id}", s.attachment(servePhoto))
	mux.HandleFunc("GET /document/{id}", s.attachment(serveDocument))
	mux.HandleFunc("POST /document", s.receiveFile)
	mux.Handle("POST /add", action(s, s.addBot))
	mux.Handle("POST /view", action(s, s.view))
	mux.Handle("POST /say", action(s, s.write))
	mux.Handle("POST /press", action(s, s.press))
	mux.Handle("POST /skip", action(s, s.moveClock))
	mux.Handle("POST /chatter", action(s, s.switchChatter))
	mux.Handle("POST /jump", action(s, s.startJump))
	mux.Handle("POST /language", action(s, s.offerLanguage))
	mux.Handle("POST /launch", action(s, s.launch))
	mux.Handle("POST /leave", action(s, s.leave))
	mux.HandleFunc(AppPath, s.serveApp)
	// Methods only by POST: any site's page can make a browser GET an address.
	mux.Handle("POST "+apiPath+"/", http.StripPrefix(apiPath, s.telegram))
	mux.Handle("GET "+apiPath+"/file/", http.StripPrefix(apiPath, s.telegram))
	return mux
}

// seat says who a visitor is, and which chat they have open.
type seat struct {
	role     int
	language language
	person   botapi.Person
	chat     *botapi.Chat
	// group is nil in a private chat.
	group *group
	// page tells one open page from another.
	page string
}

// seat reads a request's query: as (a role's key), chat, lang and page.
func (s *scene) seat(r *http.Request) (seat, error) {
	query := r.URL.Query()
	at := seat{
		role:     slices.IndexFunc(cast[:], func(r role) bool { return r.key == query.Get("as") }),
		language: language(query.Get("lang")),
		page:     fmt.Sprintf("%.40s", query.Get("page")),
	}
	if at.role < 0 {
		return seat{}, fmt.Errorf("as=%.20q is nobody in the group; try %s", query.Get("as"), cast[0].key)
	}
	if at.language != russian && at.language != english {
		return seat{}, fmt.Errorf("lang=%.20q is neither ru nor en", at.language)
	}
	at.person = s.person(at.role, at.language)
	switch at.group = s.groupNamed(query.Get("chat")); {
	case at.group != nil:
		at.chat = at.group.Chat
	case query.Get("chat") == "private":
		at.chat = s.privates[at.role]
	default:
		return seat{}, fmt.Errorf("chat=%.20q is none of group, second and private", query.Get("chat"))
	}
	return at, nil
}

var errNoMessage = errors.New("that message is no longer in the chat")

// message finds a message that the visitor can see.
func (at seat) message(id int) (botapi.Message, error) {
	for _, m := range at.chat.Transcript(at.person) {
		if m.ID == id {
			return m, nil
		}
	}
	return botapi.Message{}, errNoMessage
}

// action serves something that a visitor does: JSON comes in, and JSON or the
// text of a refusal goes out.
func action[In, Out any](s *scene, do func(context.Context, seat, In) (Out, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		at, err := s.seat(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		var in In
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBodyBytes)).Decode(&in); err != nil {
			http.Error(w, fmt.Sprintf("the body must be JSON of at most %d bytes: %v", maxBodyBytes, err), http.StatusBadRequest)
			return
		}
		out, err := do(r.Context(), at, in)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(out) // a page that has left needs no answer
	}
}
