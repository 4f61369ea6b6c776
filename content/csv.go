package content

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
)

// headerSearchLines is how many lines with text are searched for the header.
const headerSearchLines = 30

// readCSV fills the table from delimited text.
func (t *Table) readCSV(text string) {
	rs := t.findHeader(text)
	if rs == nil {
		t.refuseHeadless()
		return
	}
	grid := gridReader{table: t, delimiter: rs.delimiter}
	fractions := separators{sure: map[byte]int{}}
	for rs.rest != "" && !t.partial {
		line := rs.line
		cells, err := rs.next()
		if err != nil {
			t.abandon(rs.line, "%v", err)
		} else if r, isRow := grid.read(cells, line); isRow {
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
		t.warnOfNotes()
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

// writeCSV returns the table's file. For Excel it follows the Russian locale.
func (t Table) writeCSV(excel bool) []byte {
	grid := [][]string{t.schema.ColumnNames()}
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
	for _, column := range t.NoteColumns() {
		for line, cell := range column {
			grid[line] = append(grid[line], escape(cell))
		}
	}
	return csvFile(grid, excel)
}

func csvFile(grid [][]string, excel bool) []byte {
	out := bytes.NewBufferString(bom)
	w := csv.NewWriter(out)
	if excel {
		w.Comma, w.UseCRLF = ';', true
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
