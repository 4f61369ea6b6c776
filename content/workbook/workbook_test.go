package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"slovoboy/content"
)

func shippedBook(t *testing.T) []byte {
	t.Helper()
	data, err := Write(content.Origin{State: content.State{Tables: content.ShippedTables()}}.Export(), "ru")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// edited returns the shipped workbook after an operator's changes.
func edited(t *testing.T, edit func(*excelize.File) error) []byte {
	t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(shippedBook(t)))
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	var file bytes.Buffer
	if err := errors.Join(edit(book), book.Write(&file)); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// changesIn returns what a workbook would change in the shipped content, and its warnings.
func changesIn(t *testing.T, data []byte) (changes string, warnings []string) {
	t.Helper()
	export, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	_, problems := export.Tables.Catalogue()
	if problems.Err() != nil {
		t.Fatal(problems.Err())
	}
	return fmt.Sprint(content.Compare(content.ShippedTables().InFiles(), export.Tables)), problems.Warnings
}

// firstMonsters returns the name of the cell in which the first monster has a column.
func firstMonsters(column string) string {
	return cellName(slices.Index(content.SchemaNamed("enemies").ColumnNames(), column), 1)
}

func TestAWorkbookReadsBackAsItWasWritten(t *testing.T) {
	t.Parallel()
	if changes, warnings := changesIn(t, shippedBook(t)); changes != "[]" || len(warnings) > 0 {
		t.Errorf("got %s and %q", changes, warnings)
	}
}

func TestEveryColumnHasANoteInBothLanguages(t *testing.T) {
	for _, table := range content.ShippedTables().InFiles() {
		for _, column := range table.Schema().ColumnNames() {
			if noteOn(table.Schema(), column, "ru") == "" || noteOn(table.Schema(), column, "en") == "" {
				t.Errorf("notes.tsv lacks %s.%s", table.Schema().Name, column)
			}
		}
	}
}

// savedByLibreOffice opens a workbook, and saves it in a format.
func savedByLibreOffice(t *testing.T, data []byte, format string) []byte {
	t.Helper()
	office, err := exec.LookPath("soffice")
	if err != nil {
		if os.Getenv("SLOVOBOY_NO_SKIP") == "1" {
			t.Fatal(err)
		}
		t.Skip("skipped: this test needs soffice on PATH (apt install libreoffice-calc)")
	}
	dir := t.TempDir()
	extension, _, _ := strings.Cut(format, ":")
	if err := os.WriteFile(filepath.Join(dir, "game.xlsx"), data, 0o600); err != nil {
		t.Fatal(err)
	}
	save := exec.CommandContext(t.Context(), office, "-env:UserInstallation=file://"+dir, "--headless", "--convert-to", format, "--outdir", "saved", "game.xlsx")
	save.Dir = dir
	output, err := save.CombinedOutput()
	data, readErr := os.ReadFile(filepath.Join(dir, "saved", "game."+extension))
	if err = errors.Join(err, readErr); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return data
}

func TestLibreOfficeChangesOnlyWhatTheOperatorDid(t *testing.T) {
	t.Parallel()
	data := edited(t, func(book *excelize.File) error {
		return errors.Join(book.SetCellFormula("enemies", firstMonsters("max_hp"), "6*7"), book.UpdateLinkedValue(),
			book.SetCellStr("enemies", firstMonsters("attack"), "17"))
	})
	if changes, _ := changesIn(t, savedByLibreOffice(t, data, "xlsx")); strings.Count(changes, "→") != 2 || !strings.Contains(changes, "→ 42") || !strings.Contains(changes, "→ 17") {
		t.Errorf("got %s", changes)
	}
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	part, _ := archive.Create("xl/sharedStrings.xml")
	_, _ = part.Write(make([]byte, mostUnpackedBytes+1))
	_ = archive.Close()
	for want, data := range map[string][]byte{
		"not an .xlsx":         shippedBook(t)[:5000],
		"limit of 10 MB":       make([]byte, MostBytes+1),
		"unpacked":             bomb.Bytes(),
		"did you mean affixes": edited(t, func(book *excelize.File) error { return book.SetSheetName("affixes", "afixes") }),
		"cells": edited(t, func(book *excelize.File) (err error) {
			for row := range 200 {
				err = errors.Join(err, book.SetCellStr("affixes", cellName(16000, row), "x"))
			}
			return err
		}),
	} {
		if _, err := Read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}
