package workbook

import (
	"math"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"slovoboy/content"
)

// The limits of a workbook's own number formats, well above Excel's.
const mostFormats, longestFormat = 5000, 1024

// mostRounding is the share of a number that its format may round away. Within it the
// cell keeps its full value, so that showing a column with two decimals changes nothing.
const mostRounding = 0.05

// numberFormat has a look for positive numbers, and may have others for negative ones and
// for zero. With none it is General.
type numberFormat []look

// look is what one section of a number format does to a number.
type look struct {
	// moment is true for a date or a time, whose format may show the day and the clock.
	moment, day, clock bool
	percent            bool
	// decorated says that there is more to see than the number: a currency, a unit, leading zeros.
	decorated bool
	// rounded says that the number is divided by 1000 that many times, and cut to that many decimals.
	rounded             bool
	thousands, decimals int
	blank               bool
}

// builtInFormats are those that a file names by id alone. Dates and currencies follow the
// reader's country, so each code here stands for all of its kind.
var builtInFormats = sync.OnceValue(func() map[int]numberFormat {
	formats := map[int]numberFormat{}
	for code, ids := range map[string][]int{
		"0": {1, 3, 37, 38, 41, 59, 61}, "0.00": {2, 4, 39, 40, 43, 60, 62},
		`"$"0`: {5, 6, 42}, `"$"0.00`: {7, 8, 44}, "0%": {9, 67}, "0.00%": {10, 68},
		"0.00E+00": {11, 48}, "# ?/?": {12, 13, 69, 70},
		"yyyy-mm-dd": {14, 15, 16, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58, 71, 72, 73, 81},
		"mmm-yy":     {17, 74}, "yyyy-mm-dd h:mm": {22, 77},
		"h:mm": {18, 19, 20, 21, 32, 33, 34, 35, 45, 46, 47, 52, 53, 55, 56, 75, 76, 78, 79, 80},
	} {
		for _, id := range ids {
			formats[id] = parseFormat(code)
		}
	}
	return formats
})

func parseFormat(code string) (format numberFormat) {
	parser := nfp.NumberFormatParser()
	for _, section := range parser.Parse(code) {
		if section.Type != nfp.TokenSectionText {
			format = append(format, lookOf(section.Items))
		}
	}
	if strings.HasPrefix(code, ";") {
		return numberFormat{{blank: true}}
	}
	return format
}

func lookOf(tokens []nfp.Token) (l look) {
	pastPoint, exact := false, false
	for _, token := range tokens {
		switch code := strings.ToLower(token.TValue); token.TType {
		case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
			l.moment, l.day, l.clock = true, l.day || code == "d" || code == "dd", l.clock || strings.ContainsAny(code, "hs")
		case nfp.TokenTypePercent:
			l.percent = true
		case nfp.TokenTypeDecimalPoint:
			pastPoint = true
		case nfp.TokenTypeZeroPlaceHolder, nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeDigitalPlaceHolder:
			l.rounded, l.thousands = true, 0
			if pastPoint {
				l.decimals += len(code)
			} else if strings.HasPrefix(code, "00") {
				l.decorated = true
			}
		case nfp.TokenTypeFraction, nfp.TokenTypeExponential:
			l.decorated, exact = true, true
		case nfp.TokenTypeCurrencyLanguage:
			l.decorated = l.decorated || !strings.HasPrefix(code, "[$-")
		case nfp.TokenTypeThousandsSeparator, nfp.TokenTypeLiteral:
			// Commas that no digit follows each divide by 1000.
			l.thousands += len(code) - len(strings.TrimLeft(code, ","))
			l.decorated = l.decorated || strings.Trim(code, ",-() \u00a0") != ""
		}
	}
	l.rounded = l.rounded && !exact
	return l
}

// show returns the cell that a number in this format is.
func (f numberFormat) show(number float64, from1904 bool) content.Cell {
	var l look
	switch {
	case number < 0 && len(f) > 1:
		l = f[1]
	case number == 0 && len(f) > 2:
		l = f[2]
	case len(f) > 0:
		l = f[0]
	}
	if l.moment {
		return content.Cell{Text: l.spellMoment(number, from1904), Kind: content.DateCell}
	}
	sign := ""
	if l.percent {
		number, sign = number*100, "%"
	}
	cell := content.Cell{Text: spellNumber(number) + sign, Kind: content.NumberCell}
	switch {
	case l.disguises(number):
		cell.Kind = content.DisguisedCell
	case l.decorated:
		cell.Kind = content.DecoratedCell
	}
	return cell
}

func (l look) disguises(number float64) bool {
	if !l.rounded {
		return l.blank
	}
	steps := math.Pow10(min(l.decimals, shownDigits))
	shown := math.Round(number/math.Pow10(3*l.thousands)*steps) / steps
	return math.Abs(shown-number) > mostRounding*math.Abs(number)
}

// shownDigits is how many digits a spreadsheet shows. The rest is the noise of binary fractions.
const shownDigits = 15

func spellNumber(number float64) string {
	if number != math.Trunc(number) {
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', shownDigits, 64), 64)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// spellMoment spells a count of days, with only the parts that the sheet shows.
func (l look) spellMoment(days float64, from1904 bool) string {
	const daysToYear10000 = 2_958_466
	moment, err := excelize.ExcelDateToTime(min(days, daysToYear10000), from1904)
	switch {
	case err != nil || days >= daysToYear10000:
		return "###" // As a spreadsheet shows it.
	case l.day && l.clock:
		return moment.Format(time.DateTime)
	case l.day:
		return moment.Format(time.DateOnly)
	case l.clock:
		return moment.Format(time.TimeOnly)
	default:
		return moment.Format("2006-01")
	}
}
