package service

import (
	"context"

	"slovoboy/bot/command"
	"slovoboy/bot/internal/art"
	"slovoboy/game/lang"
	"slovoboy/locales"
)

// This file does at start what an operator would otherwise do in BotFather. The game
// works without any of it, so a refusal is only logged, with the way to do it by hand.

func (s *service) turnPrivacyOff(ctx context.Context) {
	if s.client.ReadsAll() {
		return
	}
	if err := s.client.TurnPrivacyOff(ctx); err == nil {
		s.log.Warn().Msg("turned privacy mode off; a group that had the bot before must add it again, or make it an admin")
	} else if ctx.Err() == nil {
		s.log.Warn().Err(err).Msg("privacy mode is on, and this Bot API server does not let the bot turn it off, " +
			"so it hears only groups where it is an admin: send @BotFather /setprivacy and choose Disable")
	}
}

// fillProfile fills in what is empty of the bot's profile.
func (s *service) fillProfile(ctx context.Context) {
	report := func(err error, what, cure string) {
		if err != nil && ctx.Err() == nil {
			s.log.Warn().Err(err).Msg("cannot fill in the bot's " + what + ": if it has none, send @BotFather " + cure)
		}
	}
	// Each text is shown to everybody, so it has both languages.
	both := func(key, between string) string {
		return locales.For(lang.Russian.Code()).Plain(key) + between + locales.For(lang.English.Code()).Plain(key)
	}
	report(s.client.FillDescription(ctx, both("profile.description", "\n\n")), "description", "/setdescription")
	report(s.client.FillShortDescription(ctx, both("profile.short", "\n")), "short description", "/setabouttext")
	photo, err := art.Emblem().JPEG()
	if err == nil {
		err = s.client.FillPhoto(ctx, photo)
	}
	report(err, "photo", "/setuserpic")
}

// registerMenus sets each command menu. Telegram refuses that of an operator who has
// never written to the bot.
func (s *service) registerMenus(ctx context.Context) {
	for _, menu := range command.Menus(s.config.operators) {
		if err := s.client.SetMenu(ctx, menu); err != nil {
			s.log.Debug().Err(err).Msg("a command menu was refused")
		}
	}
}
