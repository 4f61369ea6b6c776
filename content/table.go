package content

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Table is a table's rows as text, right or wrong. It never changes, so copies
// may share its memory.
type Table struct {
	schema *Schema
	rows   []row
	// fromFile is true if problems should name the file and its lines.
	fromFile bool
	// fromSnapshot is true for a table that was stored after it had passed the check.
	fromSnapshot bool
	// source names the file or the sheet in problems, if that is not the table's own file.
	source string
	// absent marks the columns that the file's header lacked.
	absent []bool
	// noteColumns are the headings of the operator's own columns.
	noteColumns []string
	// passedOver lists the remarks in the file that are not kept.
	passedOver []string
	// warnings are what had to be guessed in order to read the file.
	warnings []problem
	// faults are what was wrong with the file, before any cell was looked at.
	faults []problem
	// partial is true if a fault hid rows, so that no absence proves anything.
	partial bool
}

type row struct {
	// cells follow the schema's columns, each in its one canonical spelling.
	cells []string
	line  int
	// cellLines holds the line of each field of a JSON row.
	cellLines []int
	// garbled marks a row whose fault is reported, and whose cells mean nothing.
	garbled bool
	// notes are the cells of the operator's own columns, by heading.
	notes map[string]string
}

// NewTable makes a table of rows that have a cell for each of the schema's
// columns. It keeps the slices.
func NewTable(schema *Schema, rows [][]string) Table {
	t := Table{schema: schema, rows: make([]row, 0, len(rows))}
	for _, cells := range rows {
		t.add(row{cells: cells})
	}
	return t
}

// add appends a row, respelt so that equal content is equal text.
func (t *Table) add(r row) {
	for i, cell := range r.cells {
		if cell == "" || isOversized(trim(cell)) {
			continue
		}
		cell = trim(norm.NFC.String(strings.ToValidUTF8(unixLines(cell), string(unicode.ReplacementChar))))
		switch typ := t.schema.typeOf(r.cells, i); {
		case typ != Text:
			cell = canonicalNumber(cell, typ)
		case t.schema.Columns[i].isDate:
			cell = canonicalDate(cell)
		case t.schema.Columns[i].Name == valueList:
			cell = strings.Join(split(cell, ";"), "; ")
		}
		r.cells[i] = cell
	}
	t.rows = append(t.rows, r)
}

// typeOf returns the type of a cell, which for a setting depends on its key.
func (s *Schema) typeOf(cells []string, column int) ColumnType {
	if s == configSchema && s.Columns[column].Name == "value" {
		return settingTypes()[cells[s.key]]
	}
	return s.Columns[column].Type
}

// Schema tells which table this is.
func (t Table) Schema() *Schema { return t.schema }

// Cells returns the rows in order. The cells must not be changed.
func (t Table) Cells() [][]string {
	cells := make([][]string, len(t.rows))
	for i := range t.rows {
		cells[i] = t.rows[i].cells
	}
	return cells
}

// Equal reports whether two tables have the same rows in the same order.
func (t Table) Equal(other Table) bool { return slices.EqualFunc(t.rows, other.rows, row.equal) }

func (r row) equal(other row) bool { return slices.Equal(r.cells, other.cells) }

// Sound reports whether the table's file, if it has one, was read without a fault.
func (t Table) Sound() bool { return len(t.faults) == 0 }

func (t Table) key(r row) string { return r.cells[t.schema.key] }

// byKey indexes the rows. Of several with one key it takes the first.
func (t Table) byKey() map[string]row {
	rows := make(map[string]row, len(t.rows))
	for _, r := range slices.Backward(t.rows) {
		rows[t.key(r)] = r
	}
	return rows
}

// Tables is some or all of the tables. One that is absent counts as empty.
type Tables []Table

// Get returns one of the tables.
func (ts Tables) Get(schema *Schema) Table {
	for _, t := range ts {
		if t.schema == schema {
			return t
		}
	}
	return Table{schema: schema}
}

// InFiles returns those of the tables that have a file and a sheet.
func (ts Tables) InFiles() Tables {
	return slices.DeleteFunc(slices.Clone(ts), func(t Table) bool { return t.schema == languagesSchema })
}

// Has reports whether that table is among them.
func (ts Tables) Has(schema *Schema) bool {
	return slices.ContainsFunc(ts, func(t Table) bool { return t.schema == schema })
}

// With returns all the tables, the given ones in place of their namesakes. It numbers new
// enemies, and drops retired settings.
func (ts Tables) With(replacements ...Table) Tables {
	latest := slices.Concat(replacements, ts)
	all := make(Tables, len(schemas))
	for i, schema := range schemas {
		all[i] = latest.Get(schema)
		switch schema {
		case enemiesSchema:
			all[i] = numbered(all[i], ts.Get(schema))
		case configSchema:
			all[i] = withoutRetired(all[i])
		}
	}
	return all
}

// numbered gives each enemy that has no id the one it had before, if that is
// free, or else the next one.
func numbered(enemies, before Table) Table {
	column := enemiesSchema.index("id")
	taken, last := map[string]bool{}, 0
	for _, r := range slices.Concat(enemies.rows, before.rows) {
		if id, err := strconv.Atoi(r.cells[column]); err == nil && id <= mostID {
			last = max(last, id)
		}
	}
	for _, r := range enemies.rows {
		taken[r.cells[column]] = true
	}
	if !taken[""] {
		return enemies
	}
	earlier := before.byKey()
	enemies.rows = slices.Clone(enemies.rows)
	for i, r := range enemies.rows {
		if r.cells[column] != "" {
			continue
		}
		var id string
		if old, ok := earlier[enemies.key(r)]; ok {
			id = old.cells[column]
		}
		if taken[id] {
			last++
			id = strconv.Itoa(last)
		}
		taken[id] = true
		enemies.rows[i] = r.with(column, id)
	}
	return enemies
}

// withoutIDs returns the enemies with their ids emptied, and any other table as it is.
func (t Table) withoutIDs() Table {
	if t.schema == enemiesSchema {
		t.rows = slices.Clone(t.rows)
		for i, r := range t.rows {
			t.rows[i] = r.with(enemiesSchema.index("id"), "")
		}
	}
	return t
}

func (r row) with(column int, cell string) row {
	r.cells = slices.Clone(r.cells)
	r.cells[column] = cell
	return r
}

// trim removes padding, the invisible sorts that come with pasting too.
func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' })
}

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// split returns the parts of a list that are not empty, trimmed.
func split(list, separators string) []string {
	var parts []string
	for part := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if part = trim(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}
