package workbook

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"slovoboy/content"
)

func TestNotesComeBackAsText(t *testing.T) {
	t.Parallel()
	sent, err := Read(edited(t, func(book *excelize.File) error {
		_, err := book.NewSheet("Идеи")
		beyond := len(content.SchemaNamed("enemies").Columns)
		return errors.Join(err, book.SetCellStr("Идеи", "C3", "=1+1"), book.SetCellInt("Идеи", "A4", 7),
			book.SetCellStr("enemies", cellName(beyond, 0), "Заметки"), book.SetCellStr("enemies", cellName(beyond, 1), "ослабить"),
			book.SetCellStr("enemies", cellName(beyond+2, 2), "без заголовка"))
	}))
	if err != nil || len(sent.Notes()) != 6 {
		t.Fatalf("got %v and %v, want two headings and four notes", sent.Notes(), err)
	}
	export := content.Origin{State: content.State{Tables: content.ShippedTables(), Notes: sent.Notes()}}.Export()
	data, err := Write(export, "en")
	if err != nil {
		t.Fatal(err)
	}
	back, err := Read(data)
	if err != nil || !slices.Equal(back.Notes(), sent.Notes()) || back.Version != strings.TrimSpace(export.Version) {
		t.Errorf("got %v and %v, want %v and the same version", back.Notes(), err, sent.Notes())
	}
}

func TestASheetFromAFolderMayBeCalledAnything(t *testing.T) {
	export := content.Export{Tables: content.Tables{content.ShippedTables().Get(content.SchemaNamed("packs"))}}
	for _, name := range []string{"", "a/b", "Идеи", "идеи", "packs", versionSheet, listsSheet, strings.Repeat("🐸", 40)} {
		export.Sheets = append(export.Sheets, content.Sheet{Name: name, Rows: [][]string{{"note"}}})
	}
	data, err := Write(export, "en")
	if err != nil {
		t.Fatal(err)
	}
	if back, err := Read(data); err != nil || len(back.Notes()) != len(export.Sheets) {
		t.Errorf("got %v and %v", back.Notes(), err)
	}
}
