package workbook

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"slovoboy/content"
)

const (
	// listsSheet is hidden, and holds the words that cells are picked from.
	listsSheet = "_lists"
	// spareRows below a table get its lists too.
	spareRows = 500
	// A column is as wide as its cells, within these bounds, in characters.
	narrowest, widest = 10, 48
)

// Write returns the export as a workbook, whose headings are explained in that language.
func Write(export content.Export, language string) ([]byte, error) {
	tables := export.Tables.InFiles()
	w := newWriter()
	defer w.book.Close()
	w.tables, w.language = tables, language
	w.try(w.book.SetSheetName(w.book.GetSheetName(0), listsSheet))
	for _, table := range tables {
		w.writeSheet(table)
	}
	for _, sheet := range export.Sheets {
		w.writeOwnSheet(sheet)
	}
	w.writeVersion(export.Version)
	if len(tables) > 0 {
		w.book.SetActiveSheet(1)
		w.try(w.book.SetSheetVisible(listsSheet, false))
	}
	return w.finish()
}

func newWriter() *writer {
	w := &writer{book: excelize.NewFile()}
	w.heading, w.err = w.book.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E8EEF7"}},
	})
	return w
}

func (w *writer) finish() ([]byte, error) {
	file, err := w.book.WriteToBuffer()
	if err = errors.Join(w.err, err); err != nil {
		return nil, fmt.Errorf("write the workbook: %w", err)
	}
	return file.Bytes(), nil
}

type writer struct {
	book     *excelize.File
	tables   content.Tables
	language string
	heading  int
	// lists counts the columns of the lists' sheet.
	lists int
	// err is the first error.
	err error
}

func (w *writer) try(err error) {
	if w.err == nil {
		w.err = err
	}
}

// letter and cellName count from 0.
func letter(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1) // No table is as wide as a sheet.
	return name
}

func cellName(column, row int) string { return letter(column) + strconv.Itoa(row+1) }

func (w *writer) writeSheet(table content.Table) {
	schema, rows := table.Schema(), table.Cells()
	sheet := schema.Name
	_, err := w.book.NewSheet(sheet)
	w.try(err)
	for column, name := range schema.ColumnNames() {
		w.try(w.book.SetCellStr(sheet, cellName(column, 0), name))
		w.explain(sheet, column, noteOn(schema, name, w.language))
		width := max(narrowest, len(name)+2)
		for row, cells := range rows {
			width = max(width, utf8.RuneCountInString(cells[column])+2)
			w.writeCell(sheet, cellName(column, row+1), cells[column], schema.IsNumber(cells, column))
		}
		w.try(w.book.SetColWidth(sheet, letter(column), letter(column), float64(min(width, widest))))
		w.offerChoices(schema, column, len(rows))
	}
	for i, cells := range table.NoteColumns() {
		w.writeOwnColumn(sheet, len(schema.Columns)+i, cells)
	}
	w.markHeadings(sheet)
}

// explain puts a note on a column's heading.
func (w *writer) explain(sheet string, column int, note string) {
	w.try(w.book.AddComment(sheet, excelize.Comment{Cell: cellName(column, 0), Text: note, Width: 280, Height: 90}))
}

func (w *writer) markHeadings(sheet string) {
	w.try(w.book.SetRowStyle(sheet, 1, 1, w.heading))
	w.try(w.book.SetPanes(sheet, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
}

// writeCell writes text as text, so that nothing in it can run as a formula.
func (w *writer) writeCell(sheet, name, cell string, isNumber bool) {
	if isNumber {
		w.try(w.book.SetCellDefault(sheet, name, cell))
	} else if cell != "" {
		w.try(w.book.SetCellStr(sheet, name, cell))
	}
}

// offerChoices gives a column a list to pick from. Anything else may still be typed,
// since the content check has the last word.
func (w *writer) offerChoices(schema *content.Schema, column, rows int) {
	var source string
	switch words, keysOf := schema.Choices(schema.Columns[column].Name); {
	case words != nil:
		for row, word := range words {
			w.try(w.book.SetCellStr(listsSheet, cellName(w.lists, row), word))
		}
		source = fmt.Sprintf("'%s'!$%[2]s$1:$%[2]s$%[3]d", listsSheet, letter(w.lists), len(words))
		w.lists++
	case keysOf != nil && w.tables.Has(keysOf):
		keys := letter(slices.Index(keysOf.ColumnNames(), keysOf.Key()))
		source = fmt.Sprintf("'%s'!$%[2]s$2:$%[2]s$%[3]d", keysOf.Name, keys, len(w.tables.Get(keysOf).Cells())+spareRows)
	default:
		return
	}
	list := excelize.NewDataValidation(true)
	list.SetSqref(cellName(column, 1) + ":" + cellName(column, rows+spareRows))
	list.SetSqrefDropList(source)
	w.try(w.book.AddDataValidation(schema.Name, list))
}
