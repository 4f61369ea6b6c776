package outbox

import (
	"context"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/internal/ctxtime"
	"slovoboy/storage"
)

// FallbackDelay is the Delay of the public entry that stands in for an
// ephemeral post. It is longer than Whisper keeps trying, so the entry goes out
// by itself only if the process died or was overwhelmed.
const FallbackDelay = 20 * time.Second

const (
	maxPosts         = 1024
	maxPostsOfPerson = 32
)

type pendingPost struct {
	chat.Ephemeral
	deadline time.Time
	// tried is closed once the post has arrived or has been given up.
	tried chan struct{}
}

// Whisper sends an ephemeral post in the background, after the earlier ones for
// that person in that chat. Call it before Answer for the same press. It never
// blocks: with no room left, the post is left to its fallback.
func (o *Outbox) Whisper(post chat.Ephemeral) {
	x, to := &o.immediate, post.Window
	pending := pendingPost{post, time.Now().Add(replyWindow), make(chan struct{})}
	x.mu.Lock()
	defer x.mu.Unlock()
	if !enqueue(x, &x.posts, queueKey{user: to.User, chat: to.Chat}, pending, o.deliverEphemeral) {
		o.config.Log.Warn().Int64("chat", int64(to.Chat)).Msg("no room for an ephemeral post")
	} else if to.Query != "" {
		x.unsent[to.Query] = pending
	}
}

func (o *Outbox) deliverEphemeral(p pendingPost) {
	x, to := &o.immediate, p.Window
	ctx, cancel := context.WithDeadline(x.abandoned, p.deadline)
	defer cancel()
	arrived := o.showEphemeral(ctx, p.Ephemeral)
	close(p.tried)
	x.mu.Lock()
	delete(x.unsent, to.Query)
	x.mu.Unlock()

	o.settleFallback(p, arrived)
	if arrived && p.Replaces != 0 {
		o.callEphemeral(ctx, to.Chat, func() error { return o.config.API.DeleteEphemeral(ctx, to.Chat, to.User, p.Replaces) })
	}
}

// showEphemeral tries each way of showing a post in turn, and reports whether
// one of them worked.
func (o *Outbox) showEphemeral(ctx context.Context, post chat.Ephemeral) bool {
	api, to := o.config.API, post.Window
	edit := func() error { return api.EditEphemeral(ctx, to.Chat, to.User, post.Edit, post.Post) }
	send := func() error { return api.SendEphemeral(ctx, to, post.Post) }
	if post.Edit != 0 && o.callEphemeral(ctx, to.Chat, edit) || o.callEphemeral(ctx, to.Chat, send) {
		return true
	}
	if to.ReplyTo == 0 && to.Query == "" {
		return false
	}
	// The command or the press may be too old to refer to. An admin bot can send
	// without the reference.
	to.ReplyTo, to.Query = 0, ""
	return o.callEphemeral(ctx, to.Chat, send)
}

// callEphemeral makes a call when the limits allow, and reports whether it succeeded.
func (o *Outbox) callEphemeral(ctx context.Context, id chat.ID, call func() error) bool {
	for try := 1; ; try++ {
		permit := o.awaitCapacity(ctx, id)
		if permit == nil {
			return false
		}
		refusal := o.judge(call())
		permit.leave(true)
		if refusal == nil {
			return true
		}
		if refusal.Cause == chat.TooFast {
			if err := o.write(ctx, o.silence(id, refusal)); err != nil {
				o.config.Log.Warn().Err(err).Int64("chat", int64(id)).Msg("cannot record a chat's pause")
			}
		}
		if !mayRetry(ctx, try, refusal) {
			o.config.Log.Debug().Err(refusal).Int64("chat", int64(id)).Msg("an ephemeral post was refused")
			return false
		}
	}
}

// awaitCapacity waits until the overall rate allows another call and any pause
// that Telegram asked for in this chat has ended. It returns nil if that
// would pass ctx's deadline. The caller must leave the permit.
func (o *Outbox) awaitCapacity(ctx context.Context, id chat.ID) *permit {
	for ctx.Err() == nil {
		permit := o.traffic.enter(ephemeralShare)
		if permit == nil {
			ctxtime.Sleep(ctx, tryEvery)
			continue
		}
		ends, err := o.config.DB.SilentUntil(ctx, game.ChatID(id))
		if err == nil && !ends.After(time.Now()) {
			return permit
		}
		permit.leave(false)
		if !sleepWithin(ctx, max(time.Until(ends), retryAfter)) {
			break
		}
	}
	return nil
}

// settleFallback cancels the public copy of a post that arrived, and releases
// that of one which did not. It keeps trying until the copy would go out by
// itself, since a failure to cancel shows the post a second time, to everyone.
func (o *Outbox) settleFallback(p pendingPost, arrived bool) {
	if p.Fallback == "" {
		return
	}
	lasting, stop := ctxtime.Outlive(o.immediate.abandoned, time.Second)
	defer stop()
	ctx, cancel := context.WithDeadline(lasting, p.deadline.Add(FallbackDelay-replyWindow))
	defer cancel()
	id := game.ChatID(p.Window.Chat)
	for {
		err := o.write(ctx, func(ctx context.Context, tx *storage.Tx) error {
			if arrived {
				return tx.CancelEntry(ctx, id, p.Fallback)
			}
			return tx.HastenEntry(ctx, id, p.Fallback, time.Now())
		})
		if err == nil {
			o.Wake()
			return
		}
		if !ctxtime.Sleep(ctx, firstBackoff) {
			o.config.Log.Warn().Err(err).Int64("chat", int64(id)).Msg("an ephemeral post's public fallback is left to go out")
			return
		}
	}
}
