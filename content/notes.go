package content

import (
	"fmt"
	"slices"
	"strconv"
)

// The limits of all the operator's notes together.
const (
	mostNotes     = 100_000
	mostNoteBytes = 8 << 20
)

// Notes are what an operator wrote beside the content, in columns and sheets of their
// own. The game never reads them, and they belong to no version.
type Notes []Note

// Note is one cell that is not empty.
type Note struct {
	Place
	Text string `json:"text"`
}

// Place is a cell of an operator's own column in a table, or of their own sheet.
type Place struct {
	// Key is the row's, and is empty for the cell that heads the column.
	Table   string `json:"table,omitempty"`
	Key     string `json:"key,omitempty"`
	Heading string `json:"heading,omitempty"`
	// Row and Column count from 0.
	Sheet  string `json:"sheet,omitempty"`
	Row    int    `json:"row,omitempty"`
	Column int    `json:"column,omitempty"`
}

func (p Place) String() string {
	switch {
	case p.Table == "":
		return fmt.Sprintf("sheet %s, cell %s%d", shown(p.Sheet), columnLetters(p.Column), p.Row+1)
	case p.Key == "":
		return fmt.Sprintf("table %s, column %s", p.Table, shown(p.Heading))
	default:
		return fmt.Sprintf("table %s, row %s, column %s", p.Table, shown(p.Key), shown(p.Heading))
	}
}

// columnLetters names a column as a spreadsheet does: A for 0, AA for 26.
func columnLetters(column int) string {
	const letters = 26
	last := string(rune('A' + column%letters))
	if column < letters {
		return last
	}
	return columnLetters(column/letters-1) + last
}

func (ns Notes) byPlace() map[Place]string {
	texts := make(map[Place]string, len(ns))
	for _, note := range ns {
		texts[note.Place] = note.Text
	}
	return texts
}

// Problems returns a line for each limit that the notes break.
func (ns Notes) Problems() (lines []string) {
	size := 0
	for _, note := range ns {
		size += len(note.Text) + len(note.Key) + len(note.Heading) + len(note.Sheet)
		if isOversized(note.Text) {
			lines = append(lines, fmt.Sprintf("%s: the note is over the limit of %d characters; shorten it", note.Place, longestCell))
		}
	}
	if len(ns) > mostNotes || size > mostNoteBytes {
		lines = append(lines, fmt.Sprintf("your own columns and sheets are over the limit of %d cells or %d MB; remove some", mostNotes, mostNoteBytes>>20))
	}
	return truncated(lines, mostErrors, "errors")
}

// Sheet is a sheet of an operator's own, as text.
type Sheet struct {
	Name string
	Rows [][]string
}

func (s Sheet) notes() (notes Notes) {
	for row, cells := range s.Rows {
		for column, cell := range cells {
			if trim(cell) != "" {
				notes = append(notes, Note{Place{Sheet: s.Name, Row: row, Column: column}, unixLines(cell)})
			}
		}
	}
	return notes
}

// sheets lays out the notes that are in no table.
func (ns Notes) sheets() (sheets []Sheet) {
	places := map[string]int{}
	for _, note := range ns {
		if note.Table != "" {
			continue
		}
		if _, begun := places[note.Sheet]; !begun {
			places[note.Sheet], sheets = len(sheets), append(sheets, Sheet{Name: note.Sheet})
		}
		sheet := &sheets[places[note.Sheet]]
		sheet.Rows = lengthened(sheet.Rows, note.Row+1)
		sheet.Rows[note.Row] = lengthened(sheet.Rows[note.Row], note.Column+1)
		sheet.Rows[note.Row][note.Column] = note.Text
	}
	return sheets
}

func lengthened[T any](list []T, length int) []T {
	return append(list, make([]T, max(0, length-len(list)))...)
}

// addNoteColumn gives the table a column of notes, and returns its heading. That is
// numbered if it is taken, and is empty if the table has as many as it may.
func (t *Table) addNoteColumn(heading string) string {
	if len(t.noteColumns) == mostFields {
		return ""
	}
	heading = clip(unixLines(heading), longestNote)
	free := heading
	for n := 2; slices.Contains(t.noteColumns, free); n++ {
		free = heading + " " + strconv.Itoa(n)
	}
	t.noteColumns = append(t.noteColumns, free)
	return free
}

func (r *row) setNote(heading, text string) {
	if r.notes == nil {
		r.notes = map[string]string{}
	}
	r.notes[heading] = unixLines(text)
}

// notes returns those that the table's file holds, column by column.
func (t Table) notes() (notes Notes) {
	for _, heading := range t.noteColumns {
		notes = append(notes, Note{Place{Table: t.schema.Name, Heading: heading}, heading})
		for _, r := range t.rows {
			if text := r.notes[heading]; text != "" && t.key(r) != "" {
				notes = append(notes, Note{Place{Table: t.schema.Name, Key: t.key(r), Heading: heading}, text})
			}
		}
	}
	return notes
}

// withNotes returns the table with the notes on its rows, to be written out.
func (t Table) withNotes(notes Notes) Table {
	t.rows, t.noteColumns = slices.Clone(t.rows), nil
	rows := map[string]*row{}
	for i := range t.rows {
		t.rows[i].notes, rows[t.key(t.rows[i])] = nil, &t.rows[i]
	}
	for _, note := range notes {
		r := rows[note.Key]
		if note.Table != t.schema.Name || note.Key != "" && r == nil {
			continue
		}
		if !slices.Contains(t.noteColumns, note.Heading) {
			t.noteColumns = append(t.noteColumns, note.Heading)
		}
		if note.Key != "" {
			r.setNote(note.Heading, note.Text)
		}
	}
	return t
}

// NoteColumns returns the operator's own columns: each is its heading, then a cell for each row.
func (t Table) NoteColumns() [][]string {
	columns := make([][]string, len(t.noteColumns))
	for i, heading := range t.noteColumns {
		columns[i] = []string{heading}
		for _, r := range t.rows {
			columns[i] = append(columns[i], r.notes[heading])
		}
	}
	return columns
}
