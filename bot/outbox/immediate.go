package outbox

import (
	"context"
	"sync"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/internal/ctxtime"
)

const (
	// replyWindow is how long Telegram takes an answer to a press, or an
	// ephemeral reply to a press or a hidden command.
	replyWindow = 15 * time.Second
	maxTries    = 3
	retryAfter  = 250 * time.Millisecond
)

// immediate is the state of the calls that do not go through the outbox table,
// because Telegram takes them only within replyWindow. Answers and ephemeral
// posts have separate queues, and each person has their own, so that one
// person's flood delays nobody else.
type immediate struct {
	// abandoned ends when Drain has waited long enough.
	abandoned context.Context
	abandon   context.CancelFunc
	workers   sync.WaitGroup
	// answering has an element for each answer that is being sent.
	answering chan struct{}

	mu       sync.Mutex
	draining bool
	answers  queues[pendingAnswer]
	posts    queues[pendingPost]
	// unsent finds, by the id of a press, the post that its answer must wait for.
	unsent map[string]pendingPost
}

func (x *immediate) init() {
	x.abandoned, x.abandon = context.WithCancel(context.Background())
	x.answering = make(chan struct{}, maxAnswersInFlight)
	x.answers = newQueues[pendingAnswer](maxAnswers, maxAnswersOfPerson)
	x.posts = newQueues[pendingPost](maxPosts, maxPostsOfPerson)
	x.unsent = map[string]pendingPost{}
}

// enqueue adds an item to its queue, and starts a worker for a queue that has
// none. It reports whether there was room. The caller holds x.mu.
func enqueue[T any](x *immediate, q *queues[T], key queueKey, item T, work func(T)) bool {
	if x.draining || !q.hasRoom(key) {
		return false
	}
	next := func() (T, bool) {
		x.mu.Lock()
		defer x.mu.Unlock()
		return q.pop(key)
	}
	if isNew := q.push(key, item); isNew {
		x.workers.Go(func() {
			for item, ok := next(); ok; item, ok = next() {
				work(item)
			}
		})
	}
	return true
}

// mayRetry waits as long as a refusal calls for, and reports whether another
// try is worth making within ctx's deadline.
func mayRetry(ctx context.Context, try int, refusal *chat.APIError) bool {
	wait := time.Duration(try) * retryAfter
	if refusal.Cause == chat.TooFast {
		wait = pause(refusal)
	} else if refusal.Cause != chat.Unavailable {
		return false
	}
	return try < maxTries && sleepWithin(ctx, wait)
}

// sleepWithin is [ctxtime.Sleep], but gives up at once on a wait that would pass the deadline.
func sleepWithin(ctx context.Context, d time.Duration) bool {
	deadline, _ := ctx.Deadline()
	return d < time.Until(deadline) && ctxtime.Sleep(ctx, d)
}

// Drain gives what Answer and Whisper have taken a few seconds to go out, and
// makes them take no more. Call it after the last commit, before the database
// is closed.
func (o *Outbox) Drain() {
	x := &o.immediate
	x.mu.Lock()
	x.draining = true
	x.mu.Unlock()
	timer := time.AfterFunc(shutdownGrace, x.abandon)
	x.workers.Wait()
	timer.Stop()
	x.abandon()
}
