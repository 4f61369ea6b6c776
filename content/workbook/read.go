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
	for _, sheet := range book.sheets {
		if err := book.addSheet(&export, sheet); err != nil {
			return content.Export{}, fmt.Errorf("sheet %.40q: %w", sheet, err)
		}
	}
	if len(export.Tables) == 0 {
		return content.Export{}, errors.New("no sheet is named as a table is, such as enemies; start from an exported workbook")
	}
	// Someone who has cut a workbook down to a few tables does not mean to delete their notes.
	export.ListsSheets = len(export.Tables) == len(content.Schemas())
	return export, nil
}

// addSheet reads a sheet into the export. One that holds no table is read as the text that it shows.
func (b *book) addSheet(export *content.Export, sheet string) error {
	schema := content.SchemaNamed(sheet)
	switch near := content.NearestSchema(sheet); {
	case sheet == listsSheet:
		return nil
	case schema == nil && near != "" && !slices.Contains(b.sheets, near):
		return fmt.Errorf("no table has this name; did you mean %s?", near)
	case export.Tables.Has(schema):
		return fmt.Errorf("another sheet holds %s too; rename one", schema.Name)
	}
	rows, err := b.cells(sheet)
	if err != nil {
		return err
	}
	if schema != nil {
		export.Tables = append(export.Tables, content.ReadSheet(schema, "sheet "+schema.Name, rows))
		return nil
	}
	own := content.Sheet{Name: sheet}
	for _, cells := range rows {
		own.Rows = append(own.Rows, content.Texts(cells))
	}
	if sheet == versionSheet {
		export.Version = strings.Join(slices.Concat(own.Rows...), "\n")
	} else {
		export.Sheets = append(export.Sheets, own)
	}
	return nil
}
