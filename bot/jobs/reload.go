package jobs

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// versionsListed is how many versions one message lists.
const versionsListed = 10

// reload publishes the content tables. Given "undo" or a number it returns to an earlier
// version, and given "versions" it lists them.
func (w *Worker) reload(in game.ChatID, payload command.JobPayload) effect {
	return func(ctx context.Context, work *command.UnitOfWork) (err error) {
		var result publish.Result
		undo, view := len(payload.Args) > 0, screen.Speaking(payload.Spoken)
		switch {
		case !undo:
			result, err = publish.Reload(ctx, work.Tx, w.ContentDir)
		case strings.EqualFold(payload.Args[0], "versions"):
			versions, err := publish.Versions(ctx, work.Tx, versionsListed)
			work.Queue(payload.Reply(in, 1, view.Notice("reload.versions", locales.Rich("Details", view.Details(VersionLines(versions, w.Host.Zone))))))
			return err
		default:
			version, _ := strconv.ParseInt(payload.Args[0], 10, 64) // "undo" gives 0, which is the one before.
			result, err = publish.ReturnTo(ctx, work.Tx, version)
		}
		if err != nil {
			return err
		}
		work.Queue(payload.Reply(in, 1, published(view, result, undo)))
		if len(result.Dropped) > 0 { // Two lists may not fit one message.
			dropped := locales.Rich("Details", view.Details(changeLines(result.Dropped)))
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
	lines := []rich.Text{view.Say(key, locales.Number("Version", result.Version), locales.Rich("Details", view.Details(details)))}
	if result.Kept != 0 {
		lines = append(lines, view.Say("reload.kept", locales.Number("Version", result.Kept)))
	}
	if len(result.Warnings) > 0 {
		lines = append(lines, view.Say("reload.warnings", locales.Count(len(result.Warnings))))
	}
	return chat.NewPost(rich.Join("\n", lines...))
}

// changeLines lists changes as a diff does: + added, − removed, ~ changed.
func changeLines(changes []content.TableChange) (lines []string) {
	for _, change := range changes {
		for i, keys := range [][]string{change.Added, change.Removed, change.Changed} {
			if len(keys) > 0 {
				lines = append(lines, fmt.Sprintf("%s %s%d: %s", change.Table, [...]string{"+", "−", "~"}[i], len(keys), strings.Join(keys, ", ")))
			}
		}
	}
	return lines
}

// VersionLines describes each version in a line. A star marks the one in play.
func VersionLines(versions []publish.Version, zone *time.Location) (lines []string) {
	for _, v := range versions {
		mark, made := " ", "                "
		if v.InPlay {
			mark = "*"
		}
		if !v.MadeAt.IsZero() {
			made = v.MadeAt.In(zone).Format("2006-01-02 15:04")
		}
		lines = append(lines, fmt.Sprintf("%s%d  %s  %s", mark, v.ID, made, locales.Clip(strings.Join(changeLines(v.Changes), "; "), 200)))
	}
	return lines
}
