package jobs

import (
	"context"
	"errors"
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/report"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/content/workbook"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/balance/worth"
	"slovoboy/locales/rich"
	"slovoboy/storage"
)

// The Detail of a [chat.Publish] button.
const (
	dropUpload = iota
	publishAsSent
	publishAdding
)

// uploadID names one way to publish the file of an update.
func uploadID(update, way int64) int64 { return 2*update + way - publishAsSent }

// sendWorkbook answers /content.
func (w *Worker) sendWorkbook(ctx context.Context, in game.ChatID, payload command.JobPayload) (effect, error) {
	origin, err := storage.Read(ctx, w.Host.DB, publish.Origin)
	if err != nil {
		return nil, err
	}
	post := screen.Speaking(payload.Spoken).Notice("content.workbook")
	post.Document = &chat.File{Name: "slovoboy.xlsx"}
	post.Document.Data, err = workbook.Write(origin.Export(), payload.Language)
	return replies(in, payload, post), err
}

// readUpload downloads and reads an operator's file. Its error is for the operator.
func (w *Worker) readUpload(ctx context.Context, payload command.JobPayload) (files publish.Files, err error) {
	if payload.Object > workbook.MostBytes {
		return files, fmt.Errorf("the file is over the limit of %d MB", workbook.MostBytes>>20)
	}
	data, err := w.Telegram.Download(ctx, payload.Args[0], workbook.MostBytes)
	if err != nil {
		return files, fmt.Errorf("the download failed: %w", err)
	}
	name := payload.Args[1]
	if files.Language, err = readLanguage(name, data); files.Language != nil || err != nil {
		return files, err
	}
	if !workbook.Named(name) {
		table, err := content.ReadFile(name, data)
		return publish.Files{Export: content.Export{Tables: content.Tables{table}}}, err
	}
	files.Sender = fmt.Sprint("user ", payload.User)
	files.Export, err = workbook.Read(data)
	return files, err
}

// checkUpload answers a file with its problems, or with its changes and the buttons that publish them.
func (w *Worker) checkUpload(ctx context.Context, in game.ChatID, payload command.JobPayload) (effect, error) {
	view := screen.Speaking(payload.Spoken)
	files, err := w.readUpload(ctx, payload)
	if err != nil {
		return replies(in, payload, listed(view, "content.refused", "problems.txt", []string{err.Error()})...), ctx.Err()
	}
	return w.preview(ctx, in, payload, files)
}

// preview is [Worker.checkUpload] for files that have been read.
func (w *Worker) preview(ctx context.Context, in game.ChatID, payload command.JobPayload, files publish.Files) (effect, error) {
	view := screen.Speaking(payload.Spoken)
	var arrival publish.Arrival
	err := w.Host.DB.View(ctx, func(tx *storage.Tx) (err error) {
		arrival, err = publish.Receive(ctx, tx, files)
		return err
	})
	if err != nil {
		return nil, err
	}
	posts, ways := waysToPublish(view, arrival)
	if len(ways) == 0 {
		return replies(in, payload, posts...), nil
	}
	question, err := w.uploadQuestion(ctx, payload, arrival, ways)
	answer := replies(in, payload, append(posts, question...)...)
	return func(ctx context.Context, work *command.UnitOfWork) error {
		for _, way := range ways {
			if err := work.Tx.AddUpload(ctx, uploadID(payload.Update, way.detail), arrival.Upload(way.plan), w.Host.Clock()); err != nil {
				return err
			}
		}
		return answer(ctx, work)
	}, err
}

// shift measures the monsters, the skills and the perks before and after a change.
func (w *Worker) shift(ctx context.Context, wording report.Chat, before, after content.Tables) (rich.Text, error) {
	var measured [2][]balance.Measurement
	var catalogue *game.Catalogue
	for i, tables := range []content.Tables{before, after} {
		var problems content.Problems
		if catalogue, problems = tables.Catalogue(); catalogue == nil {
			return nil, problems.Err()
		}
		b := w.newBench(storage.ContentVersion{}, catalogue)
		var err error
		if measured[i], err = b.lab.Measure(ctx, b.enemies, balance.DefaultGrid()); err != nil {
			return nil, err
		}
	}
	perks, err := worth.Perks(ctx, catalogue)
	return rich.Join("\n", wording.Shift(measured[0], measured[1], balance.DefaultBand()), wording.Outliers(worth.Skills(catalogue), perks)), err
}

// publishUpload plays a button under a file's changes. Whichever is pressed first ends the question.
func publishUpload(in game.ChatID, payload command.JobPayload) effect {
	return func(ctx context.Context, work *command.UnitOfWork) error {
		var chosen storage.Upload
		waited := false
		for _, way := range []int64{publishAsSent, publishAdding} {
			upload, err := work.Tx.TakeUpload(ctx, uploadID(payload.Object, way))
			if waited = waited || upload.Base != ""; err != nil {
				return err
			} else if way == payload.Detail {
				chosen = upload
			}
		}
		view := screen.Speaking(payload.Spoken)
		switch {
		case !waited:
			work.Queue(payload.Reply(in, 1, view.Notice("content.expired")))
			return nil
		case chosen.Base == "":
			work.Queue(payload.Edit(in, view.Notice("content.dropped")))
			return nil
		}
		result, err := publish.Accept(ctx, work.Tx, chosen)
		if errors.Is(err, publish.ErrChanged) {
			work.Queue(payload.Edit(in, view.Notice("content.outdated")))
			return nil
		}
		post := published(view, result, false)
		if len(result.Refused)+len(result.Changes) == 0 && result.Kept == 0 {
			post = view.Notice("content.saved")
		}
		work.Queue(payload.Edit(in, post))
		return err
	}
}
