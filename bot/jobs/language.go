package jobs

import (
	"cmp"
	"context"
	"errors"
	"path"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/content/workbook"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales"
	"slovoboy/storage"
)

// language answers /language: alone with the list, with a code by that language's
// workbook, and with "remove" and a code by the question whether to.
func (w *Worker) language(ctx context.Context, in game.ChatID, payload command.JobPayload) (effect, error) {
	view := screen.Speaking(payload.Spoken)
	origin, err := storage.Read(ctx, w.Host.DB, publish.Origin)
	if err != nil {
		return nil, err
	}
	tables, args := origin.State.Tables, payload.Args
	usage := func(details ...string) effect {
		return replies(in, payload, view.Notice("translation.usage", locales.Rich("Details", view.Details(details))))
	}
	if len(args) == 0 {
		return usage(tables.LanguageLines()...), nil
	}
	code, err := content.LanguageCode(args[len(args)-1])
	switch {
	case err != nil:
		return usage(err.Error()), nil
	case len(args) > 1:
		return w.preview(ctx, in, payload, publish.Files{Language: &publish.LanguageEdit{Code: code}})
	}
	export := tables.ExportLanguage(code)
	post := view.Notice("translation.workbook", locales.Rich("Progress", progressLine(view, code, export.Progress)))
	post.Document = &chat.File{Name: content.LanguageSheet(code) + ".xlsx"}
	post.Document.Data, err = workbook.WriteLanguage(export, lang.For(payload.Language))
	return replies(in, payload, post), err
}

// readLanguage returns the language that an operator's file holds, or nil if it is another sort of file.
func readLanguage(name string, data []byte) (*publish.LanguageEdit, error) {
	code, unnamed := content.LanguageNamed(name)
	if workbook.Named(name) {
		file, sheet, err := workbook.ReadLanguage(data)
		if errors.Is(err, workbook.ErrNoLanguage) {
			return nil, nil
		}
		if own, err := content.LanguageNamed(sheet + path.Ext(name)); err == nil { // A sheet keeps its name when the file is renamed.
			code, unnamed = own, nil
		}
		return &publish.LanguageEdit{Code: code, File: &file}, cmp.Or(err, unnamed)
	}
	if _, noTable := content.ReadFile(name, nil); noTable == nil {
		return nil, nil
	}
	// With no header to go by, es.csv is a language that was badly saved, and old.csv is not.
	file, err := content.ReadLanguage(name, data)
	if !file.HasHeader() && len(lang.Base(code)) != 2 {
		return nil, nil
	}
	return &publish.LanguageEdit{Code: code, File: &file}, cmp.Or(err, unnamed)
}
