// Package app serves the Mini App: its page, its pictures, and the calls that the
// page makes. Every call goes through [command.Host], so it gets the transaction
// and the action that a button in the chat would. The package holds no rule of the
// game and keeps nothing that another process would need.
//
//	server := app.New(config)
//	go server.Watch(ctx)
//	http.Serve(app.Limit(listener), server)
package app

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/screen"
)

// Config is what a [Server] needs.
type Config struct {
	Host *command.Host
	// Path is where the page is served, such as "/" or "/game/".
	Path string
	// ReadLaunch checks the launch data that Telegram gave the page.
	ReadLaunch func(data string, now time.Time) (chat.Launch, bool)
	Log        zerolog.Logger
}

// Server is the Mini App's handler.
type Server struct {
	config  Config
	handler http.Handler
	rates   rates
	// The three kinds of work wait apart, so that none holds up another.
	reads, writes, refreshes *lane
	watcher                  *watcher
	known                    knownLanguages
}

// New returns a server. Its live fight moves only while [Server.Watch] runs.
func New(config Config) *Server {
	s := &Server{
		config: config, watcher: newWatcher(),
		reads: newLane(2, mostWaitingCalls), writes: newLane(2, mostWaitingCalls), refreshes: newLane(1, mostWatches),
	}
	mux := http.NewServeMux()
	s.servePage(mux)
	mux.HandleFunc("GET /art/{name}", servePicture)
	mux.Handle("GET /api/heroes", answer(s, s.heroes))
	mux.Handle("GET /api/fight", answer(s, s.liveFight))
	for _, row := range screen.Screens() {
		if row.Route != "" && row.Verb != screen.ShowFight {
			mux.Handle("GET /api/"+row.Route, answer(s, s.show(row.Verb)))
		}
	}
	for _, a := range screen.Actions() {
		mux.Handle("POST /api/"+a.Route, answer(s, s.perform(a)))
	}
	mux.Handle("POST /api/come_back", answer(s, s.comeBack))
	s.handler = under(config.Path, mux)
	return s
}

// The page loads nothing from another host, and only Telegram Web and the page's
// own site may frame it. Trusted types make the browser refuse innerHTML.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; " +
	"frame-ancestors 'self' https://web.telegram.org https://webk.telegram.org https://weba.telegram.org"

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", contentPolicy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "no-referrer")
	s.handler.ServeHTTP(w, r)
}

// under serves a handler below a path. The page's own addresses are relative, so the
// path without its last slash leads to the one with it.
func under(path string, handler http.Handler) http.Handler {
	prefix := strings.TrimSuffix(path, "/")
	stripped := http.StripPrefix(prefix, handler)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == prefix:
			http.Redirect(w, r, (&url.URL{Path: prefix + "/", RawQuery: r.URL.RawQuery}).String(), http.StatusTemporaryRedirect)
		case strings.HasPrefix(r.URL.Path, prefix+"/"):
			stripped.ServeHTTP(w, r)
		default:
			http.NotFound(w, r)
		}
	})
}

// startPrefix begins the parameter of a card's link, and the chat's id follows.
const startPrefix = "c"

// Link returns the link that opens a bot's main Mini App for a chat.
func Link(bot string, in chat.ID) string {
	return "https://t.me/" + bot + "?startapp=" + startPrefix + strconv.FormatInt(int64(in), 10)
}
