package content

import (
	"fmt"
	"slices"
	"strings"
)

// Difference is one row or note that differs, with nothing left out.
type Difference struct {
	// Table is "notes" for one of the operator's notes.
	Table string
	Kind  DifferenceKind
	// Text is the row's key and what changed in it, on one line.
	Text string
	// Cells spells out a new row of a table, on one line.
	Cells string
}

// DifferenceKind says what became of a row.
type DifferenceKind uint8

// The kinds of differences.
const (
	Added DifferenceKind = iota
	Removed
	Changed
)

// Differences is [Compare] for someone who is to approve: it has the cells of new rows, the order, and the notes.
func Differences(before, after State) (all []Difference) {
	for _, schema := range fileSchemas {
		was, is := before.Tables.Get(schema), after.Tables.Get(schema)
		change, known := compareTable(was, is), was.byKey()
		for _, r := range is.rows {
			if !known[is.key(r)].exists() {
				all = append(all, Difference{Table: schema.Name, Kind: Added, Text: shown(is.key(r)), Cells: schema.spelt(r)})
			}
		}
		for _, text := range change.Removed {
			all = append(all, Difference{Table: schema.Name, Kind: Removed, Text: text})
		}
		for _, text := range change.Changed {
			all = append(all, Difference{Table: schema.Name, Kind: Changed, Text: text})
		}
		if is.reorders(was) {
			all = append(all, Difference{Table: schema.Name, Kind: Changed, Text: "the order of the rows"})
		}
	}
	return slices.Concat(all, languageDifferences(before.Tables, after.Tables), noteDifferences(before.Notes, after.Notes))
}

func languageDifferences(before, after Tables) (all []Difference) {
	was, is := before.Get(languagesSchema).byKey(), after.Get(languagesSchema).byKey()
	for _, code := range before.Languages() {
		if !is[code].exists() {
			all = append(all, Difference{Table: languagesSchema.Name, Kind: Removed, Text: code})
		}
	}
	for _, code := range after.Languages() {
		if !was[code].exists() {
			all = append(all, Difference{Table: languagesSchema.Name, Kind: Added, Text: code})
		}
		if !was[code].equal(is[code]) {
			all = append(all, textDifferences(was[code], is[code])...)
		}
	}
	return all
}

func (s *Schema) spelt(r row) string {
	var cells []string
	for i, cell := range r.cells {
		if cell != "" && i != s.key {
			cells = append(cells, s.Columns[i].Name+" "+oneLine(cell))
		}
	}
	return "(" + strings.Join(cells, ", ") + ")"
}

func noteDifferences(before, after Notes) (all []Difference) {
	add := func(kind DifferenceKind, note Note, text string) {
		if note.Table != "" && note.Key == "" {
			all = append(all, Difference{Table: "notes", Kind: kind, Text: note.String()})
		} else {
			all = append(all, Difference{Table: "notes", Kind: kind, Text: fmt.Sprintf("%s (%s)", note.Place, oneLine(text))})
		}
	}
	was, is := before.byPlace(), after.byPlace()
	for _, note := range after {
		if old := was[note.Place]; old == "" {
			add(Added, note, note.Text)
		} else if old != note.Text {
			add(Changed, note, old+" → "+note.Text)
		}
	}
	for _, note := range before {
		if is[note.Place] == "" {
			add(Removed, note, note.Text)
		}
	}
	return all
}
