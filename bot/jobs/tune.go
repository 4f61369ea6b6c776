package jobs

import (
	"context"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/report"
	"slovoboy/bot/screen"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/lang"
	"slovoboy/locales"
	"slovoboy/storage"
)

// propose tunes the monsters, and offers the result with a button.
func (b *bench) propose(ctx context.Context, in game.ChatID, payload command.JobPayload, subject report.Subject) (effect, error) {
	band, wording := balance.DefaultBand(), report.In(payload.Spoken)
	tunings, err := b.lab.Tune(ctx, subject.Enemies, balance.DefaultGrid(), band, balance.DefaultRefine)
	if err != nil {
		return nil, err
	}
	post := chat.NewPost(wording.Proposal(subject, tunings, band))
	proposal := storage.Proposal{Digest: b.version.Digest, Scales: report.Rescalings(tunings)}
	if len(proposal.Scales) == 0 {
		return replies(in, payload, post), nil
	}
	return func(ctx context.Context, work *command.UnitOfWork) error {
		id, err := work.Tx.AddProposal(ctx, &proposal)
		post.Keyboard = [][]chat.Button{{{Label: wording.Plain("tune.button"), Data: chat.ButtonData{Verb: chat.Tune, Object: id}.Data()}}}
		work.Queue(payload.Reply(in, 1, post))
		return err
	}, nil
}

// tune plays the button of a proposal. A refusal is a new message, so that a
// double tap cannot wipe out the account of what the first tap changed.
func (w *Worker) tune(in game.ChatID, payload command.JobPayload) effect {
	return func(ctx context.Context, work *command.UnitOfWork) error {
		post, applied, err := applyProposal(ctx, work.Tx, payload.Object, payload.Spoken)
		if applied && payload.Message != 0 {
			work.Queue(payload.Edit(in, post))
		} else {
			work.Queue(payload.Reply(in, 1, post))
		}
		return err
	}
}

// applyProposal publishes a proposal and nothing else, or says why it cannot.
func applyProposal(ctx context.Context, tx *storage.Tx, id int64, language *lang.Language) (post chat.Post, applied bool, err error) {
	view := screen.Speaking(language)
	if err := tx.LockContent(ctx); err != nil {
		return post, false, err
	}
	proposal, err := tx.Proposal(ctx, id)
	if err != nil || proposal == nil {
		return view.Notice("tune.gone"), false, err
	}
	current, err := tx.CurrentContent(ctx)
	if err != nil || current.Digest != proposal.Digest {
		return view.Notice("tune.outdated", locales.Number("Version", current.ID)), false, err
	}
	edits, err := unpublishedEdits(ctx, tx)
	if err != nil || len(edits) > 0 {
		return view.Notice("tune.unpublished", locales.Rich("Details", view.Details(edits))), false, err
	}

	if err := publish.Scale(ctx, tx, proposal.Scales); err != nil {
		return post, false, err
	}
	result, err := publish.Reload(ctx, tx, "") // Files that changed meanwhile wait for a /reload.
	if err != nil || !result.Published {
		return published(view, result, false), false, err
	}
	return chat.NewPost(report.In(language).Applied(result.Version, proposal.Scales)), true, tx.DropProposal(ctx, id)
}

// unpublishedEdits lists how the tables differ from the version in play, or what
// is wrong with them.
func unpublishedEdits(ctx context.Context, tx *storage.Tx) (lines []string, err error) {
	err = tx.Rehearse(ctx, func() error {
		result, err := publish.Reload(ctx, tx, "")
		lines = append(changeLines(result.Changes), result.Refused...)
		return err
	})
	return lines, err
}
