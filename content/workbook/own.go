package workbook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"slovoboy/content"
)

// versionSheet is hidden, and has a cell for each line of the export's version.
const versionSheet = "_version"

func (w *writer) writeVersion(text string) {
	if text == "" {
		return
	}
	_, err := w.book.NewSheet(versionSheet)
	w.try(err)
	for row, line := range strings.Split(text, "\n") {
		w.writeCell(versionSheet, cellName(0, row), line, false)
	}
	w.try(w.book.SetSheetVisible(versionSheet, false))
}

func (w *writer) writeOwnColumn(sheet string, column int, cells []string) {
	width := narrowest
	for row, cell := range cells {
		width = max(width, utf8.RuneCountInString(cell)+2)
		w.writeCell(sheet, cellName(column, row), cell, false)
	}
	w.try(w.book.SetColWidth(sheet, letter(column), letter(column), float64(min(width, widest))))
}

func (w *writer) writeOwnSheet(sheet content.Sheet) {
	name := w.freeSheetName(sheet.Name)
	_, err := w.book.NewSheet(name)
	w.try(err)
	for row, cells := range sheet.Rows {
		for column, cell := range cells {
			w.writeCell(name, cellName(column, row), cell, false)
		}
	}
}

// freeSheetName returns the nearest name that a workbook allows and does not have yet.
// A sheet that came from a folder may be called anything.
func (w *writer) freeSheetName(wanted string) string {
	const longest = 31 // In UTF-16 units.
	stem := []rune(cmp.Or(strings.Trim(forbiddenInNames.Replace(wanted), "'"), "notes"))
	stem = stem[:min(len(stem), longest)]
	for n, suffix := 2, ""; ; n, suffix = n+1, fmt.Sprintf(" (%d)", n) {
		for len(utf16.Encode(stem))+len(suffix) > longest {
			stem = stem[:len(stem)-1]
		}
		name := strings.TrimRight(string(stem), "'") + suffix
		same := func(other string) bool { return strings.EqualFold(name, other) }
		if !same(versionSheet) && content.SchemaNamed(name) == nil && !slices.ContainsFunc(w.book.GetSheetList(), same) {
			return name
		}
	}
}

var forbiddenInNames = strings.NewReplacer(":", "_", `\`, "_", "/", "_", "?", "_", "*", "_", "[", "(", "]", ")")
