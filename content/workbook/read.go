// Package workbook turns the content tables into one .xlsx file, a sheet for each, and back.
//
//	data, err := workbook.Write(tables, "ru")
//	files, warnings, err := workbook.Read(data)
//
// Like a folder's files, what is wrong inside a sheet is left for the content check.
package workbook

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"slovoboy/content"
)

// Named reports whether a file's name is that of a workbook.
func Named(name string) bool { return strings.EqualFold(path.Ext(name), ".xlsx") }

// Read returns the tables that have a sheet, and a warning of the sheets passed over.
func Read(data []byte) (tables content.Tables, warnings []string, err error) {
	defer func() { // The parser of number formats trusts its input.
		if recover() != nil {
			tables, err = nil, errNoWorkbook
		}
	}()
	book, err := openBook(data)
	if err != nil {
		return nil, nil, err
	}
	r := reader{book: book}
	for _, sheet := range book.sheets {
		if err := r.readSheet(sheet); err != nil {
			return nil, nil, fmt.Errorf("sheet %.40q: %w", sheet, err)
		}
	}
	if len(r.notes) > 0 {
		warnings = []string{fmt.Sprintf("passed over as notes, which the game does not keep: the sheets %.40q", r.notes[:min(len(r.notes), 5)])}
	}
	if len(r.tables) == 0 {
		return nil, warnings, errors.New("no sheet is named as a table is, such as enemies; start from an exported workbook")
	}
	return r.tables, warnings, nil
}

type reader struct {
	book   *book
	tables content.Tables
	notes  []string
}

func (r *reader) readSheet(sheet string) error {
	schema := content.SchemaNamed(sheet)
	switch near := content.NearestSchema(sheet); {
	case sheet == listsSheet:
		return nil
	case schema == nil && near != "" && !slices.Contains(r.book.sheets, near):
		return fmt.Errorf("no table has this name; did you mean %s?", near)
	case schema == nil:
		r.notes = append(r.notes, sheet)
		return nil
	case slices.ContainsFunc(r.tables, func(t content.Table) bool { return t.Schema() == schema }):
		return fmt.Errorf("another sheet holds %s too; rename one", schema.Name)
	}
	rows, err := r.book.cells(sheet)
	if err == nil {
		r.tables = append(r.tables, content.ReadSheet(schema, "sheet "+schema.Name, rows))
	}
	return err
}
