package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/game"
	"slovoboy/storage"
)

// call is a request whose launch data is good.
type call struct {
	launch chat.Launch
	// hero is the one asked for. Its chat is zero if none was named.
	hero  storage.HeroKey
	query url.Values
	body  io.Reader
}

// failure is an error with the status that answers it.
type failure struct {
	status int
	text   string
}

func (f failure) Error() string { return f.text }

var (
	errLaunch   = failure{http.StatusUnauthorized, "the launch data is missing, not signed for this bot, or over a day old"}
	errTooMany  = failure{http.StatusTooManyRequests, "too many requests; try again in a second"}
	errStopping = failure{http.StatusServiceUnavailable, "the bot is stopping; try again in a second"}
)

// answer serves a call with the JSON of what do returns.
func answer[T any](s *Server, do func(context.Context, call) (T, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var result T
		c, err := s.admit(w, r)
		if err == nil {
			result, err = do(r.Context(), c)
		}
		s.reply(w, r, result, err)
	}
}

// admit checks who is calling, and how often.
func (s *Server) admit(w http.ResponseWriter, r *http.Request) (call, error) {
	now := s.config.Host.Clock()
	data, named := strings.CutPrefix(r.Header.Get("Authorization"), "tma ")
	launch, good := s.config.ReadLaunch(data, now)
	if !named || !good {
		return call{}, errLaunch
	}
	if !s.rates.allow(launch.User, now) {
		return call{}, errTooMany
	}
	c := call{launch: launch, query: r.URL.Query(), body: http.MaxBytesReader(w, r.Body, mostBodyBytes)}
	// Neither way of naming a chat proves anything: the person's hero in it does.
	id, _ := strconv.ParseInt(cmp.Or(c.query.Get("chat"), strings.TrimPrefix(launch.Start, startPrefix)), 10, 64)
	c.hero = storage.HeroKey{Chat: game.ChatID(id), User: game.UserID(launch.User)}
	return c, nil
}

// number reads a number from the query. What is none is 0.
func (c call) number(name string) int64 {
	n, _ := strconv.ParseInt(c.query.Get(name), 10, 64)
	return n
}

// reply sends a result, or else its error.
func (s *Server) reply(w http.ResponseWriter, r *http.Request, result any, err error) {
	f, expected := errors.AsType[failure](err)
	reason, refused := errors.AsType[command.NotAMember](err)
	banned, sitsOut := errors.Is(err, command.ErrBanned), errors.Is(err, command.ErrSitsOut)
	switch {
	case err == nil:
		f.status = http.StatusOK
	case banned, sitsOut, errors.Is(err, command.ErrNotAdmitted):
		f = failure{http.StatusForbidden, err.Error()}
	case refused:
		f = failure{http.StatusUnprocessableEntity, string(reason)}
	case !expected:
		f = failure{http.StatusServiceUnavailable, "the game cannot be reached now; the bot's log has the cause"}
		if r.Context().Err() == nil {
			s.config.Log.Error().Err(err).Str("call", r.URL.Path).Msg("a call of the Mini App failed")
		}
	}
	if err != nil {
		result = struct {
			Error   string `json:"error"`
			Banned  bool   `json:"banned,omitzero"`
			SitsOut bool   `json:"sits_out,omitzero"`
		}{f.text, banned, sitsOut}
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	if f.status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(f.status)
	data, _ := json.Marshal(result) // Views hold only strings and finite numbers.
	_, _ = w.Write(data)            // A page that has left needs no answer.
}

// look runs work on a snapshot of the hero's chat, in its turn on a lane.
func (s *Server) look(ctx context.Context, on *lane, hero storage.HeroKey, work func(*command.Visit) error) error {
	if hero.Chat == 0 {
		return command.ErrNotAdmitted
	}
	return s.config.Host.Peek(ctx, hero, on.run, work)
}

// act is look for work whose changes are saved.
func (s *Server) act(ctx context.Context, hero storage.HeroKey, work func(*command.Visit) error) error {
	if hero.Chat == 0 {
		return command.ErrNotAdmitted
	}
	return s.config.Host.Act(ctx, hero, s.writes.run, work)
}
