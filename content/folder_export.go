package content

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Besides its tables, an exported folder has these files.
const (
	versionFile = "version.txt"
	// SheetsFile has a line for each row of the operator's own sheets: the sheet's name, then the cells.
	SheetsFile = "own_sheets.csv"
)

// sheetHeading heads the first column of [SheetsFile]. The delimiter follows it.
const sheetHeading = "sheet"

// ReadExport is [ReadFolder] with the folder's version and the operator's own sheets.
func ReadExport(dir string) (e Export, warnings []string, err error) {
	if e.Tables, warnings, err = ReadFolder(dir); err != nil {
		return e, warnings, err
	}
	if e.Version, err = readText(dir, versionFile); err != nil {
		return e, warnings, err
	}
	text, err := readText(dir, SheetsFile)
	if e.ListsSheets = text != ""; e.ListsSheets {
		e.Sheets, err = parseSheets(text)
	}
	return e, warnings, err
}

// readText returns "" for a file that is not there.
func readText(dir, name string) (string, error) {
	data, err := readLimited(os.DirFS(dir), name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	file := Table{schema: &Schema{Columns: []Column{{}}}, fromFile: true, source: name}
	text, ok := file.decode(data)
	if !ok {
		return "", errors.New(file.faults[0].text)
	}
	return text, nil
}

func parseSheets(text string) (sheets []Sheet, err error) {
	rest, headed := strings.CutPrefix(strings.Replace(text, `"`+sheetHeading+`"`, sheetHeading, 1), sheetHeading)
	if !headed || strings.IndexAny(rest, ",;\t") != 0 {
		return nil, fmt.Errorf("%s: the header is missing; begin the file with the line %s,A", SheetsFile, sheetHeading)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = rune(rest[0]), -1
	if strings.Count(text, "\n") > mostRows || strings.Count(text, rest[:1]) > mostOriginCells {
		return nil, fmt.Errorf("%s is over the limit of %d lines or %d cells; remove some", SheetsFile, mostRows, mostOriginCells)
	}
	lines, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w; put the cell in quotes, and double each quote inside it", SheetsFile, err)
	}
	places := map[string]int{}
	for _, cells := range lines[1:] {
		if len(cells) > 1+mostCells {
			return nil, fmt.Errorf("%s: %w", SheetsFile, errTooWide)
		}
		for i := range cells {
			cells[i] = unescape(cells[i])
		}
		if _, begun := places[cells[0]]; !begun {
			places[cells[0]], sheets = len(sheets), append(sheets, Sheet{Name: cells[0]})
		}
		sheet := &sheets[places[cells[0]]]
		sheet.Rows = append(sheet.Rows, cells[1:])
	}
	return sheets, nil
}

// WriteFolder is [Tables.WriteFolder] with the version and the operator's own sheets.
func (e Export) WriteFolder(dir string, excel bool) error {
	if err := e.Tables.WriteFolder(dir, excel); err != nil {
		return err
	}
	// A file from an earlier export would bring deleted sheets back, so it is rewritten too.
	if _, err := os.Stat(filepath.Join(dir, SheetsFile)); len(e.Sheets) > 0 || err == nil && e.ListsSheets {
		if err := writeFile(dir, SheetsFile, csvFile(sheetsGrid(e.Sheets), excel)); err != nil {
			return err
		}
	}
	// The version comes last: beside older files it would make their rows look like edits.
	return writeFile(dir, versionFile, []byte(e.Version))
}

func sheetsGrid(sheets []Sheet) [][]string {
	grid := [][]string{{sheetHeading, columnLetters(0)}}
	for _, sheet := range sheets {
		for _, cells := range sheet.Rows {
			line := []string{escape(sheet.Name)}
			for _, cell := range cells {
				line = append(line, escape(cell))
			}
			for len(grid[0]) < len(line) {
				grid[0] = append(grid[0], columnLetters(len(grid[0])-1))
			}
			grid = append(grid, line)
		}
	}
	return grid
}
