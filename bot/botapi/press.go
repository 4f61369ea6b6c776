package botapi

import (
	"context"
	"fmt"
	"strconv"
	"time"
)

const (
	// answerWindow is how long the bot has to answer a press, or to reply in
	// secret to a press or an ephemeral message.
	answerWindow   = 15 * time.Second
	maxToastLength = 200
)

// Press is a tap on a button.
type Press struct {
	// Update is what the bot was sent.
	Update Update

	id          string
	chat        *Chat
	from        int64
	onEphemeral bool
	at          time.Time
	answered    chan struct{}
	toast       Toast
}

// Toast is the bot's answer to a press. Its text may be empty.
type Toast struct {
	Text string
	// Alert asks for a dialog instead.
	Alert bool
}

// Press taps the first button of post whose label contains label. It uses the
// post as given, so an old copy makes a stale press. As in a public group, p need
// not be a member, and does not become one.
func (c *Chat) Press(p Person, post Message, label string) (*Press, error) {
	button, ok := post.Button(label)
	if !ok {
		return nil, fmt.Errorf("no button %q among %v under %q", label, post.Keyboard, post.Text)
	}
	if button.Data == "" {
		return nil, fmt.Errorf("the button %q opens a link, and the bot is not told of that", button.Label)
	}
	return c.PressData(p, post, button.Data), nil
}

// PressData sends a press on post with any data, as a forged client can.
func (c *Chat) PressData(p Person, post Message, data string) *Press {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	press := &Press{
		id: strconv.FormatInt(s.nextSerial(), 10), chat: c, from: p.ID,
		onEphemeral: post.OnlyFor != 0, at: time.Now(), answered: make(chan struct{}),
	}
	s.expirePresses()
	s.presses = append(s.presses, press)
	press.Update = s.enqueue("callback_query", encode(c.wirePress(press.id, p, post, data)))
	return press
}

// Await waits for the bot's answer, which Telegram takes for only 15 seconds.
func (p *Press) Await(ctx context.Context) (Toast, error) {
	select {
	case <-p.answered:
		return p.toast, nil
	case <-ctx.Done():
		return Toast{}, fmt.Errorf("the press was not answered: %w", context.Cause(ctx))
	}
}

func (p *Press) isAnswered() bool {
	select {
	case <-p.answered:
		return true
	default:
		return false
	}
}

func (s *Server) expirePresses() {
	for len(s.presses) > 0 && time.Since(s.presses[0].at) > answerWindow {
		s.presses = dropFirst(s.presses, 1)
	}
}

// recentPress finds a press whose window is still open, or returns nil.
func (s *Server) recentPress(id string) *Press {
	s.expirePresses()
	for i := len(s.presses) - 1; i >= 0; i-- {
		if s.presses[i].id == id {
			return s.presses[i]
		}
	}
	return nil
}

func (s *Server) answerCallbackQuery(r *request) (any, error) {
	if length(r.params["text"]) > maxToastLength {
		return nil, violation("MESSAGE_TOO_LONG")
	}
	press := s.recentPress(r.params["callback_query_id"])
	if press == nil || press.isAnswered() {
		return nil, badRequest("query is too old and response timeout expired or query ID is invalid")
	}
	press.toast = Toast{Text: r.params["text"], Alert: r.flag("show_alert")}
	close(press.answered)
	return true, nil
}
