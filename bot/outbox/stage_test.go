package outbox_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/outbox"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const (
	group  = -100
	person = 7
)

// call is one request that the fake messenger received.
type call struct {
	method  string
	to      chat.Address
	message chat.MessageID
	post    chat.Post
	// at counts from the start of the test.
	at      time.Duration
	refusal *chat.APIError
}

// String reads like "edit 3 hello in 9 re 5 (message_gone)".
func (c call) String() string {
	words := []string{c.method}
	add := func(present bool, format string, value any) {
		if present {
			words = append(words, fmt.Sprintf(format, value))
		}
	}
	add(c.message != 0, "%d", c.message)
	add(c.post.Text != "", "%s", c.post.Text)
	add(c.post.Photo != nil, "%s", "+photo")
	add(c.to.Topic != 0, "in %d", c.to.Topic)
	add(c.to.ReplyTo != 0, "re %d", c.to.ReplyTo)
	if c.refusal != nil {
		add(true, "(%v)", c.refusal.Cause)
	}
	return strings.Join(words, " ")
}

// stage is an Outbox on a real database, with a fake messenger and a fake clock.
type stage struct {
	t     *testing.T
	dsn   string
	db    *storage.DB
	box   *outbox.Outbox
	start time.Time

	mu      sync.Mutex
	calls   []call
	posted  map[chat.ID]chat.MessageID
	rule    func(call) *chat.APIError
	latency time.Duration
	card    string
	// hangs, if set, picks the calls that never return.
	hangs func(call) bool
	// undeletable is the error of every deletion, or nil.
	undeletable error
	log         strings.Builder
	// sent is counted by the hook.
	sent int
}

func onStage(t *testing.T, play func(*testing.T, *stage)) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) { playOn(t, dsn, play) })
}

func playOn(t *testing.T, dsn string, play func(*testing.T, *stage)) {
	synctest.Test(t, func(t *testing.T) {
		s := &stage{
			t: t, dsn: dsn, db: storagetest.Open(t, dsn), start: time.Now(),
			posted: map[chat.ID]chat.MessageID{}, latency: 20 * time.Millisecond, card: "card",
		}
		s.box = s.newProcess()
		play(t, s)
	})
}

func (s *stage) newProcess() *outbox.Outbox {
	box := outbox.New(outbox.Config{
		DB: s.db, API: s, Log: zerolog.New(s), DrawCard: s.drawCard,
		DrawOldCard: func(context.Context, chat.ID) (chat.Post, error) { return chat.Post{Text: "old"}, nil },
		Sent:        func() { s.set(func() { s.sent++ }) },
	})
	s.t.Cleanup(box.Drain)
	return box
}

// run starts the sender. The function that it returns stops it, and returns its error.
func (s *stage) run() (stop func() error) {
	ctx, cancel := context.WithCancel(s.t.Context())
	result := make(chan error, 1)
	go func() { result <- s.box.Run(ctx) }()
	stop = sync.OnceValue(func() error {
		cancel()
		return <-result
	})
	s.t.Cleanup(func() { _ = stop() })
	return stop
}

func (s *stage) set(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

// refuse makes the messenger refuse the calls that match, and no others.
func (s *stage) refuse(refusal chat.APIError, match func(call) bool) {
	s.set(func() {
		s.rule = func(c call) *chat.APIError {
			if match(c) {
				return &refusal
			}
			return nil
		}
	})
}

func (s *stage) relent() { s.set(func() { s.rule = nil }) }

func always(call) bool               { return true }
func in(id chat.ID) func(call) bool  { return func(c call) bool { return c.to.Chat == id } }
func by(name string) func(call) bool { return func(c call) bool { return c.method == name } }

func (s *stage) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (s *stage) update(work func(*storage.Tx) error) {
	s.t.Helper()
	if err := s.db.Update(s.t.Context(), work); err != nil {
		s.t.Fatal(err)
	}
}

func (s *stage) queue(entries ...storage.OutboxEntry) {
	s.t.Helper()
	s.update(func(tx *storage.Tx) error { return tx.Queue(s.t.Context(), entries) })
	s.box.Wake()
}

func entry(id game.ChatID, slot string, post chat.Post) storage.OutboxEntry {
	data, _ := json.Marshal(post)
	return storage.OutboxEntry{Chat: id, Slot: slot, Post: string(data)}
}

func reply(id game.ChatID, text string) storage.OutboxEntry {
	return entry(id, text, chat.Post{Text: text})
}

func card(id game.ChatID, anew bool) storage.OutboxEntry {
	return storage.OutboxEntry{Chat: id, Slot: "card", Class: storage.Card, Anew: anew}
}

// take returns the calls made since the last take.
func (s *stage) take() (calls []call) {
	s.set(func() { calls, s.calls = s.calls, nil })
	return calls
}

// expect lets time pass, and compares the calls made since the last take.
func (s *stage) expect(d time.Duration, want ...string) {
	s.t.Helper()
	s.pass(d)
	var got []string
	for _, c := range s.take() {
		got = append(got, c.String())
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("by %v the calls were %q, want %q", time.Since(s.start), got, want)
	}
}

func (s *stage) expectDepth(want int) {
	s.t.Helper()
	if got, err := s.db.OutboxDepth(s.t.Context()); got != want || err != nil {
		s.t.Errorf("the outbox holds %d entries, %v, want %d", got, err, want)
	}
}

// takeJob finishes the next job and describes it, or returns "".
func (s *stage) takeJob() string {
	s.t.Helper()
	lease, err := s.db.LeaseJob(s.t.Context(), false, time.Now(), time.Minute)
	if err != nil {
		s.t.Fatal(err)
	}
	if lease == nil {
		return ""
	}
	s.update(func(tx *storage.Tx) error { return tx.FinishJob(s.t.Context(), lease) })
	return strings.TrimSpace(fmt.Sprintln(lease.Kind, lease.Chat, lease.Payload))
}

// busiest returns the most calls within any span of that length.
func busiest(calls []call, span time.Duration) (most int) {
	for i, first := range calls {
		n := 0
		for _, c := range calls[i:] {
			if c.at-first.at <= span {
				n++
			}
		}
		most = max(most, n)
	}
	return most
}

func only(calls []call, match func(call) bool) []call {
	return slices.DeleteFunc(slices.Clone(calls), func(c call) bool { return !match(c) })
}

func (s *stage) drawCard(context.Context, chat.ID, bool) (chat.Post, bool, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.card == "panic" {
		panic("a broken card")
	}
	return chat.Post{Text: s.card}, s.card != "", nil
}

// Write takes the log.
func (s *stage) Write(line []byte) (n int, err error) {
	s.set(func() { n, err = s.log.Write(line) })
	return n, err
}

func (s *stage) receive(ctx context.Context, c call) error {
	var latency time.Duration
	s.set(func() {
		if c.at = time.Since(s.start); s.rule != nil {
			c.refusal = s.rule(c)
		}
		s.calls, latency = append(s.calls, c), s.latency
		if s.hangs != nil && s.hangs(c) {
			latency = time.Hour
		}
	})
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(latency):
	}
	if c.refusal != nil {
		return c.refusal
	}
	return nil
}

func (s *stage) SendForReuse(ctx context.Context, to chat.Address, post chat.Post) (id chat.MessageID, photoID string, err error) {
	if err = s.receive(ctx, call{method: "send", to: to, post: post}); err == nil {
		s.set(func() {
			s.posted[to.Chat]++
			id = s.posted[to.Chat]
		})
	}
	return id, "", err
}

func (s *stage) Edit(ctx context.Context, id chat.ID, message chat.MessageID, post chat.Post) error {
	return s.receive(ctx, call{method: "edit", to: chat.Address{Chat: id}, message: message, post: post})
}

// Delete is not among the calls that these tests count.
func (s *stage) Delete(context.Context, chat.ID, chat.MessageID) (err error) {
	s.set(func() { err = s.undeletable })
	return err
}

func (s *stage) SendEphemeral(ctx context.Context, to chat.Window, post chat.Post) error {
	return s.receive(ctx, call{method: "whisper", to: chat.Address{Chat: to.Chat}, post: post})
}

func (s *stage) EditEphemeral(ctx context.Context, id chat.ID, _ chat.UserID, message chat.MessageID, post chat.Post) error {
	return s.receive(ctx, call{method: "rewhisper", to: chat.Address{Chat: id}, message: message, post: post})
}

func (s *stage) Answer(ctx context.Context, answer chat.Answer) error {
	return s.receive(ctx, call{method: "answer", post: chat.Post{Text: answer.Text}})
}
