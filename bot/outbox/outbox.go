package outbox

import (
	"context"
	"errors"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/storage"
)

// API is the messenger. An error that is no *chat.APIError counts as Unavailable.
type API interface {
	SendForReuse(ctx context.Context, to chat.Address, post chat.Post) (id chat.MessageID, photoID string, err error)
	Edit(ctx context.Context, id chat.ID, message chat.MessageID, post chat.Post) error
	Delete(ctx context.Context, id chat.ID, message chat.MessageID) error
	SendEphemeral(ctx context.Context, to chat.Window, post chat.Post) error
	EditEphemeral(ctx context.Context, id chat.ID, user chat.UserID, message chat.MessageID, post chat.Post) error
	DeleteEphemeral(ctx context.Context, id chat.ID, user chat.UserID, message chat.MessageID) error
	Answer(ctx context.Context, answer chat.Answer) error
}

// Config is what an Outbox needs. Its functions are called concurrently.
type Config struct {
	DB  *storage.DB
	API API
	Log zerolog.Logger
	// DrawCard returns a chat's card as it is now, for a new post or for an edit, or false if it has none.
	DrawCard func(ctx context.Context, id chat.ID, anew bool) (chat.Post, bool, error)
	// DrawOldCard returns what replaces an old card that cannot be deleted.
	DrawOldCard func(ctx context.Context, id chat.ID) (chat.Post, error)
	// Sent hears of each call that succeeded.
	Sent func()
	// Unlimited, if set, reports whether Telegram has lifted its limits, as the playground's does during a jump.
	Unlimited func() bool
}

// shutdownGrace is how long the calls under way may take once it is time to stop.
const shutdownGrace = 3 * time.Second

// databaseTimeout ends the wait for a connection that hangs instead of failing.
const databaseTimeout = 30 * time.Second

// Outbox makes one process's calls to Telegram. Every process may use Answer and Whisper,
// and ends with Drain; only the leader calls Run.
type Outbox struct {
	config    Config
	wake      chan struct{}
	traffic   traffic
	sender    sender
	immediate immediate
}

// New returns an Outbox. It starts nothing.
func New(config Config) *Outbox {
	o := &Outbox{config: config, wake: make(chan struct{}, 1)}
	o.sender = sender{Outbox: o, chats: map[chat.ID]*chatState{}, news: cardQueue{onlyNews: true}}
	o.immediate.init()
	return o
}

// Wake tells the sender, if it runs in this process, that entries were
// committed. It never blocks. Without it they are found a moment later.
func (o *Outbox) Wake() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

// judge tells Config.Sent of a call that succeeded, and returns the refusal of
// any other.
func (o *Outbox) judge(err error) *chat.APIError {
	if err == nil {
		o.config.Sent()
		return nil
	}
	refusal, ok := errors.AsType[*chat.APIError](err)
	if !ok {
		refusal = &chat.APIError{Cause: chat.Unavailable, Description: err.Error()}
	}
	return refusal
}

// pause returns how long a TooFast refusal asks for.
func pause(refusal *chat.APIError) time.Duration { return max(refusal.RetryAfter, time.Second) }
