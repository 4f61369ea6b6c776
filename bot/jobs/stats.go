package jobs

import (
	"context"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/report"
	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/game/balance/audit"
	"slovoboy/storage"
)

const (
	foldEvery = 10 * time.Second
	// auditedFights of the last auditedSpan show each monster's results.
	auditedFights = 1000
	auditedSpan   = 7 * 24 * time.Hour
)

// ReadAudience returns the audience as of now, whose zone sets the days. Its cost does
// not grow with the number of heroes.
func ReadAudience(ctx context.Context, db *storage.DB, catalogue *game.Catalogue, now time.Time) (*report.Audience, error) {
	a, today := &report.Audience{Catalogue: catalogue}, audience.DateOf(now)
	var fights []game.FightSummary
	err := db.View(ctx, func(tx *storage.Tx) (err error) {
		if a.Tally, err = tx.Audience(ctx, today-report.ReadDays+1, today); err != nil {
			return err
		}
		if fights, err = tx.FightsSince(ctx, now.Add(-auditedSpan), auditedFights); storage.IsUnreadable(err) {
			return nil // `slovoboy record check` names it.
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	audited, err := audit.Run(ctx, catalogue, fights)
	a.Monsters = audited.Monsters
	return a, err
}

func (w *Worker) audience(ctx context.Context) (*report.Audience, error) {
	catalogue, err := storage.Read(ctx, w.Host.DB, w.Host.Catalogue)
	if err != nil {
		return nil, err
	}
	return ReadAudience(ctx, w.Host.DB, catalogue, w.Host.Now().In(w.Host.Zone))
}

// audiencePosts are the words and the chart.
func audiencePosts(wording report.Chat, a *report.Audience) ([]chat.Post, error) {
	chart, err := wording.AudienceChart(a)
	return []chat.Post{chat.NewPost(wording.Audience(a)), chat.NewPhoto(chart, wording.Say("stats.caption"))}, err
}

// stats answers /stats.
func (w *Worker) stats(ctx context.Context, in game.ChatID, payload command.JobPayload) (effect, error) {
	a, err := w.audience(ctx)
	if err != nil {
		return nil, err
	}
	posts, err := audiencePosts(report.In(payload.Spoken), a)
	return replies(in, payload, posts...), err
}

// replies returns the effect that answers a job's request with posts.
func replies(in game.ChatID, payload command.JobPayload, posts ...chat.Post) effect {
	return func(_ context.Context, work *command.UnitOfWork) error {
		for i, post := range posts {
			work.Queue(payload.Reply(in, i+1, post))
		}
		return nil
	}
}

func (w *Worker) foldTallies(ctx context.Context) {
	limited, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	if err := w.Host.DB.FoldTallies(limited, audience.DateOf(w.Host.Now())); err != nil {
		w.Log.Debug().Err(err).Msg("cannot sum the audience")
	}
}
