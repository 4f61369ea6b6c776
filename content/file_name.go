package content

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// SchemaNamed returns the table of that name, in any case, or nil.
func SchemaNamed(name string) *Schema {
	if i := slices.IndexFunc(fileSchemas, func(s *Schema) bool { return s.Name == columnName(name) }); i >= 0 {
		return fileSchemas[i]
	}
	return nil
}

// NearestSchema returns the name of the table that a name narrowly misses, or "".
func NearestSchema(name string) string {
	names := make([]string, len(fileSchemas))
	for i, schema := range fileSchemas {
		names[i] = schema.Name
	}
	return nearest(columnName(name), names)
}

// otherFormats are the endings of the spreadsheets' files that are not read.
var otherFormats = strings.Fields(".ods .fods .ots .sxc .xls .xlsb .xlsm .xlt .xltx .xltm .numbers .gsheet .gnumeric .et")

// checkFormat refuses, with the cure, the name of a spreadsheet that is no .xlsx workbook.
func checkFormat(name string) error {
	name = strings.TrimRight(name, `/\`) // Numbers may save a folder.
	if extension := strings.ToLower(path.Ext(name)); slices.Contains(otherFormats, extension) {
		return fmt.Errorf("%s: the game does not read or write %s files; use an Excel workbook (.xlsx), "+
			"which any spreadsheet makes with Save As, Export or Download", quote(path.Base(name)), extension)
	}
	return nil
}

// checkFolderName refuses, with the cure, a file that was named in place of a folder.
func checkFolderName(dir string) error {
	if err := checkFormat(dir); err != nil {
		return err
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%q is neither a folder nor an .xlsx workbook; for one table's file, "+
			"put it in a folder under a name such as enemies.csv, and name the folder", dir)
	}
	return nil
}

// copyMark is what a browser adds to the name of a second download.
var copyMark = regexp.MustCompile(`\s*\(\d+\)$`)

// ReadFile returns the table that a CSV or JSON file holds, by the file's name. That may
// be as Google Sheets makes it, "My game - enemies.csv", or as Telegram then spells it.
func ReadFile(name string, data []byte) (Table, error) {
	if err := checkFormat(name); err != nil {
		return Table{}, err
	}
	extension := strings.ToLower(path.Ext(name))
	stem := columnName(copyMark.ReplaceAllString(name[:len(name)-len(extension)], ""))
	for _, schema := range fileSchemas {
		rest, found := strings.CutSuffix(strings.TrimRight(stem, "_0123456789"), schema.Name)
		if !found || rest != "" && !strings.ContainsAny(rest[len(rest)-1:], "_-.") {
			continue
		}
		switch {
		case len(data) > MostBytes:
			return Table{}, fmt.Errorf("%s is over the limit of %d MB", quote(name), MostBytes>>20)
		case extension == ".json" && schema.isJSON():
			return parseFile(schema, data), nil
		case extension == ".csv" || extension == ".tsv":
			t := Table{schema: schema, fromFile: true, source: oneLine(clip(name, longestKey))}
			if text, ok := t.decode(data); ok {
				t.readCSV(text)
			}
			return t, nil
		}
	}
	return Table{}, fmt.Errorf("%s names no table; send the .xlsx workbook, or a file whose name ends as in enemies.csv", quote(name))
}
