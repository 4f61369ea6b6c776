package jobs

import (
	"context"
	"fmt"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/screen"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/locales"
)

// reload publishes the content tables or, given an argument, takes the last
// publication back.
func (w *Worker) reload(in game.ChatID, payload command.JobPayload) effect {
	return func(ctx context.Context, work *command.UnitOfWork) (err error) {
		var result publish.Result
		undo := len(payload.Args) > 0
		if undo {
			result, err = publish.Undo(ctx, work.Tx)
		} else {
			result, err = publish.Reload(ctx, work.Tx, w.ContentDir)
		}
		if err != nil {
			return err
		}
		view := screen.In(payload.Language)
		work.Queue(payload.Reply(in, 1, published(view, result, undo)))
		if len(result.Dropped) > 0 { // This is their only trace, and two lists may not fit one message.
			dropped := locales.Markup("Details", view.Details(changeLines(result.Dropped)))
			work.Queue(payload.Reply(in, 2, view.Notice("reload.dropped", dropped)))
		}
		return nil
	}
}

// published tells an operator what a publication changed, or why it was refused.
func published(view screen.View, result publish.Result, undo bool) chat.Post {
	key, details := "reload.published", changeLines(result.Changes)
	switch {
	case len(result.Refused) > 0:
		key, details = "reload.refused", result.Refused
	case result.NothingToUndo:
		key = "reload.nothing_to_undo"
	case undo:
		key = "reload.undone"
	case len(details) == 0:
		key = "reload.unchanged"
	}
	post := view.Notice(key, locales.Number("Version", result.Version), locales.Markup("Details", view.Details(details)))
	if len(result.Warnings) > 0 {
		post.Text += "\n" + view.Say("reload.warnings", locales.Count(len(result.Warnings)))
	}
	return post
}

// changeLines lists changes as a diff does: + added, − removed, ~ changed.
func changeLines(changes []publish.TableChange) (lines []string) {
	for _, change := range changes {
		for i, keys := range [][]string{change.Added, change.Removed, change.Changed} {
			if len(keys) > 0 {
				lines = append(lines, fmt.Sprintf("%s %s%d: %s", change.Table, [...]string{"+", "−", "~"}[i], len(keys), strings.Join(keys, ", ")))
			}
		}
	}
	return lines
}
