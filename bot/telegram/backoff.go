package telegram

import (
	"errors"
	"math/rand/v2"
	"time"

	"slovoboy/bot/chat"
)

const (
	firstPause   = 200 * time.Millisecond
	longestPause = 4 * time.Second
)

// backoff spaces out the attempts in one run of failures. The zero value starts a run.
type backoff struct {
	step time.Duration
}

// after returns how long to wait after err. The wait is partly random, so that
// processes that failed together do not come back together.
func (b *backoff) after(err error) time.Duration {
	b.step = min(max(2*b.step, firstPause), longestPause)
	wait := (b.step/2 + rand.N(b.step/2)).Round(time.Millisecond)
	if refusal, ok := errors.AsType[*chat.APIError](err); ok {
		wait += refusal.RetryAfter
	}
	return wait
}
