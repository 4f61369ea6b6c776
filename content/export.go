package content

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// State is content with the operator's notes on it.
type State struct {
	Tables Tables `json:"tables"`
	Notes  Notes  `json:"notes"`
}

// Export is what a workbook, a folder or a single file holds, on its way out or back.
type Export struct {
	// Tables have the operator's own columns on them.
	Tables Tables
	Sheets []Sheet
	// ListsSheets is true if a sheet that is not among Sheets has been deleted, and
	// false for a file that could not have held it.
	ListsSheets bool
	// Version is the text of an [Origin], or empty for a file that names no version.
	Version string
}

// Origin is what an export remembers of where it came from. It holds the rows
// themselves, since no database need have them: they may be unpublished, shipped with
// another release, or of a version that has long been pruned.
type Origin struct {
	// ID tells this export from any other.
	ID string `json:"id"`
	// Database is empty for the shipped content. Version and Digest were then in play there.
	Database string `json:"database"`
	Version  int64  `json:"version"`
	Digest   string `json:"digest"`
	// Pack is the key of the one pack that was exported, if it was not everything.
	Pack  string `json:"pack"`
	State State  `json:"state"`
}

// Export lays out the origin's content, to be written.
func (o Origin) Export() Export {
	e := Export{ListsSheets: o.Pack == ""}
	o.State.Tables = o.State.Tables.InFiles()
	for _, t := range o.State.Tables {
		e.Tables = append(e.Tables, t.withNotes(o.State.Notes))
	}
	if e.ListsSheets {
		e.Sheets = o.State.Notes.sheets()
	}
	o.State.Notes = e.Notes()
	e.Version = o.text()
	return e
}

// Notes returns all that the export has in the operator's own columns and sheets.
func (e Export) Notes() (notes Notes) {
	for _, t := range e.Tables {
		notes = append(notes, t.notes()...)
	}
	for _, sheet := range e.Sheets {
		notes = append(notes, sheet.notes()...)
	}
	return notes
}

// The limits of an origin, unpacked. Rows and cells are counted by the brackets and
// the commas of its JSON, before any memory is spent on them.
const (
	mostOriginBytes = 64 << 20
	mostOriginRows  = 500_000
	mostOriginCells = 4_000_000
)

// text packs the origin into lines that a text file and a sheet both keep unchanged,
// and that a search for a monster's name does not find.
func (o Origin) text() string {
	const lineLength = 4000
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_ = errors.Join(json.NewEncoder(zipper).Encode(o), zipper.Close()) // Strings go into a buffer without fail.
	text := fmt.Appendf(nil, "# Exported under version %d of the content. Do not edit: an import tells your edits by this.\n", o.Version)
	for line := range slices.Chunk(base64.StdEncoding.AppendEncode(nil, packed.Bytes()), lineLength) {
		text = append(append(text, line...), '\n')
	}
	return string(text)
}

var errDamagedVersion = fmt.Errorf("the version that the export remembers (%s, or a workbook's hidden sheet _version) is damaged or "+
	"over the limit of %d MB, so your edits cannot be told from later ones; copy them into a new export, "+
	"or overwrite the tables with `slovoboy content import -replace`", versionFile, mostOriginBytes>>20)

// Origin returns where the export came from, or nil if it names no version.
func (e Export) Origin() (*Origin, error) {
	if trim(e.Version) == "" {
		return nil, nil
	}
	var packed strings.Builder
	for line := range strings.Lines(e.Version) {
		if line = trim(line); !strings.HasPrefix(line, "#") {
			packed.WriteString(line)
		}
	}
	unzipper, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed.String())))
	if err != nil {
		return nil, errDamagedVersion
	}
	data, err := io.ReadAll(io.LimitReader(unzipper, mostOriginBytes))
	count := func(mark string) int { return bytes.Count(data, []byte(mark)) }
	var origin Origin
	if err != nil || count("[")+count("{") > mostOriginRows || count(",") > mostOriginCells || json.Unmarshal(data, &origin) != nil {
		return nil, errDamagedVersion
	}
	return &origin, nil
}
