package content

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Besides a schema's column, a header's cell may stand for one of these.
const (
	unnamedColumn = -1 - iota
	skippedColumn
)

// notesShown is how many of the things passed over one warning names.
const notesShown = 5

// noteHeading matches the headings that people give to their own remarks.
var noteHeading = regexp.MustCompile(`^(notes?|comments?|remarks?|todo|замет|коммент|примеч|замеч)`)

// gridReader turns rows of cells into a table's rows. The first is the header.
type gridReader struct {
	table *Table
	// delimiter is that of a text file, and 0 for a sheet.
	delimiter byte
	// columns has the schema's column for each of the header's cells.
	columns []int
	// noteColumns has the heading of each of the operator's own columns, by its place.
	noteColumns map[int]string
}

// ReadSheet returns the table that a spreadsheet's rows hold. The source names the
// sheet in problems, which [Tables.Catalogue] reports.
func ReadSheet(schema *Schema, source string, rows [][]Cell) Table {
	t := Table{schema: schema, fromFile: true, source: source}
	header := schema.headerRow(rows)
	if header < 0 {
		t.refuseHeadless()
		return t
	}
	grid, fractions := gridReader{table: &t}, separators{sure: map[byte]int{}}
	for i := header; i < len(rows) && !t.partial; i++ {
		if r, isRow := grid.read(Texts(rows[i]), i+1); isRow {
			grid.checkCells(&r, rows[i], &fractions)
			t.add(r)
		}
	}
	fractions.report(&t)
	t.warnOfNotes()
	return t
}

func (t *Table) refuseHeadless() {
	t.abandon(0, "no header was found; put a line of column names above the rows: %s", strings.Join(t.schema.ColumnNames(), ","))
}

// read takes one line, and returns its row if it holds one.
func (g *gridReader) read(cells []string, line int) (r row, isRow bool) {
	t := g.table
	filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return trim(cell) == "" })
	switch {
	case g.columns == nil:
		g.readHeader(cells, line)
	case len(filled) == 0:
	case isComment(filled):
		t.passOver("the comment on line %d", line)
	case len(filled) > 1 && 2*t.schema.headerScore(filled) > len(filled) && slices.ContainsFunc(filled, t.schema.isKeyHeading):
		t.passOver("the header repeated on line %d", line)
	case len(t.rows) == mostRows:
		t.refuseRows()
	default:
		r = g.readRecord(cells, line)
		if isRow = r.garbled || slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" }); !isRow && r.notes != nil {
			t.passOver("the note on line %d, which is beside no row", line)
		}
	}
	return r, isRow
}

func (s *Schema) isKeyHeading(cell string) bool { return columnName(cell) == s.Key() }

// isComment reports whether a row's filled cells are a remark: they begin with # or //,
// or they are one phrase.
func isComment(filled []string) bool {
	first := trim(filled[0])
	marked := strings.HasPrefix(first, "#") && !failedFormula.MatchString(first) || strings.HasPrefix(first, "//")
	return marked || len(filled) == 1 && strings.Contains(first, " ") && !strings.ContainsAny(first, ";\t")
}

func (t *Table) passOver(format string, args ...any) {
	if len(t.passedOver) <= notesShown {
		t.passedOver = append(t.passedOver, fmt.Sprintf(format, args...))
	}
}

// warnOfNotes gives one warning for all that was passed over.
func (t *Table) warnOfNotes() {
	if len(t.passedOver) == 0 {
		return
	}
	listed := strings.Join(t.passedOver[:min(len(t.passedOver), notesShown)], ", ")
	if len(t.passedOver) > notesShown {
		listed += " and more"
	}
	t.warnings = append(t.warnings, t.problemAt(0, "", "", "passed over as notes, which the game does not keep: "+listed))
}

func (g *gridReader) readHeader(cells []string, line int) {
	t := g.table
	g.columns, g.noteColumns = make([]int, len(cells)), map[int]string{}
	var unknownAt []int
	for i, cell := range cells {
		column, known := t.schema.indexOf[columnName(cell)]
		switch {
		case trim(cell) == "":
			column = unnamedColumn
		case !known:
			column, unknownAt = skippedColumn, append(unknownAt, i)
		case slices.Contains(g.columns[:i], column):
			t.fault(line, columnName(cell), "the header names it twice; remove or rename one of the two")
			column = skippedColumn
		}
		g.columns[i] = column
	}
	for _, i := range unknownAt[:min(len(unknownAt), mostFields)] {
		g.readUnknownHeading(i, cells[i], line)
	}
	if len(unknownAt) > mostFields {
		t.passOver("the columns of your own after the first %d", mostFields)
	}
	t.absent = make([]bool, len(t.schema.Columns))
	for i, column := range t.schema.Columns {
		if t.absent[i] = !slices.Contains(g.columns, i); column.required && t.absent[i] {
			t.abandon(line, "the header lacks the column %s; add it", column.Name)
		}
	}
}

// readUnknownHeading takes a column of notes. A near miss of a real one is an error.
func (g *gridReader) readUnknownHeading(place int, cell string, line int) {
	t, name := g.table, columnName(cell)
	near := nearest(name, t.schema.ColumnNames())
	if near == "" || noteHeading.MatchString(name) {
		g.noteColumns[place] = t.addNoteColumn(unescape(trim(cell)))
		return
	}
	t.fault(line, "", "%s", unknown("column", name, t.schema.ColumnNames()))
	// Read it as the one that was meant, or every row would report an empty cell.
	if meant := t.schema.index(near); !slices.Contains(g.columns, meant) {
		g.columns[place] = meant
	}
}

func (g *gridReader) readRecord(cells []string, line int) row {
	t, isSheet := g.table, g.delimiter == 0
	r := row{cells: make([]string, len(t.schema.Columns)), line: line}
	for i, cell := range cells {
		if cell = trim(cell); !isSheet {
			cell = unescape(cell)
		}
		switch {
		case cell == "", r.garbled:
		case g.noteColumns[i] != "", isSheet && (i >= len(g.columns) || g.columns[i] == unnamedColumn):
			g.readNote(&r, i, cell)
		case i >= len(g.columns):
			t.fault(line, "", "the row has %d cells and the header %d, so a %q splits a cell; put that cell in quotes, "+
				"or write a decimal point for a decimal comma", len(cells), len(g.columns), g.delimiter)
			r.garbled = true
		case g.columns[i] == unnamedColumn: // In a text file it may be the rest of a cell that a delimiter split.
			t.fault(line, "", "%s stands in column %d, which has no name; name the column in the header, or empty it", quote(trim(cells[i])), i+1)
			g.columns[i] = skippedColumn
		case g.columns[i] != skippedColumn:
			r.cells[g.columns[i]] = cell
		}
	}
	t.schema.plainNumbers(r.cells)
	return r
}

// readNote keeps a cell of the operator's own. A sheet's column that has no heading is given one.
func (g *gridReader) readNote(r *row, place int, cell string) {
	if g.noteColumns[place] == "" {
		g.noteColumns[place] = g.table.addNoteColumn("notes " + columnLetters(place))
	}
	if heading := g.noteColumns[place]; heading == "" {
		g.table.passOver("%s on line %d", quote(cell), r.line)
	} else {
		r.setNote(heading, cell)
	}
}
