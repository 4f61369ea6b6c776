package botapi

import (
	"cmp"
	"io"
	"net/http"
	"slices"
	"strconv"
)

// Failure is a way for a call to go wrong. The call has no effect.
type Failure int

// The failures.
const (
	// ServerError is a 502 in Telegram's JSON.
	ServerError Failure = iota
	// Garbage is a proxy's HTML page, which repeats the path, token and all.
	Garbage
	// Dropped closes the connection without an answer.
	Dropped
	// Stalled gives no answer until the bot gives up.
	Stalled
	// Unauthorized is a 401, as for a revoked token.
	Unauthorized
	// Conflict is a 409, as when a second bot polls.
	Conflict
	// TooManyRequests is a 429 with [Fault.RetryAfter].
	TooManyRequests
)

// Fault says which calls fail, and how.
type Fault struct {
	Failure Failure
	// Methods limits the fault to these, spelt as in [Call.Method].
	Methods []string
	// Chat, unless zero, limits it to calls with this chat_id.
	Chat int64
	// Times, unless zero, ends it after so many calls.
	Times int
	// RetryAfter is in seconds, and 1 if zero.
	RetryAfter int
}

// Inject makes calls fail from now on, a waiting getUpdates included, until the
// fault is spent or heal is called. Of several faults the oldest applies.
func (s *Server) Inject(f Fault) (heal func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, &f)
	s.wake()
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.heal(&f)
	}
}

func (s *Server) heal(f *Fault) {
	s.faults = slices.DeleteFunc(s.faults, func(other *Fault) bool { return other == f })
}

// injectedFailure returns the failure that is due for r, if any.
func (s *Server) injectedFailure(r *request) error {
	for _, f := range s.faults {
		if len(f.Methods) > 0 && !slices.Contains(f.Methods, r.method) || f.Chat != 0 && f.Chat != r.number("chat_id") {
			continue
		}
		if f.Times--; f.Times == 0 {
			s.heal(f)
		}
		return f.outcome()
	}
	return nil
}

func (f *Fault) outcome() error {
	switch f.Failure {
	case ServerError:
		return &refusal{Code: http.StatusBadGateway, Description: "Bad Gateway"}
	case Unauthorized:
		return errUnauthorized
	case Conflict:
		return errOtherPoller
	case TooManyRequests:
		seconds := cmp.Or(f.RetryAfter, 1)
		r := &refusal{Code: http.StatusTooManyRequests, Description: "Too Many Requests: retry after " + strconv.Itoa(seconds)}
		r.Parameters.RetryAfter = seconds
		return r
	default:
		return breakdown(f.Failure)
	}
}

// breakdown is a failure that is no reply of Telegram's at all.
type breakdown Failure

func (b breakdown) Error() string {
	if Failure(b) == Garbage {
		return "garbage"
	}
	return "no answer"
}

func (b breakdown) act(w http.ResponseWriter, hr *http.Request) {
	if Failure(b) == Garbage {
		w.WriteHeader(http.StatusBadGateway)
		_, _ = io.WriteString(w, "<html><h1>Bad Gateway</h1>No route to "+hr.URL.EscapedPath()+"</html>")
		return
	}
	if Failure(b) == Stalled {
		<-hr.Context().Done()
	}
	panic(http.ErrAbortHandler)
}
