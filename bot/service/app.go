package service

import (
	"context"
	"errors"
	"net/url"

	"golang.org/x/sync/errgroup"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/app"
)

// miniApp is the Mini App's settings. It is off while url is nil.
type miniApp struct {
	url  *url.URL
	addr string
}

func readMiniApp(env *environment) miniApp {
	settings := miniApp{
		url:  parseSetting(env, "APP_URL", "", "write it like https://game.example.org/, as BotFather has it", parseAppURL),
		addr: env.get("APP_ADDR", ":8081", addressCure),
	}
	if !env.isSet("APP_URL") && env.isSet("APP_ADDR") {
		env.refuse("APP_URL", errors.New("it is not set, but APP_ADDR is"), "give the Mini App's public address, or leave both empty")
	}
	return settings
}

func parseAppURL(text string) (address *url.URL, err error) {
	if text == "" {
		return address, nil
	}
	if address, err = url.Parse(text); err != nil {
		return nil, errors.New("it is no address")
	}
	if address.Scheme != "https" || address.Hostname() == "" {
		return nil, errors.New("Telegram opens only an https address") //nolint:staticcheck // It begins with a name.
	}
	if address.User != nil || address.Fragment != "" {
		return nil, errors.New("it can have no password and no #")
	}
	return address, nil
}

// appLink returns a chat's way into the Mini App, or nothing until BotFather knows of one.
func (s *service) appLink(in chat.ID) string {
	if !s.client.HasMainApp() {
		return ""
	}
	return app.Link(s.client.Username(), in)
}

// serveApp serves the Mini App until ctx ends.
func (s *service) serveApp(ctx context.Context) (err error) {
	listener := s.config.playground.App
	if listener == nil {
		if listener, err = s.listen("APP_ADDR", s.config.app.addr); err != nil {
			return err
		}
	}
	if !s.client.HasMainApp() {
		s.log.Warn().Msg("cards have no button for the Mini App: give APP_URL to @BotFather as the main Mini App, and restart")
	}
	server := app.New(app.Config{Host: s.bot.Host, Path: s.config.app.url.Path, ReadLaunch: s.client.ReadLaunch, Log: s.log})
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error {
		server.Watch(ctx)
		return nil
	})
	parts.Go(func() error { return serveHTTP(ctx, app.Limit(listener), server) })
	return parts.Wait()
}
