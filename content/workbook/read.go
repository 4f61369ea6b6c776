// Package workbook turns the content tables into one .xlsx file, a sheet for each, and back.
//
//	data, err := workbook.Write(export, "ru")
//	export, err = workbook.Read(data)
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

// Read returns the tables that have a sheet, the operator's own sheets, and the version.
func Read(data []byte) (export content.Export, err error) {
	defer func() { // The parser of number formats trusts its input.
		if recover() != nil {
			export, err = content.Export{}, errNoWorkbook
		}
	}()
	book, err := openBook(data)
	if err != nil {
		return export, err
	}
	r := reader{book: book}
	for _, sheet := range book.sheets {
		if err := r.readSheet(sheet); err != nil {
			return export, fmt.Errorf("sheet %.40q: %w", sheet, err)
		}
	}
	if len(r.tables) == 0 {
		return export, errors.New("no sheet is named as a table is, such as enemies; start from an exported workbook")
	}
	return exportOf(r.tables, r.others), nil
}

type reader struct {
	book   *book
	tables content.Tables
	others []content.Sheet
}

func (r *reader) readSheet(sheet string) error {
	schema := content.SchemaNamed(sheet)
	switch near := content.NearestSchema(sheet); {
	case sheet == listsSheet:
		return nil
	case schema == nil && near != "" && !slices.Contains(r.book.sheets, near):
		return fmt.Errorf("no table has this name; did you mean %s?", near)
	case schema == nil:
		return r.readOther(sheet)
	case slices.ContainsFunc(r.tables, func(t content.Table) bool { return t.Schema() == schema }):
		return fmt.Errorf("another sheet holds %s too; rename one", schema.Name)
	}
	rows, err := r.book.cells(sheet)
	if err == nil {
		r.tables = append(r.tables, content.ReadSheet(schema, "sheet "+schema.Name, rows))
	}
	return err
}
