package content

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	plainNumber   = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)
	groupedNumber = regexp.MustCompile(`^[+-]?\d{1,3}([ \x{a0}\x{202f}]\d{3})+([.,]\d+)?$`)
	// In a whole number, "1,200" is 1200 to one spreadsheet and 1.2 to another.
	twoFaced  = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
	notFinite = regexp.MustCompile(`(?i)^[+-]?(nan|inf(inity)?|∞)$`)
	date      = regexp.MustCompile(`^(\d{1,2}[-./ ]\pL{3,8}\.?([-./ ]\d{2,4})?|\pL{3,8}[-./ ]+\d{1,4}|\d{1,4}[-./]\d{1,2}[-./]\d{1,4}( .*)?)$`)
)

// canonicalNumber spells a number in the one way that files and databases give
// back. It leaves anything else as it is, for the check to explain.
func canonicalNumber(cell string, typ ColumnType) string {
	if n, err := strconv.ParseInt(cell, 10, 64); err == nil {
		return strconv.FormatInt(n, 10)
	}
	if typ == Whole && twoFaced.MatchString(cell) {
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
	cause := ""
	switch {
	case text == "":
		cause = "it is empty"
	case notFinite.MatchString(text) || math.IsInf(value, 0):
		cause = quote(text) + " is not finite"
	case typ == Whole && strings.ContainsAny(text, ".,") && twoFaced.MatchString(text):
		cause = quote(text) + " is ambiguous: its separator may mark thousands or a fraction"
	case err != nil && date.MatchString(text):
		return 0, fmt.Errorf("%s is a date, which a spreadsheet made of a number; format the column as numbers, "+
			"type it again, and next time open an export made with -excel", quote(text))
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
