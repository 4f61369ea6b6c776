package outbox

import (
	"context"
	"slices"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/storage"
)

// maxUrgent is the most chats with urgent entries that the sender keeps in mind.
// A later scan finds the others again.
const maxUrgent = 512

// chatState is what the sender knows of one chat. While busy is set, an attempt
// is under way, and the sender touches only the fields above pace.
type chatState struct {
	id      chat.ID
	busy    bool
	touched time.Time
	// listed says that the chat is in sender.urgent, and asked that a person waits
	// for one of its entries.
	listed, asked bool
	// backlog says that more entries were due when the last one was taken.
	backlog bool
	// turnsAt is the earliest time to read the chat's urgent entries again.
	turnsAt time.Time

	pace
	workarounds workarounds
	// lostAt is when the game was last told that the chat has no card.
	lostAt time.Time
	// failedDraws counts the attempts in a row to draw the card.
	failedDraws int
}

// ready reports whether an attempt may start now.
func (c *chatState) ready(now time.Time, lane storage.Lane) bool {
	return !c.busy && (lane != storage.Urgent || !now.Before(c.turnsAt)) && c.allows(now, lane)
}

// cardQueue is one page of the chats whose cards wait to be edited.
type cardQueue struct {
	onlyNews bool
	chats    []*chatState
	from     storage.Cursor
}

func (s *sender) stateOf(id chat.ID, now time.Time) *chatState {
	state := s.chats[id]
	if state == nil {
		state = &chatState{id: id, pace: newPace(!id.Private())}
		s.chats[id] = state
	}
	state.touched = now
	return state
}

// findUrgent adds to the chats that have urgent entries.
func (s *sender) findUrgent(ctx context.Context, now time.Time) error {
	page, err := s.config.DB.ScanUrgent(ctx, s.urgentFrom, now)
	if err != nil {
		return err
	}
	s.urgentFrom = page.Next
	for _, waiting := range page.Chats {
		c := s.stateOf(chat.ID(waiting.Chat), now)
		if !c.listed {
			c.listed, c.asked = true, false
			s.urgent = append(s.urgent, c)
		}
		c.asked = c.asked || waiting.Asked
	}
	return nil
}

// findCards replaces a queue's page. That is the first page, unless all the chats
// of the last one had to wait: then it is the next, so that they hold up no others.
func (s *sender) findCards(ctx context.Context, q *cardQueue, now time.Time) error {
	page, err := s.config.DB.ScanCards(ctx, q.onlyNews, q.from, now)
	if err != nil {
		return err
	}
	q.chats, q.from = q.chats[:0], page.Next
	for _, waiting := range page.Chats {
		q.chats = append(q.chats, s.stateOf(chat.ID(waiting.Chat), now))
	}
	if slices.ContainsFunc(q.chats, func(c *chatState) bool { return c.ready(now, storage.CardEdits) }) {
		q.from = storage.Cursor{}
	}
	return nil
}

// unlist takes the chats that match off the list of those with urgent entries.
func (s *sender) unlist(match func(*chatState) bool) {
	s.urgent = slices.DeleteFunc(s.urgent, func(c *chatState) bool {
		c.listed = !match(c)
		return !c.listed
	})
}
