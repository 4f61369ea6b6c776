package content

import (
	"strings"
	"unicode/utf8"
)

// The limits of one file.
const (
	// MostBytes is the size of the largest CSV or JSON file.
	MostBytes = 16 << 20
	mostRows  = 100_000
	// longestCell is in characters. Excel has the same limit.
	longestCell = 32_767
	// mostFields bounds the fields of one JSON object, and the unknown columns
	// that are reported of one header.
	mostFields = 100
)

// The limits of the check's output. Past them it says that there is more.
const (
	mostErrors   = 1000
	mostWarnings = 3000
	// longestProblem is in characters.
	longestProblem = 1000
)

func isOversized(cell string) bool {
	return len(cell) > longestCell && utf8.RuneCountInString(cell) > longestCell
}

// checkCellSizes reports whether every cell of the row is short enough to read, and
// free of the NUL that a sheet or JSON can spell and a database cannot keep.
func (r *cursor) checkCellSizes() bool {
	if r.table.fromSnapshot {
		return true // What is published must open, whatever the limit is now.
	}
	for i, cell := range r.row.cells {
		if isOversized(cell) {
			r.fail(r.table.schema.Columns[i].Name, "the cell is over the limit of %d characters; shorten it", longestCell)
			return false
		}
		if strings.Contains(cell, "\x00") {
			r.fail(r.table.schema.Columns[i].Name, "the cell holds a NUL character; type it again")
			return false
		}
	}
	return true
}

func (c *checker) noteErrors(found ...problem) {
	c.failures = append(c.failures, found[:min(len(found), mostErrors+1-len(c.failures))]...)
}

func (c *checker) noteWarnings(found ...problem) {
	c.warnings = append(c.warnings, found[:min(len(found), mostWarnings+1-len(c.warnings))]...)
}
