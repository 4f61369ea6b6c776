package command

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

const (
	// rememberFor is how long Telegram's answer holds, by the clock and by the chat's own time.
	rememberFor = time.Minute
	// askTimeout leaves time to answer a press when Telegram does not.
	askTimeout = 3 * time.Second
)

// question asks whether a person is in a group.
type question struct {
	who storage.HeroKey
	// at is the chat's time, and messages counts what the person had written there by then.
	at       game.Time
	messages [game.KindCount]int64
}

// answer is what Telegram said about one person in one group.
type answer struct {
	question
	membership chat.Membership
}

// answers are Telegram's latest. They are in one process's memory and nowhere else.
// The zero value is ready.
type answers struct {
	asking  singleflight.Group
	mu      sync.Mutex
	latest  map[storage.HeroKey]remembered
	sweptAt time.Time
}

type remembered struct {
	answer
	since time.Time
}

func (m remembered) expired(now time.Time) bool { return now.Sub(m.since).Abs() >= rememberFor }

// recall returns the answer to a question, or nil if there is none that still holds.
// A message outdates one, since its author may have come back.
func (a *answers) recall(q question, now time.Time) *chat.Membership {
	a.mu.Lock()
	defer a.mu.Unlock()
	m, known := a.latest[q.who]
	if !known || m.expired(now) || q.at >= m.at.Add(game.Seconds(rememberFor/time.Second)) ||
		m.membership != chat.Inside && m.messages != q.messages {
		return nil
	}
	return &m.membership
}

func (a *answers) remember(said answer, now time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.latest == nil {
		a.latest = map[storage.HeroKey]remembered{}
	}
	if now.Sub(a.sweptAt).Abs() >= rememberFor {
		maps.DeleteFunc(a.latest, func(_ storage.HeroKey, m remembered) bool { return m.expired(now) })
		a.sweptAt = now
	}
	a.latest[said.who] = remembered{said, now}
}

func (a *answers) forget(who storage.HeroKey) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.latest, who)
}

// ask puts a question to Telegram, once for all who have it at the same time. It
// waits for the network, so it must not be called inside a transaction.
func (h *Host) ask(ctx context.Context, q question) answer {
	said, _, _ := h.answers.asking.Do(fmt.Sprint(q.who), func() (any, error) {
		// A caller who gives up must not leave the others, or the memory, with no answer.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), askTimeout)
		defer cancel()
		said := answer{q, h.Membership(ctx, chat.ID(q.who.Chat), chat.UserID(q.who.User))}
		h.answers.remember(said, h.Clock())
		return said, nil
	})
	return said.(answer)
}

// question is about the asker, whose hero may be nil.
func (r *request) question(h *storage.Hero) question {
	q := question{who: storage.HeroKey{Chat: r.chat.ID, User: game.UserID(r.User)}, at: r.scene.Now}
	if h != nil {
		q.messages = h.Messages
	}
	return q
}

// membership returns what Telegram has said of the asker, or nil if it must be asked.
func (r *request) membership(h *storage.Hero) *chat.Membership {
	switch {
	case r.answer != nil:
		return &r.answer.membership
	case r.host.Membership == nil:
		return new(chat.Undisclosed)
	default:
		return r.host.answers.recall(r.question(h), r.clock)
	}
}

// wroteLately reports whether a hero, who may be nil, wrote in the chat today or yesterday.
func (r *request) wroteLately(h *storage.Hero) bool {
	today := r.dateOf(r.scene.Now.In(time.UTC))
	return h != nil && (h.Attendance.Last == today || h.Attendance.Last == today-1)
}

// followAnswer notes a leaving that no update told of. Someone who is outside and yet
// writes is commenting on a channel's posts, and keeps their place.
func (r *request) followAnswer(said answer) error {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(r.User))
	if h == nil || h.HasLeft() || h.Messages != said.messages {
		return ignoreUnreadable(err)
	}
	if said.membership == chat.Expelled || said.membership == chat.Outside && !r.wroteLately(h) {
		r.noteLeaving(h, r.scene.Now)
	}
	return nil
}

func ignoreUnreadable(err error) error {
	if storage.IsUnreadable(err) {
		return nil
	}
	return err
}
