package jobs

import (
	"context"
	"errors"
	"fmt"
	"strings"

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
	"slovoboy/locales"
	"slovoboy/storage"
)

// downloader is a [Telegram] that can fetch files.
type downloader interface {
	Download(ctx context.Context, fileID string, limit int64) ([]byte, error)
}

// The Detail of a [chat.Publish] button.
const (
	dropUpload = iota
	publishAsSent
	publishAdding
)

// uploadID names one way to publish the file of an update.
func uploadID(update, way int64) int64 { return 2*update + way - publishAsSent }

func (w *Worker) readDesk(ctx context.Context) (desk publish.Desk, err error) {
	err = w.Host.DB.View(ctx, func(tx *storage.Tx) error {
		desk, err = publish.ReadDesk(ctx, tx)
		return err
	})
	return desk, err
}

// sendWorkbook answers /content.
func (w *Worker) sendWorkbook(ctx context.Context, in game.ChatID, payload command.JobPayload) (effect, error) {
	desk, err := w.readDesk(ctx)
	if err != nil {
		return nil, err
	}
	post := screen.In(payload.Language).Notice("content.workbook")
	post.Document = &chat.File{Name: "slovoboy.xlsx"}
	post.Document.Data, err = workbook.Write(desk.Tables, payload.Language)
	return replies(in, payload, post), err
}

// readUpload downloads and reads an operator's file. Its error is for the operator.
func (w *Worker) readUpload(ctx context.Context, payload command.JobPayload) (files publish.Files, err error) {
	api, able := w.Telegram.(downloader)
	if !able || len(payload.Args) != 2 {
		return files, errors.New("this bot cannot download files")
	}
	if payload.Object > workbook.MostBytes {
		return files, fmt.Errorf("the file is over the limit of %d MB", workbook.MostBytes>>20)
	}
	data, err := api.Download(ctx, payload.Args[0], workbook.MostBytes)
	if err != nil {
		return files, fmt.Errorf("the download failed: %w", err)
	}
	if name := payload.Args[1]; !workbook.Named(name) {
		table, err := content.ReadFile(name, data)
		return publish.Files{Tables: content.Tables{table}}, err
	}
	files.Tables, files.Warnings, err = workbook.Read(data)
	return files, err
}

// checkUpload answers a file with its problems, or with its changes and the buttons that publish them.
func (w *Worker) checkUpload(ctx context.Context, in game.ChatID, payload command.JobPayload) (effect, error) {
	view := screen.In(payload.Language)
	refuse := func(problems ...string) effect {
		return replies(in, payload, view.Notice("content.refused", locales.Count(len(problems)), locales.Markup("Details", view.Details(problems))))
	}
	files, err := w.readUpload(ctx, payload)
	if err != nil {
		return refuse(err.Error()), ctx.Err()
	}
	desk, err := w.readDesk(ctx)
	if err != nil {
		return nil, err
	}
	next, result := files.Over(desk.Tables)
	if len(result.Refused) > 0 {
		return refuse(result.Refused...), nil
	}
	changes := content.Compare(desk.Playing, next)
	if len(changes) == 0 {
		return replies(in, payload, view.Notice("content.unchanged")), nil
	}
	shift, err := w.shift(ctx, report.In(payload.Language), desk.Playing, next)
	if err != nil {
		return nil, err
	}
	ways := map[int64]content.Tables{publishAsSent: next}
	if files.Add = true; len(content.Shrinkage(desk.Tables, result.Changes)) > 0 {
		if added, result := files.Over(desk.Tables); len(result.Refused) == 0 {
			ways[publishAdding] = added
		}
	}
	var posts []chat.Post
	if len(result.Warnings) > 0 {
		posts = append(posts, view.Notice("content.warnings", locales.Markup("Details", view.Details(result.Warnings))))
	}
	answer := replies(in, payload, append(posts, uploadQuestion(view, payload, changes, shift, ways[publishAdding] != nil))...)
	return func(ctx context.Context, work *command.UnitOfWork) error {
		for way, tables := range ways {
			upload := storage.Upload{Base: desk.Digest, Tables: tables.Encode()}
			if err := work.Tx.AddUpload(ctx, uploadID(payload.Update, way), upload, w.Host.Clock()); err != nil {
				return err
			}
		}
		return answer(ctx, work)
	}, nil
}

func uploadQuestion(view screen.View, payload command.JobPayload, changes []publish.TableChange, shift string, mayAdd bool) chat.Post {
	const mostLines = 7 // With the balance, more might not fit one message.
	lines := changeLines(changes)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], strings.Join(lines[mostLines-1:], "; "))
	}
	post := view.Notice("content.changes", locales.Markup("Details", view.Details(lines)))
	post.Text += "\n" + shift
	add := func(key string, way int64) {
		press := chat.ButtonData{Verb: chat.Publish, Owner: payload.User, Object: payload.Update, Detail: way}
		post.Keyboard = append(post.Keyboard, []chat.Button{{Label: view.Plain(key), Data: press.Data()}})
	}
	if add("content.publish", publishAsSent); mayAdd {
		post.Text += "\n\n" + view.Say("content.shrinks")
		add("content.add", publishAdding)
	}
	add("content.drop", dropUpload)
	return post
}

// shift measures the monsters, the skills and the perks before and after a change.
func (w *Worker) shift(ctx context.Context, wording report.Chat, before, after content.Tables) (string, error) {
	var measured [2][]balance.Measurement
	var catalogue *game.Catalogue
	for i, tables := range []content.Tables{before, after} {
		var problems content.Problems
		if catalogue, problems = tables.Catalogue(); catalogue == nil {
			return "", problems.Err()
		}
		b := w.newBench(storage.ContentVersion{}, catalogue)
		var err error
		if measured[i], err = b.lab.Measure(ctx, b.enemies, balance.DefaultGrid()); err != nil {
			return "", err
		}
	}
	perks, err := worth.Perks(ctx, catalogue)
	return strings.TrimSpace(wording.Shift(measured[0], measured[1], balance.DefaultBand()) + "\n" + wording.Outliers(worth.Skills(catalogue), perks)), err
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
		view := screen.In(payload.Language)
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
		work.Queue(payload.Edit(in, published(view, result, false)))
		return err
	}
}
