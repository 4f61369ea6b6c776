package content

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
)

// headerSearchLines is how many lines with text are searched for the header.
const headerSearchLines = 30

// Besides a schema's column, a header's cell may stand for one of these.
const (
	unnamedColumn = -1 - iota
	refusedColumn
)

// readCSV fills the table from delimited text.
func (t *Table) readCSV(text string) {
	rs := t.findHeader(text)
	if rs == nil {
		t.abandon(0, "no header was found; put a line of column names above the rows: %s", strings.Join(t.schema.headings(), ","))
		return
	}
	var columns []int
	fractions := separators{sure: map[byte]int{}}
	for rs.rest != "" && !t.partial {
		line := rs.line
		cells, err := rs.next()
		switch {
		case err != nil:
			t.abandon(rs.line, "%v", err)
		case columns == nil:
			columns = t.readHeader(cells, line)
		case !slices.ContainsFunc(cells, func(cell string) bool { return trim(cell) != "" }):
		case len(t.rows) == mostRows:
			t.refuseRows()
		default:
			r := t.readRecord(cells, columns, line, rs.delimiter)
			for i, cell := range r.cells {
				if t.schema.typeOf(r.cells, i) == Decimal {
					fractions.see(line, t.schema.Columns[i].Name, cell)
				}
			}
			t.add(r)
		}
	}
	if !t.partial {
		fractions.report(t)
	}
}

// findHeader finds the line and the delimiter that give the most column names.
// What stands above that line is a title.
func (t *Table) findHeader(text string) *records {
	var best *records
	most, number, searched := 0, 0, 0
	for rest := text; rest != "" && searched < headerSearchLines; {
		line, after, _ := strings.Cut(rest, "\n")
		if number++; strings.Trim(line, " \t,;") != "" {
			searched++
			for _, delimiter := range []byte(",;\t|") {
				cells, _ := (&records{rest: line, delimiter: delimiter}).next() // A broken line is no header.
				if score := t.schema.headerScore(cells); score > most {
					best, most = &records{rest: rest, delimiter: delimiter, line: number}, score
				}
			}
		}
		rest = after
	}
	return best
}

// headerScore is the number of the schema's columns that the cells name. One
// match alone may be chance, so it scores 0 unless it is the key column.
func (s *Schema) headerScore(cells []string) int {
	named := map[int]bool{}
	for _, cell := range cells {
		if column, ok := s.indexOf[columnName(cell)]; ok {
			named[column] = true
		}
	}
	if len(named) == 1 && !named[s.key] {
		return 0
	}
	return len(named)
}

func columnName(cell string) string { return strings.ReplaceAll(strings.ToLower(trim(cell)), " ", "_") }

// readHeader returns the schema's column for each of the header's cells.
func (t *Table) readHeader(cells []string, line int) []int {
	columns := make([]int, len(cells))
	var unknownAt []int
	for i, cell := range cells {
		column, known := t.schema.indexOf[columnName(cell)]
		switch {
		case trim(cell) == "":
			column = unnamedColumn
		case !known:
			column, unknownAt = refusedColumn, append(unknownAt, i)
		case slices.Contains(columns[:i], column):
			t.fault(line, columnName(cell), "the header names it twice; remove or rename one of the two")
			column = refusedColumn
		}
		columns[i] = column
	}
	for _, i := range unknownAt[:min(len(unknownAt), mostFields)] {
		name := columnName(cells[i])
		t.fault(line, "", "%s", unknown("column", name, t.schema.headings()))
		// Read a misspelt column as the one that was meant, or every row would report an empty cell.
		if meant, ok := t.schema.indexOf[nearest(name, t.schema.headings())]; ok && !slices.Contains(columns, meant) {
			columns[i] = meant
		}
	}
	for i, column := range t.schema.Columns {
		if column.required && !slices.Contains(columns, i) {
			t.abandon(line, "the header lacks the column %s; add it", column.Name)
		}
	}
	return columns
}

func (t *Table) readRecord(cells []string, columns []int, line int, delimiter byte) row {
	r := row{cells: make([]string, len(t.schema.Columns)), line: line}
	for i, cell := range cells {
		switch cell = trim(cell); {
		case cell == "", r.garbled:
		case i >= len(columns):
			t.fault(line, "", "the row has %d cells and the header %d, so a %q splits a cell; put that cell in quotes, "+
				"or write a decimal point for a decimal comma", len(cells), len(columns), delimiter)
			r.garbled = true
		case columns[i] >= 0:
			r.cells[columns[i]] = unescape(cell)
		case columns[i] == unnamedColumn:
			t.fault(line, "", "%s stands in column %d, which has no name; name the column in the header, or empty it", quote(cell), i+1)
			columns[i] = refusedColumn
		}
	}
	return r
}

// writeCSV returns the table's file. For Excel it follows the Russian locale.
func (t Table) writeCSV(excel bool) []byte {
	out := bytes.NewBufferString(bom)
	w := csv.NewWriter(out)
	if excel {
		w.Comma, w.UseCRLF = ';', true
	}
	grid := [][]string{t.schema.headings()}
	for _, r := range t.rows {
		cells := slices.Clone(r.cells)
		for i, cell := range cells {
			switch typ := t.schema.typeOf(r.cells, i); {
			case typ == Text || !plainNumber.MatchString(cell):
				cells[i] = escape(cell)
			case excel && typ == Decimal:
				cells[i] = strings.Replace(cell, ".", ",", 1)
			}
		}
		grid = append(grid, cells)
	}
	_ = w.WriteAll(grid) // Writing to a buffer cannot fail.
	return out.Bytes()
}

// escape puts an apostrophe before what a spreadsheet would run as a formula,
// and before what unescape would take for such a cell.
func escape(cell string) string {
	if strings.IndexAny(strings.TrimLeft(cell, "'"), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

func unescape(cell string) string {
	if bare, ok := strings.CutPrefix(cell, "'"); ok && escape(bare) == cell {
		return bare
	}
	return cell
}
