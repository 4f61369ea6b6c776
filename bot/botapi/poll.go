package botapi

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"time"
)

const (
	maxBatch       = 100
	maxPollSeconds = 50
	// offsetSlack is how far past the queue's end an offset still confirms.
	offsetSlack = 10
)

var (
	errOtherPoller = &refusal{Code: http.StatusConflict, Description: "Conflict: terminated by other getUpdates request; " +
		"make sure that only one bot instance is running"}
	errWebhookActive = &refusal{Code: http.StatusConflict, Description: "Conflict: can't use getUpdates method while " +
		"webhook is active; use deleteWebhook to delete the webhook first"}
)

// getUpdates is the one method that lets go of the lock, while it waits.
func (s *Server) getUpdates(r *request) (any, error) {
	if s.webhook.URL != "" {
		return nil, errWebhookActive
	}
	if err := r.object("allowed_updates", &s.queue.allowed); err != nil {
		return nil, err
	}
	s.queue.poller++
	me := s.queue.poller
	s.wake()
	s.confirm(r.number("offset"))

	limit := maxBatch
	if n := r.number("limit"); n > 0 && n < maxBatch {
		limit = int(n)
	}
	timeout := time.Duration(min(r.number("timeout"), maxPollSeconds)) * time.Second
	ctx, cancel := context.WithTimeout(r.ctx, timeout)
	defer cancel()
	for len(s.queue.pending) == 0 && ctx.Err() == nil {
		s.pause(ctx)
		switch {
		case s.webhook.URL != "":
			return nil, errWebhookActive
		case s.queue.poller != me:
			return nil, errOtherPoller
		}
		if err := s.injectedFailure(r); err != nil {
			return nil, err
		}
	}
	batch := s.queue.head(limit)
	s.queue.handed = max(s.queue.handed, len(batch))
	return joinUpdates(batch), nil
}

// pause releases the lock until something happens or ctx ends.
func (s *Server) pause(ctx context.Context) {
	changed := s.watch()
	s.mu.Unlock()
	defer s.mu.Lock()
	select {
	case <-changed:
	case <-ctx.Done():
	}
}

// confirm drops the updates below offset, but only those that the bot has been
// given: a redelivered one must outlive the offset that confirmed it before.
func (s *Server) confirm(offset int64) {
	q := &s.queue
	if offset < 0 {
		s.dequeue(int(max(0, int64(len(q.pending))+offset)))
		return
	}
	if q.handed == 0 || offset-1-offsetSlack > q.pending[q.handed-1].ID {
		return
	}
	n, now := 0, time.Now()
	for ; n < q.handed && q.pending[n].ID < offset; n++ {
		if s.options.OnConfirm != nil {
			s.options.OnConfirm(now.Sub(q.pending[n].arrived))
		}
	}
	s.dequeue(n)
}

func joinUpdates(batch []Update) json.RawMessage {
	list := make([][]byte, len(batch))
	for i, u := range batch {
		list[i] = u.JSON
	}
	return slices.Concat([]byte("["), bytes.Join(list, []byte(",")), []byte("]"))
}

// Webhook is where the bot has asked for its updates to go.
type Webhook struct {
	URL, Secret string
}

// Webhook returns what setWebhook set, or the zero value. The server itself
// never calls it: see [Server.Take].
func (s *Server) Webhook() Webhook {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.webhook
}

var webhookSecret = regexp.MustCompile(`^[\w-]{0,256}$`)

// setWebhook, unlike Telegram's, takes plain HTTP and any port.
func (s *Server) setWebhook(r *request) (any, error) {
	hook := Webhook{URL: r.params["url"], Secret: r.params["secret_token"]}
	if !webhookSecret.MatchString(hook.Secret) {
		return nil, violation("secret token contains unallowed characters")
	}
	if err := r.object("allowed_updates", &s.queue.allowed); err != nil {
		return nil, err
	}
	s.webhook = hook
	if r.flag("drop_pending_updates") {
		s.dequeue(len(s.queue.pending))
	}
	return true, nil
}
