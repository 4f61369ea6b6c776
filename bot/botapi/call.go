package botapi

import (
	"errors"
	"slices"
	"time"
)

// Call is one request of the bot's, and how it ended.
type Call struct {
	// Method is spelt as in Telegram's reference, such as "sendMessage".
	Method string
	// Chat is the chat_id parameter, or zero.
	Chat int64
	// Params has every parameter but files; nested ones are JSON text. It must
	// not be changed.
	Params map[string]string
	// At is when the request came, in real time.
	At time.Time
	// Error is the description of a refusal or a fault, and empty for success.
	Error string
}

func (s *Server) record(c Call, err error) {
	if err != nil {
		c.Error = err.Error()
	}
	s.calls = appendBounded(s.calls, c, keptCalls)
	if refused, ok := errors.AsType[*refusal](err); ok && refused.violation {
		s.violations = appendBounded(s.violations, c, keptViolations)
	}
	s.wake()
}

// Calls returns the calls of the given methods, or of all, among the latest
// 10,000, in the order they ended.
func (s *Server) Calls(methods ...string) []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	var calls []Call
	for _, c := range s.calls {
		if len(methods) == 0 || slices.Contains(methods, c.Method) {
			calls = append(calls, c)
		}
	}
	return calls
}

// Violations returns the calls that no correct bot makes: bad HTML, too much
// text, a null keyboard, an unknown method and the like. Refusals that a bot
// cannot foresee, such as for a deleted message, are not among them.
func (s *Server) Violations() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.violations)
}
