package service

import (
	"context"

	"slovoboy/bot/internal/art"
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

// fillPhoto gives the bot a photo, unless it has one.
func (s *service) fillPhoto(ctx context.Context) {
	photo, err := art.Emblem().JPEG()
	if err == nil {
		err = s.client.FillPhoto(ctx, photo)
	}
	s.warnOfProfile(ctx, err, "photo", "/setuserpic")
}

func (s *service) warnOfProfile(ctx context.Context, err error, what, cure string) {
	if err != nil && ctx.Err() == nil {
		s.log.Warn().Err(err).Msg("cannot fill in the bot's " + what + ": if it has none, send @BotFather " + cure)
	}
}
