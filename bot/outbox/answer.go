package outbox

import (
	"context"
	"time"

	"slovoboy/bot/chat"
)

const (
	maxAnswers         = 4096
	maxAnswersOfPerson = 32
	maxAnswersInFlight = 32

	// An answer waits this long at most for the ephemeral post of its press. A
	// new post may need the press to be unanswered still. An edit needs that only
	// if it fails, so it holds the answer up for less.
	waitForNewPost = 10 * time.Second
	waitForEdit    = time.Second
)

type pendingAnswer struct {
	chat.Answer
	committed time.Time
	// after is the ephemeral post that goes first, or the zero value.
	after pendingPost
}

// Answer answers a press in the background, unpaced, after the same person's
// earlier presses. If Whisper has been given a post for this press, that post
// goes first. Answer never blocks.
func (o *Outbox) Answer(answer chat.Answer) {
	x, key := &o.immediate, queueKey{user: answer.User}
	if answer.User == 0 {
		key.query = answer.Query
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if !enqueue(x, &x.answers, key, pendingAnswer{answer, time.Now(), x.unsent[answer.Query]}, o.sendAnswer) {
		o.config.Log.Warn().Msg("no room to answer a press")
	}
}

func (o *Outbox) sendAnswer(answer pendingAnswer) {
	ctx, cancel := context.WithDeadline(o.immediate.abandoned, answer.committed.Add(replyWindow))
	defer cancel()
	answer.awaitPost(ctx)
	for try := 1; ctx.Err() == nil; try++ {
		select {
		case o.immediate.answering <- struct{}{}:
		case <-ctx.Done():
			return
		}
		refusal := o.judge(o.config.API.Answer(ctx, answer.Answer))
		<-o.immediate.answering
		if refusal == nil {
			return
		}
		if !mayRetry(ctx, try, refusal) {
			o.config.Log.Debug().Err(refusal).Msg("a press was left unanswered")
			return
		}
	}
}

func (a pendingAnswer) awaitPost(ctx context.Context) {
	if a.after.tried == nil {
		return
	}
	longest := waitForNewPost
	if a.after.Edit != 0 {
		longest = waitForEdit
	}
	select {
	case <-a.after.tried:
	case <-time.After(time.Until(a.committed.Add(longest))):
	case <-ctx.Done():
	}
}
