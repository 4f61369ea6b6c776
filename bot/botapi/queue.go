package botapi

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// Update is one event on its way to the bot.
type Update struct {
	ID int64
	// JSON is the whole update, as the body of a webhook request would be.
	JSON []byte
	// arrived is when it joined the queue, in real time.
	arrived time.Time
}

const firstUpdateID = 500_000_001

type queue struct {
	pending []Update
	// handed is how many of the pending updates the bot has been given.
	handed int
	// gone counts all the updates that have left the queue.
	gone   int64
	nextID int64
	// allowed holds the types that the bot wants; if empty, the default ones.
	allowed []string
	// poller is the number of the latest getUpdates request. Earlier ones get a 409.
	poller int64
}

func (q *queue) allows(updateType string) bool {
	if len(q.allowed) == 0 {
		return updateType != "chat_member" && updateType != "message_reaction" && updateType != "message_reaction_count"
	}
	return slices.Contains(q.allowed, updateType)
}

// head returns up to limit of the oldest updates. It stops before an id that is
// lower than the one before it, because Telegram's answers are always in order.
func (q *queue) head(limit int) []Update {
	n := 0
	for n < min(limit, len(q.pending)) && (n == 0 || q.pending[n].ID > q.pending[n-1].ID) {
		n++
	}
	return slices.Clone(q.pending[:n])
}

// dequeue removes the n oldest updates.
func (s *Server) dequeue(n int) {
	q := &s.queue
	q.pending = dropFirst(q.pending, n)
	q.handed = max(0, q.handed-n)
	q.gone += int64(n)
	s.wake()
}

// enqueue queues an update, unless the bot has asked not to get its type.
func (s *Server) enqueue(updateType string, payload json.RawMessage) Update {
	if !s.queue.allows(updateType) {
		return Update{}
	}
	return s.enqueueAlways(updateType, payload)
}

func (s *Server) enqueueAlways(updateType string, payload json.RawMessage) Update {
	u := Update{ID: s.queue.nextID, arrived: time.Now()}
	s.queue.nextID++
	u.JSON = fmt.Appendf(nil, `{"update_id":%d,%q:%s}`, u.ID, updateType, []byte(payload))
	s.queue.pending = append(s.queue.pending, u)
	s.wake()
	return u
}

// Push queues {"update_id": N, updateType: payload}, whatever allowed_updates
// says. The payload may be any JSON, however little sense it makes.
func (s *Server) Push(updateType, payload string) (Update, error) {
	if !json.Valid([]byte(payload)) {
		return Update{}, fmt.Errorf("the payload of a %s update is not JSON: %.80q", updateType, payload)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.enqueueAlways(updateType, json.RawMessage(payload)), nil
}

// Redeliver queues updates again under their old ids, whatever the bot's offset.
func (s *Server) Redeliver(updates ...Update) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, u := range updates {
		if u.JSON != nil {
			u.arrived = time.Now()
			s.queue.pending = append(s.queue.pending, u)
		}
	}
	s.wake()
}

// RestartIDs gives the next update the id next, as Telegram may after a quiet
// week. Until then ids count up from 500,000,001.
func (s *Server) RestartIDs(next int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue.nextID = next
}

// Pending returns the number of updates that are neither confirmed nor taken.
func (s *Server) Pending() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.queue.pending)
}

// AwaitConfirmed waits until every update queued before the call is confirmed.
func (s *Server) AwaitConfirmed(ctx context.Context) error {
	s.mu.Lock()
	goal := s.queue.gone + int64(len(s.queue.pending))
	s.mu.Unlock()
	err := s.Await(ctx, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.queue.gone >= goal
	})
	if err != nil {
		return fmt.Errorf("%d updates are still unconfirmed: %w", s.Pending(), err)
	}
	return nil
}

// Take empties the queue, for the caller to deliver to the bot's [Webhook].
func (s *Server) Take() []Update {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := slices.Clone(s.queue.pending)
	s.dequeue(len(taken))
	return taken
}
