// Package workbook turns the content tables into one .xlsx file, a sheet for each, and back.
//
//	data, err := workbook.Write(tables, "ru")
//	files, warnings, err := workbook.Read(data)
//
// Like a folder's files, what is wrong inside a sheet is left for the content check.
package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"slovoboy/content"
)

// The limits of a workbook.
const (
	MostBytes         = 10 << 20
	mostUnpackedBytes = 64 << 20
	mostParts         = 500
	// mostCells counts the empty ones too, before a row's last and a sheet's last.
	mostCells = 2_000_000
)

// Named reports whether a file's name is that of a workbook.
func Named(name string) bool { return strings.EqualFold(path.Ext(name), ".xlsx") }

var errNoWorkbook = errors.New("this is not an .xlsx workbook, or it is cut short or has a password; save it again as an Excel workbook")

// Read returns the tables that have a sheet, and a warning of the sheets passed over.
func Read(data []byte) (tables content.Tables, warnings []string, err error) {
	defer func() { // The library trusts the file's own indexes.
		if recover() != nil {
			tables, err = nil, errNoWorkbook
		}
	}()
	if err := checkSize(data); err != nil {
		return nil, nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: mostUnpackedBytes, UnzipXMLSizeLimit: mostUnpackedBytes, RawCellValue: true,
	})
	if err != nil {
		return nil, nil, errNoWorkbook
	}
	defer book.Close()
	r := reader{book: book, cellsLeft: mostCells}
	for _, sheet := range book.GetSheetList() {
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

// checkSize goes by the sizes that the archive declares, which unpacking then enforces.
func checkSize(data []byte) error {
	if len(data) > MostBytes {
		return fmt.Errorf("the workbook is over the limit of %d MB; remove pictures and sheets of your own", MostBytes>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNoWorkbook
	}
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, mostUnpackedBytes+1)
	}
	if size > mostUnpackedBytes || len(archive.File) > mostParts {
		return fmt.Errorf("unpacked, the workbook is over the limit of %d MB or %d parts; remove sheets of your own", mostUnpackedBytes>>20, mostParts)
	}
	return nil
}

type reader struct {
	book      *excelize.File
	tables    content.Tables
	notes     []string
	cellsLeft int
}

func (r *reader) readSheet(sheet string) error {
	schema := content.SchemaNamed(sheet)
	switch near := content.NearestSchema(sheet); {
	case sheet == listsSheet:
		return nil
	case schema == nil && near != "" && !slices.Contains(r.book.GetSheetList(), near):
		return fmt.Errorf("no table has this name; did you mean %s?", near)
	case schema == nil:
		r.notes = append(r.notes, sheet)
		return nil
	case slices.ContainsFunc(r.tables, func(t content.Table) bool { return t.Schema() == schema }):
		return fmt.Errorf("another sheet holds %s too; rename one", schema.Name)
	}
	rows, err := r.cells(sheet)
	if err == nil {
		r.tables = append(r.tables, content.ReadSheet(schema, "sheet "+schema.Name, rows))
	}
	return err
}

func (r *reader) cells(sheet string) (grid [][]string, err error) {
	rows, err := r.book.Rows(sheet)
	if err != nil {
		return nil, errNoWorkbook
	}
	defer rows.Close()
	for rows.Next() {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, errNoWorkbook
		}
		if r.cellsLeft -= 1 + len(cells); r.cellsLeft < 0 {
			return nil, fmt.Errorf("the workbook is over the limit of %d cells; delete the rows and columns beyond the tables", mostCells)
		}
		grid = append(grid, cells)
	}
	if rows.Error() != nil {
		return nil, errNoWorkbook
	}
	return grid, nil
}
