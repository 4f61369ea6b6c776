package service

import (
	"context"
	"net"
	"net/url"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/telegram"
)

// longestJumpWait bounds the time that a jump gives to the jobs and posts of one batch.
const longestJumpWait = 10 * time.Second

// Playground is all that the bot knows of the playground that it runs in. The zero value is none.
type Playground struct {
	// App is where to serve the Mini App, below AppPath.
	App     net.Listener
	AppPath string
	// Ahead returns how far the playground's time is ahead of the real one.
	Ahead func() time.Duration
	// Jumping reports whether days of talk are being played at once.
	Jumping func() bool
	// Seed, unless empty, decides every roll of the dice.
	Seed string
}

// In returns the settings of a bot inside the playground.
func (c Config) In(playground Playground) Config {
	c.app, c.playground = miniApp{url: &url.URL{Path: playground.AppPath}}, playground
	return c
}

// inStep confirms a jump's updates only once their posts are sent. The playground waits
// for that before it moves time on, so each post stands under the day that brought it.
func (s *service) inStep(handle telegram.Handler) telegram.Handler {
	return func(ctx context.Context, updates []chat.Update) error {
		err := handle(ctx, updates)
		if err == nil && s.config.playground.Jumping() {
			ctx, cancel := context.WithTimeout(ctx, longestJumpWait)
			defer cancel()
			s.worker.AwaitQuick(ctx) // The newspaper is posted by a job.
			s.outbox.AwaitSent(ctx)
		}
		return err
	}
}
