package outbox

import (
	"context"
	"sync"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// FallbackDelay is the Delay of the public letter that stands in for an
// ephemeral post. It is longer than Whisper keeps trying, so the letter goes out
// by itself only if the process died or was overwhelmed.
const FallbackDelay = 20 * time.Second

const (
	// patience is how long Telegram takes an answer to a press or to a command.
	patience   = 15 * time.Second
	maxTries   = 3
	retryAfter = 250 * time.Millisecond

	maxAnswers         = 4096
	maxAnswersInFlight = 32
	maxWhispers        = 1024
	maxWhispersInChat  = 64
)

// express is the state of Answer and Whisper. They share no queue and no
// worker, so that a flood of posts cannot delay an answer.
type express struct {
	// abandoned ends when Drain has waited long enough.
	abandoned context.Context
	abandon   context.CancelFunc
	workers   sync.WaitGroup
	answering chan struct{}

	mu                sync.Mutex
	draining          bool
	answers, whispers int
	// queues has an entry for each chat whose worker runs.
	queues map[chat.ID][]whisper
}

type whisper struct {
	chat.Ephemeral
	deadline time.Time
}

func (x *express) init() {
	x.abandoned, x.abandon = context.WithCancel(context.Background())
	x.answering = make(chan struct{}, maxAnswersInFlight)
	x.queues = map[chat.ID][]whisper{}
}

// Answer answers a press in the background, unpaced. It never blocks.
func (o *Outbox) Answer(answer chat.Answer) {
	x := &o.express
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.draining || x.answers == maxAnswers {
		o.config.Log.Warn().Msg("no room to answer a press")
		return
	}
	x.answers++
	x.workers.Go(func() {
		o.answer(answer)
		x.mu.Lock()
		defer x.mu.Unlock()
		x.answers--
	})
}

func (o *Outbox) answer(answer chat.Answer) {
	ctx, cancel := context.WithTimeout(o.express.abandoned, patience)
	defer cancel()
	for try := 1; ; try++ {
		select {
		case o.express.answering <- struct{}{}:
		case <-ctx.Done():
			return
		}
		refusal := o.judge(o.config.API.Answer(ctx, answer))
		<-o.express.answering
		if refusal == nil {
			return
		}
		if !mayRetry(ctx, try, refusal) {
			o.config.Log.Debug().Err(refusal).Msg("a press was left unanswered")
			return
		}
	}
}

// mayRetry waits as long as a refusal calls for, and reports whether another
// try is worth making within ctx's deadline.
func mayRetry(ctx context.Context, try int, refusal *chat.Refusal) bool {
	wait := time.Duration(try) * retryAfter
	if refusal.Cause == chat.TooFast {
		wait = pause(refusal)
	} else if refusal.Cause != chat.Unavailable {
		return false
	}
	return try < maxTries && sleepWithin(ctx, wait)
}

// sleepWithin is sleep, but gives up at once on a wait that would pass the deadline.
func sleepWithin(ctx context.Context, d time.Duration) bool {
	deadline, _ := ctx.Deadline()
	return d < time.Until(deadline) && sleep(ctx, d)
}

// Whisper sends an ephemeral post in the background, after the chat's earlier
// ones. It never blocks: with no room left, the post is left to its fallback.
func (o *Outbox) Whisper(post chat.Ephemeral) {
	x, id := &o.express, post.Window.Chat
	x.mu.Lock()
	defer x.mu.Unlock()
	queue, running := x.queues[id]
	if x.draining || x.whispers == maxWhispers || len(queue) == maxWhispersInChat {
		o.config.Log.Warn().Int64("chat", int64(id)).Msg("no room for an ephemeral post")
		return
	}
	x.whispers++
	x.queues[id] = append(queue, whisper{Ephemeral: post, deadline: time.Now().Add(patience)})
	if !running {
		x.workers.Go(func() {
			for w, ok := x.next(id); ok; w, ok = x.next(id) {
				o.settleFallback(w, o.whisper(w))
			}
		})
	}
}

func (x *express) next(id chat.ID) (whisper, bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	queue := x.queues[id]
	if len(queue) == 0 {
		delete(x.queues, id)
		return whisper{}, false
	}
	x.whispers--
	x.queues[id] = queue[1:]
	return queue[0], true
}

// whisper reports whether the post arrived.
func (o *Outbox) whisper(w whisper) bool {
	ctx, cancel := context.WithDeadline(o.express.abandoned, w.deadline)
	defer cancel()
	api, to := o.config.API, w.Window
	edit := func() error { return api.EditEphemeral(ctx, to.Chat, to.User, w.Edit, w.Post) }
	send := func() error { return api.SendEphemeral(ctx, to, w.Post) }
	return w.Edit != 0 && o.callEphemeral(ctx, to.Chat, edit) || o.callEphemeral(ctx, to.Chat, send)
}

// callEphemeral makes a call when the limits allow, and reports whether it succeeded.
func (o *Outbox) callEphemeral(ctx context.Context, id chat.ID, call func() error) bool {
	for try := 1; o.awaitTurn(ctx, id); try++ {
		refusal := o.judge(call())
		o.traffic.leave(true)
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
			break
		}
	}
	return false
}

// awaitTurn waits out the chat's silence and enters the traffic, if there is time.
func (o *Outbox) awaitTurn(ctx context.Context, id chat.ID) bool {
	for ctx.Err() == nil {
		if !o.traffic.enter(ephemeralShare) {
			sleep(ctx, tryEvery)
			continue
		}
		ends, err := o.config.DB.SilentUntil(ctx, game.ChatID(id))
		if err == nil && !ends.After(time.Now()) {
			return true
		}
		o.traffic.leave(false)
		if !sleepWithin(ctx, max(time.Until(ends), retryAfter)) {
			break
		}
	}
	return false
}

// settleFallback keeps trying until the letter would go out by itself, since a
// failure to cancel it shows the post a second time, and to everyone.
func (o *Outbox) settleFallback(w whisper, arrived bool) {
	if w.Fallback == "" {
		return
	}
	lasting, stop := outlive(o.express.abandoned, time.Second)
	defer stop()
	ctx, cancel := context.WithDeadline(lasting, w.deadline.Add(FallbackDelay-patience))
	defer cancel()
	id := game.ChatID(w.Window.Chat)
	for {
		err := o.write(ctx, func(ctx context.Context, tx *storage.Tx) error {
			if arrived {
				return tx.CancelLetter(ctx, id, w.Fallback)
			}
			return tx.HastenLetter(ctx, id, w.Fallback, time.Now())
		})
		if err == nil {
			o.Wake()
			return
		}
		if !sleep(ctx, firstBackoff) {
			o.config.Log.Warn().Err(err).Int64("chat", int64(id)).Msg("an ephemeral post's public fallback is left to go out")
			return
		}
	}
}

// Drain gives what Answer and Whisper have taken a few seconds to go out, and
// makes them take no more. Call it after the last commit, before the database
// is closed.
func (o *Outbox) Drain() {
	x := &o.express
	x.mu.Lock()
	x.draining = true
	x.mu.Unlock()
	timer := time.AfterFunc(shutdownGrace, x.abandon)
	x.workers.Wait()
	timer.Stop()
	x.abandon()
}
