package content

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

const month = `(янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*\.?`

var (
	plainNumber   = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)
	groupedNumber = regexp.MustCompile(`^[+-]?\d{1,3}([ \x{a0}\x{202f}]\d{3})+([.,]\d+)?$`)
	// In a whole number, "1,200" is 1200 to one spreadsheet and 1.2 to another.
	ambiguousNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
	notFinite       = regexp.MustCompile(`(?i)^[+-]?(nan|inf(inity)?|∞)$`)
	date            = regexp.MustCompile(`(?i)^(\d{1,2}[-./ ]` + month + `([-./ ]\d{2,4})?|` + month + `[-./ ]\d{1,4}|\d{1,4}[-./]\d{1,2}[-./]\d{1,4}( .*)?)$`)
)

// canonicalNumber spells a number in the one way that files and databases give
// back. It leaves anything else as it is, for the check to explain.
func canonicalNumber(cell string, typ ColumnType) string {
	if n, err := strconv.ParseInt(cell, 10, 64); err == nil {
		return strconv.FormatInt(n, 10)
	}
	if typ == Whole && ambiguousNumber.MatchString(cell) {
		return cell
	}
	text := strings.Replace(cell, "−", "-", 1)
	if groupedNumber.MatchString(text) {
		text = strings.Join(strings.Fields(text), "")
	}
	text = strings.Replace(text, ",", ".", 1)
	if !plainNumber.MatchString(text) {
		return cell
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return cell
	}
	return formatNumber(value)
}

func formatNumber(value float64) string {
	switch size := math.Abs(value); {
	case size == 0:
		return "0"
	case size < 1e-9 || size >= 1e18:
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// parseNumber reads a number from low to high. Its error gives cause and cure.
func parseNumber(cell string, typ ColumnType, low, high float64) (float64, error) {
	text := canonicalNumber(cell, typ)
	value, err := strconv.ParseFloat(text, 64)
	var cause string
	switch {
	case text == "":
		cause = "it is empty"
	case notFinite.MatchString(text) || math.IsInf(value, 0):
		cause = quote(text) + " is not finite"
	case typ == Whole && strings.ContainsAny(text, ".,") && ambiguousNumber.MatchString(text):
		cause = quote(text) + " is ambiguous: its separator may mark thousands or a fraction"
	case err != nil && date.MatchString(text):
		return 0, fmt.Errorf("%s is a date, which a spreadsheet made of a number; format the column as numbers, "+
			"type it again, and next time open an export made with -excel", quote(text))
	case strings.HasSuffix(text, "%"):
		cause = quote(text) + " has a percent sign, which this column does not take"
	case err != nil || strings.ContainsAny(text, "xX_"):
		cause = quote(text) + " is not a number"
	case value < low || value > high:
		cause = text + " is out of bounds"
	case typ == Whole && value != math.Trunc(value):
		cause = text + " has a fraction"
	default:
		return value, nil
	}
	sort := "number"
	if typ == Whole {
		sort = "whole number"
	}
	return 0, fmt.Errorf("%s; write a %s from %s to %s", cause, sort, formatNumber(low), formatNumber(high))
}

// separators watches the fractions of one file. Where most have a decimal point,
// "1,173" may well be a thousand and more; and likewise the other way round.
type separators struct {
	// sure counts the fractions that can be nothing else, by their separator.
	sure     map[byte]int
	doubtful []doubtfulNumber
}

type doubtfulNumber struct {
	line         int
	column, cell string
}

func (s *separators) see(line int, column, cell string) {
	i := strings.IndexAny(cell, ".,")
	switch {
	case i < 0:
	case ambiguousNumber.MatchString(cell):
		s.doubtful = append(s.doubtful, doubtfulNumber{line, column, cell})
	case plainNumber.MatchString(cell[:i] + "." + cell[i+1:]):
		s.sure[cell[i]]++
	}
}

// report notes the first number of each column whose separator is not the file's.
func (s *separators) report(t *Table) {
	reported := map[string]bool{}
	for _, n := range s.doubtful {
		own, usual := ".", ","
		if strings.Contains(n.cell, ",") {
			own, usual = usual, own
		}
		if s.sure[usual[0]] > s.sure[own[0]] && !reported[n.column] {
			reported[n.column] = true
			t.fault(n.line, n.column, "%s is ambiguous, as the file's other fractions have %q; write %s or %s, and likewise below",
				quote(n.cell), usual, strings.Replace(n.cell, own, "", 1), strings.Replace(n.cell, own, usual, 1))
		}
	}
}
