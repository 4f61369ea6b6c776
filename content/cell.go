package content

import (
	"slices"
	"strings"
)

// Cell is one cell of a sheet.
type Cell struct {
	// Text is what the sheet shows, in a spelling that does not depend on the
	// country: 1200.5, 40%, 2026-12-31, 12:30:00, TRUE.
	Text string
	Kind CellKind
}

// CellKind is what a spreadsheet made of the thing that was typed.
type CellKind uint8

// The kinds of cell.
const (
	TextCell CellKind = iota
	// NumberCell may be a percentage, and its Text then ends in %.
	NumberCell
	// DecoratedCell is a number shown with more than its digits: 100 ₽, 1/2, 007.
	DecoratedCell
	// DisguisedCell is a number whose format shows another, or nothing. Its Text is the true one.
	DisguisedCell
	// DateCell is a date, a time of day or a duration.
	DateCell
	BooleanCell
	// ErrorCell is a formula that failed, and UncomputedCell one that was saved with no result.
	ErrorCell
	UncomputedCell
	// MergedCell lies under a filled cell that was stretched over it, and has no Text.
	MergedCell
)

// Texts returns what a row of cells shows.
func Texts(cells []Cell) []string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = cell.Text
	}
	return texts
}

// headerRow returns the place of the row that names the most columns, or -1.
func (s *Schema) headerRow(rows [][]Cell) int {
	header, most := -1, 0
	for i, searched := 0, 0; i < len(rows) && searched < headerSearchLines; i++ {
		if len(rows[i]) > 0 {
			searched++
		}
		if score := s.headerScore(Texts(rows[i])); score > most {
			header, most = i, score
		}
	}
	return header
}

// checkCells refuses the cells of a row that do not surely mean what the sheet shows.
func (g *gridReader) checkCells(r *row, cells []Cell, fractions *separators) {
	t := g.table
	for i, cell := range cells[:min(len(cells), len(g.columns))] {
		if g.columns[i] < 0 {
			continue
		}
		column, typ := t.schema.Columns[g.columns[i]], t.schema.typeOf(r.cells, g.columns[i])
		switch fault := cell.faultIn(column, typ); {
		case fault != "":
			t.addFault(t.problemAt(r.line, t.key(*r), column.Name, fault))
			r.garbled = true
		case typ != Decimal:
		case cell.Kind == TextCell:
			fractions.see(r.line, column.Name, trim(cell.Text))
		case strings.Contains(cell.Text, "."):
			fractions.sure['.']++
		}
	}
}

// faultIn returns the cause and the cure if the cell cannot stand in the column, or "".
func (c Cell) faultIn(column Column, typ ColumnType) string {
	cure := "format the cell as General, and type the number again with your country's decimal sign"
	if typ == Text {
		cure = "format the cell as Text, and type it again"
	}
	switch {
	case column.forReading:
		return ""
	case c.Kind == MergedCell:
		return "the cell is merged with another; unmerge them, and fill in each"
	case c.Kind == UncomputedCell:
		return "the formula " + quote(c.Text) + " was saved with no result; recalculate the workbook in Excel or LibreOffice " +
			"and save it, or type the value in"
	case c.Kind == ErrorCell:
		return "the formula fails with " + quote(c.Text) + "; repair it, or type the value in"
	case c.Kind == DisguisedCell:
		return "the cell holds " + c.Text + ", but its format shows another number or none; format it as General, and check it"
	case c.Kind == DateCell && !column.isDate:
		return "the spreadsheet took this for a date or a time, " + c.Text + "; " + cure
	case c.Kind == BooleanCell && !column.isSwitch():
		return "the spreadsheet took this for the logical value " + c.Text + "; " + cure
	case c.Kind == DecoratedCell && typ == Text:
		return "the spreadsheet took this for the number " + c.Text + ", and shows it otherwise; " + cure
	default:
		return ""
	}
}

// isSwitch reports whether the column holds 1 for yes and 0 for no.
func (c Column) isSwitch() bool {
	return slices.Contains([]string{"enabled", "yearly", "everyone", "noun"}, c.Name)
}

// isPercent reports whether a row's number in that column counts in percent.
func (s *Schema) isPercent(cells []string, column int) bool {
	name := s.Columns[column].Name
	if s == configSchema {
		name = strings.ToLower(cells[s.key])
	}
	return s.typeOf(cells, column) != Text &&
		(strings.HasSuffix(name, "percent") || slices.Contains([]string{"a_luck", "b_luck", "base_crit"}, name))
}

// logicalValues are how spreadsheets write a tick box, in English and in Russian.
var logicalValues = map[string]string{"TRUE": "1", "FALSE": "0", "ИСТИНА": "1", "ЛОЖЬ": "0"}

// plainNumbers turns a row's 40% into 40 and its TRUE into 1, in the columns where
// they can mean nothing else.
func (s *Schema) plainNumbers(cells []string) {
	for i, cell := range cells {
		if number, signed := strings.CutSuffix(cell, "%"); signed && number != "" && s.isPercent(cells, i) {
			cells[i] = trim(number)
		} else if s.Columns[i].isSwitch() {
			if digit, logical := logicalValues[strings.ToUpper(cell)]; logical {
				cells[i] = digit
			}
		}
	}
}
