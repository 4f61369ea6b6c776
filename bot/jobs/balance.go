package jobs

import (
	"context"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/report"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/storage"
)

// balance answers an operator's /balance, on the published content.
func (w *Worker) balance(ctx context.Context, in game.ChatID, payload command.JobPayload) (effect, error) {
	b, err := storage.Read(ctx, w.Host.DB, w.bench)
	if err != nil {
		return nil, err
	}
	wording, mode, name := report.In(payload.Spoken), "", payload.Args
	if len(name) > 0 && isMode(name[0]) {
		mode, name = strings.ToLower(name[0]), name[1:]
	}
	words := strings.Join(name, " ")
	subject := findSubject(b.enemies, words)
	switch {
	case len(subject.Enemies) == 0:
		return replies(in, payload, chat.NewPost(wording.Usage(words, nearest(b.enemies, mode, words)))), nil
	case mode == tuneMode:
		return b.propose(ctx, in, payload, subject)
	case mode == gearMode:
		limits := balance.DefaultGearLimits()
		checks, err := b.lab.CheckGear(ctx, subject.Enemies, balance.DefaultGrid(), limits)
		return replies(in, payload, chat.NewPost(wording.Gear(subject, checks, limits))), err
	default:
		posts, err := b.standings(ctx, wording, subject)
		return replies(in, payload, posts...), err
	}
}

// standings returns the verdict under its chart, or before it if it is too long
// for a caption.
func (b *bench) standings(ctx context.Context, wording report.Chat, subject report.Subject) ([]chat.Post, error) {
	measurements, err := b.measure(ctx, subject.Enemies)
	if err != nil {
		return nil, err
	}
	chart, err := chartPost(wording, measurements)
	text := wording.Balance(subject, measurements, balance.DefaultBand())
	if text.Length() <= report.CaptionLength {
		return []chat.Post{chat.NewPhoto(chart.Photo, text)}, err
	}
	return []chat.Post{chat.NewPost(text), chart}, err
}

func chartPost(wording report.Chat, measurements []balance.Measurement) (chat.Post, error) {
	chart, err := wording.Chart(measurements, balance.DefaultBand())
	return chat.NewPhoto(chart, wording.Say("chart.caption")), err
}
