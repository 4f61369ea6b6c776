package content

import (
	"errors"
	"strings"
)

// mostCells is the width of the widest spreadsheet.
const mostCells = 16384

var (
	errOpenQuote = errors.New(`a quote opens a cell and nothing closes it; close it, and double ("") each quote inside`)
	errTooWide   = errors.New("the row has more cells than a spreadsheet can hold; check the file's line ends")
)

// records cuts delimited text into rows of cells. It stands in for encoding/csv,
// which either refuses padded and bare quotes or lets them swallow whole rows.
type records struct {
	rest      string
	delimiter byte
	// line is the one on which rest begins.
	line  int
	cells []string
}

// next returns the next row, which is valid until the next call.
func (rs *records) next() ([]string, error) {
	rs.cells = rs.cells[:0]
	for len(rs.cells) < mostCells {
		cell, err := rs.cell()
		if err != nil {
			return nil, err
		}
		rs.cells = append(rs.cells, cell)
		if rs.rest == "" {
			return rs.cells, nil
		}
		end := rs.rest[0]
		if rs.rest = rs.rest[1:]; end == '\n' {
			rs.line++
			return rs.cells, nil
		}
	}
	return nil, errTooWide
}

// cell reads up to a delimiter or a line's end.
func (rs *records) cell() (string, error) {
	if quoted, ok := strings.CutPrefix(strings.TrimLeft(rs.rest, " "), `"`); ok {
		end := closingQuote(quoted)
		if end < 0 {
			return "", errOpenQuote
		}
		inside, after := quoted[:end], strings.TrimLeft(quoted[end+1:], " ")
		breaks := strings.Count(inside, "\n")
		if after == "" || after[0] == rs.delimiter || after[0] == '\n' {
			rs.rest, rs.line = after, rs.line+breaks
			return strings.ReplaceAll(inside, `""`, `"`), nil
		}
		if breaks > 0 {
			return "", errOpenQuote
		}
		// Text goes on after the quotes, so they are a part of it.
	}
	end := 0
	for end < len(rs.rest) && rs.rest[end] != rs.delimiter && rs.rest[end] != '\n' {
		end++
	}
	cell := rs.rest[:end]
	rs.rest = rs.rest[end:]
	return cell, nil
}

// closingQuote returns the place of the first quote that is not doubled, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i:], `""`) {
			return i
		}
		i++
	}
	return -1
}
