package workbook

import (
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"

	"slovoboy/content"
	"slovoboy/game/lang"
)

// languageWidths are those of a language's columns, in characters, by heading.
var languageWidths = map[string]float64{"key": 30, "note": 60, "translated_from": 16}

// WriteLanguage returns a language as a workbook of one sheet, whose notes are in a built-in language.
func WriteLanguage(export content.LanguageExport, notesIn *lang.Language) ([]byte, error) {
	const textFormat = 49 // What is typed into such a cell is never a formula or a date.
	w, sheet, grid := newWriter(), content.LanguageSheet(export.Code), export.Grid(notesIn)
	defer w.book.Close()
	w.try(w.book.SetSheetName(w.book.GetSheetName(0), sheet))
	wrapped, err := w.book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"}})
	w.try(err)
	w.try(w.book.SetColStyle(sheet, "A:"+letter(len(grid[0])-1), wrapped))
	for column, heading := range grid[0] {
		width, own := languageWidths[heading]
		if !own {
			width = widest
		}
		w.try(w.book.SetColWidth(sheet, letter(column), letter(column), width))
		w.explain(sheet, column, notes()["language."+heading].In(notesIn))
	}
	for row, cells := range grid {
		for column, cell := range cells {
			w.writeCell(sheet, cellName(column, row), cell, false)
		}
	}
	w.markHeadings(sheet)
	w.try(w.book.AutoFilter(sheet, "A1:"+cellName(len(grid[0])-1, len(grid)-1), nil))
	return w.finish()
}

// ErrNoLanguage says that a workbook holds no language.
var ErrNoLanguage = errors.New("no sheet has the columns key and text; start from what `slovoboy language export` writes")

// ReadLanguage returns the sheet that holds a language, and its name. Other sheets are the translator's own.
func ReadLanguage(data []byte) (file content.LanguageFile, name string, err error) {
	defer func() { // The parser of number formats trusts its input.
		if recover() != nil {
			file, name, err = content.LanguageFile{}, "", errNoWorkbook
		}
	}()
	book, err := openBook(data)
	if err != nil {
		return file, "", err
	}
	for _, sheet := range book.sheets {
		if content.SchemaNamed(sheet) != nil {
			return file, "", ErrNoLanguage // It is a workbook of content, whose own sheets may have any columns.
		}
	}
	for _, sheet := range book.sheets {
		rows, err := book.cells(sheet)
		if err != nil {
			return file, "", fmt.Errorf("sheet %.40q: %w", sheet, err)
		}
		found, holds := content.ReadLanguageSheet(fmt.Sprintf("sheet %.40s", sheet), rows)
		if holds && name != "" {
			return file, "", fmt.Errorf("the sheets %.40q and %.40q both have the columns key and text; remove one, or rename its headings", name, sheet)
		} else if holds {
			file, name = found, sheet
		}
	}
	if name == "" {
		err = ErrNoLanguage
	}
	return file, name, err
}
