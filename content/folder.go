package content

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrNoFiles says that a folder holds none of the tables' files.
var ErrNoFiles = errors.New("no content file")

// ReadFolder returns the tables that have a file in dir, and warnings of files
// whose names are nearly right. What is wrong inside a file is left for
// [Tables.Catalogue] to report.
func ReadFolder(dir string) (tables Tables, warnings []string, err error) {
	if err := checkFolderName(dir); err != nil {
		return nil, nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the folder %q: %w; name a folder of content files, "+
			"such as `slovoboy content export` makes", dir, cause(err))
	}
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	var expected []string
	for _, schema := range fileSchemas {
		expected = append(expected, schema.file)
		if slices.Contains(names, schema.file) {
			tables = append(tables, readFile(os.DirFS(dir), schema.file, schema))
		}
	}
	for _, name := range names {
		if meant := meantFile(name, expected); meant != "" {
			warnings = append(warnings, oneLine(name)+": this file is not read; if it holds the table, save it as "+meant)
		}
	}
	if len(tables) == 0 {
		err = fmt.Errorf("the folder %q has %w (%s); `slovoboy content export` writes them", dir, ErrNoFiles, strings.Join(expected, ", "))
	}
	return tables, truncated(warnings, mostWarnings, "warnings"), err
}

// meantFile returns the expected name that a file's name narrowly misses, or "".
func meantFile(name string, expected []string) string {
	// Editors keep their locks and drafts under names that begin so.
	if slices.Contains(expected, name) || strings.IndexAny(name, ".~#") == 0 {
		return ""
	}
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	for _, file := range expected {
		if table, _, _ := strings.Cut(file, "."); strings.HasPrefix(stem, table) || strings.HasSuffix(stem, table) {
			return file
		}
	}
	if near := SchemaNamed(NearestSchema(stem)); near != nil {
		return near.file
	}
	return ""
}

func readFile(files fs.FS, name string, schema *Schema) Table {
	data, err := readLimited(files, name)
	if err != nil {
		t := Table{schema: schema, fromFile: true}
		t.abandon(0, "%v", err)
		return t
	}
	return parseFile(schema, data)
}

func readLimited(files fs.FS, name string) ([]byte, error) {
	unreadable := func(err error) error {
		return fmt.Errorf("cannot read it: %w; check the file and its permissions", cause(err))
	}
	if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("this is not a plain file; put one in its place")
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MostBytes+1))
	switch {
	case err != nil:
		return nil, unreadable(err)
	case len(data) > MostBytes:
		return nil, fmt.Errorf("the file is over the limit of %d MB; remove rows, or the padding of cells", MostBytes>>20)
	}
	return data, nil
}

func parseFile(schema *Schema, data []byte) Table {
	t := Table{schema: schema, fromFile: true}
	switch text, ok := t.decode(data); {
	case !ok:
	case trim(text) == "":
		t.abandon(0, "the file is empty; remove it to leave the table as it is, or export it again")
	case schema.isJSON():
		t.readJSON(text)
	default:
		t.readCSV(text)
	}
	return t
}

func (t *Table) refuseRows() {
	t.faults = nil
	t.abandon(0, "the file is over the limit of %d rows; remove some", mostRows)
}

// WriteFolder writes a file for each table, creating dir if need be. With excel
// the CSV files have semicolons and decimal commas. No file is left half written.
func (ts Tables) WriteFolder(dir string, excel bool) error {
	if err := checkFolderName(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot create the folder %q: %w; name another", dir, cause(err))
	}
	for _, t := range ts.InFiles() {
		if err := writeFile(dir, t.schema.file, t.file(excel)); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(dir, name string, data []byte) error {
	path := filepath.Join(dir, name)
	if err := ReplaceFile(path, data); err != nil {
		return fmt.Errorf("cannot write %q: %w; close it in other programs, and check the folder's permissions and space", path, cause(err))
	}
	return nil
}

// FileName returns the name of the table's file in a folder.
func (s *Schema) FileName() string { return s.file }

func (t Table) file(excel bool) []byte {
	if t.schema.isJSON() {
		return t.writeJSON()
	}
	return t.writeCSV(excel)
}

// ReplaceFile writes a file whole, or leaves the old one.
func ReplaceFile(path string, data []byte) error {
	dir, name := filepath.Split(path)
	draft := fmt.Sprintf("%s.%s.%d", dir, name, os.Getpid())
	err := os.WriteFile(draft, data, 0o666)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // The first failure is the one to tell.
	}
	return err
}

// cause strips a file error of the path, which the message has already named.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
