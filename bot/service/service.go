// Package service assembles the running bot from its parts, and starts and
// stops them in order. It has the settings, the log and the metrics, and no
// rules of the game.
//
//	config, err := service.Configure(os.Getenv)
//	config.DSN = "slovoboy.db"
//	err = service.Run(ctx, config, os.Stderr)
package service

import (
	"context"
	"io"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/sync/errgroup"

	"slovoboy/bot"
	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/jobs"
	"slovoboy/bot/outbox"
	"slovoboy/bot/telegram"
	"slovoboy/content/publish"
	"slovoboy/storage"
)

// service is one process of the bot.
type service struct {
	config  Config
	log     zerolog.Logger
	db      *storage.DB
	metrics *metrics
	client  *telegram.Client
	outbox  *outbox.Outbox
	worker  *jobs.Worker
	bot     *bot.Bot
	handle  telegram.Handler
	// revoked holds a signal once Telegram has rejected the token.
	revoked chan struct{}
}

// Run runs the bot until ctx ends, finishes the current batch and returns nil.
// Its error is one line, and names the setting at fault if there is one.
func Run(ctx context.Context, config Config, logTo io.Writer) error {
	s := &service{config: config, log: newLog(logTo, config), revoked: make(chan struct{}, 1)}
	err := s.run(ctx)
	if ctx.Err() != nil { // Checked first, as a driver may not return the context's own error.
		s.log.Debug().Err(err).Msg("stopped")
		return nil //nolint:nilerr // Stopping is what was asked for.
	}
	return nameSetting(err)
}

func (s *service) run(ctx context.Context) (err error) {
	if s.db, err = openDatabase(ctx, s.config.DSN, s.log); err != nil {
		return settingError("DATABASE_URL", err, "")
	}
	defer s.db.Close()
	return storage.Attend(ctx, s.db, s.log, s.serve)
}

func (s *service) serve(ctx context.Context) error {
	if err := s.publishContent(ctx); err != nil {
		return err
	}
	s.metrics = newMetrics(s.db, s.config.zone)

	parts, ctx := errgroup.WithContext(ctx)
	if addr := s.config.metricsAddr; addr != "" {
		listener, err := s.listen("METRICS_ADDR", addr)
		if err != nil {
			return err
		}
		parts.Go(func() error { return serveHTTP(ctx, listener, s.metrics.routes()) })
	}
	parts.Go(func() error {
		s.metrics.health.watch(ctx, s.log)
		return nil
	})
	parts.Go(func() error { return s.play(ctx) })
	return parts.Wait()
}

func (s *service) publishContent(ctx context.Context) error {
	result, err := publish.Start(ctx, s.db, s.config.ContentDir)
	if err != nil {
		return err
	}
	for _, line := range result.Warnings {
		s.log.Warn().Msg("content: " + line)
	}
	for _, line := range result.Refused {
		s.log.Error().Msg("content: " + line)
	}
	if len(result.Refused) > 0 {
		s.log.Error().Msg("the content was refused, so the last good version stays in play; mend it and send /reload")
	}
	return nil
}

// play connects to Telegram and runs everything that needs it.
func (s *service) play(ctx context.Context) (err error) {
	log := s.log.With().Stringer("proxy", s.config.proxy).Logger()
	if s.config.proxy != (proxy{}) {
		log.Log().Msg("a proxy is set") // With no level, so that LOG_LEVEL does not hide it.
	}
	s.client, err = telegram.Connect(ctx, telegram.Config{
		Token: s.config.token, URL: s.config.apiURL, Proxy: s.config.proxy.pick, Log: log, Refused: s.refused,
	})
	if err != nil {
		return err
	}
	s.assemble()
	defer s.outbox.Drain()
	log.Info().Str("bot", s.client.Username()).Bool("webhook", s.config.webhook.url != "").Msg("started")
	if len(s.config.recipients) == 0 {
		s.log.Warn().Msg("the balance report has no recipient: set ADMIN_IDS or REPORT_CHAT_ID")
	}

	parts, ctx := errgroup.WithContext(ctx)
	if hook := s.config.webhook; hook.url != "" {
		listener, err := s.listen("WEBHOOK_ADDR", hook.addr)
		if err != nil {
			return err
		}
		parts.Go(func() error {
			return serveHTTP(ctx, listener, onlyAt(hook.url, s.client.Webhook(hook.secret, s.handle)))
		})
		parts.Go(func() error { return s.client.SetWebhook(ctx, hook.url, hook.secret) })
	}
	if s.config.app.url != nil {
		parts.Go(func() error { return s.serveApp(ctx) })
	}
	parts.Go(func() error { return storage.Lead(ctx, s.db, "leader", s.log, s.lead) })
	parts.Go(func() error {
		s.worker.Run(ctx)
		return nil
	})
	parts.Go(func() error {
		select {
		case <-s.revoked:
			return &chat.APIError{Cause: chat.Unauthorized}
		case <-ctx.Done():
			return nil
		}
	})
	return parts.Wait()
}

// refused is called for every failed call. Any call that finds the token rejected
// ends the process, because behind a webhook there is no poll that would.
func (s *service) refused(method string, cause chat.Cause) {
	s.metrics.refused(method, cause)
	if cause == chat.Unauthorized {
		select {
		case s.revoked <- struct{}{}:
		default:
		}
	}
}

func (s *service) assemble() {
	host := &command.Host{
		DB: s.db, Catalogue: new(publish.Live).Catalogue,
		Operators: s.config.operators, Zone: s.config.zone, ReadsAll: s.client.ReadsAll, Membership: s.client.Membership,
		FallbackDelay: outbox.FallbackDelay, NoAllowances: s.config.noAllowances, Clock: time.Now, Committed: s.committed,
		GroupLink: s.client.GroupLink, Ahead: s.config.playground.Ahead, Seed: s.config.playground.Seed,
	}
	if !s.client.ReadsAll() {
		host.PrivacyWasOn = time.Now()
	}
	if s.config.app.url != nil {
		host.AppLink = s.appLink
	}
	s.outbox = outbox.New(outbox.Config{
		DB: s.db, API: s.client, Log: s.log, DrawCard: host.DrawCard, DrawOldCard: host.DrawOldCard, Sent: s.metrics.sent.Inc,
		Unlimited: s.config.playground.Jumping,
	})
	s.worker = jobs.New(jobs.Config{
		Host: host, Telegram: s.client, Log: s.log, ContentDir: s.config.ContentDir,
		Schedule: s.config.schedule, Recipients: s.config.recipients, Finished: s.metrics.jobFinished,
	})
	s.bot = &bot.Bot{Host: host, Log: s.log, Dropped: s.metrics.dropped.Inc}
	s.handle = s.metrics.measure(s.bot.Handle)
	if s.config.playground.Jumping != nil {
		s.handle = s.inStep(s.handle)
	}
}

// committed runs after each commit. It sends the urgent answers, and wakes the
// sender and the job worker if the transaction left work for them.
func (s *service) committed(after command.AfterCommit) {
	// Posts come first: Telegram may refuse one whose press is answered already.
	for _, post := range after.Ephemerals {
		s.outbox.Whisper(post)
	}
	for _, answer := range after.Answers {
		s.outbox.Answer(answer)
	}
	for _, warning := range after.Warnings {
		s.log.Warn().Err(warning).Msg("a record needs an operator")
	}
	if after.Entries {
		s.outbox.Wake()
	}
	if after.Jobs {
		s.worker.Wake()
	}
}

// lead runs in the one process that holds the lease. It sends the outbox, plays the
// held updates, and polls, since Telegram allows only one poller.
func (s *service) lead(ctx context.Context) error {
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return s.outbox.Run(ctx) })
	if s.config.webhook.url == "" {
		parts.Go(func() error { return s.client.Poll(ctx, s.handle) })
	}
	parts.Go(func() error {
		s.bot.PlayHeld(ctx)
		return nil
	})
	parts.Go(func() error {
		s.keepMenus(ctx)
		return nil
	})
	parts.Go(func() error {
		s.turnPrivacyOff(ctx)
		s.keepProfile(ctx)
		return nil
	})
	return parts.Wait()
}
