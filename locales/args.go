package locales

import (
	"html"
	"math"
	"strconv"
	"strings"

	"slovoboy/game/lang"
)

// Arg is a named value for a message. This is the one place where text is
// escaped, so a name can become markup only by passing through [Markup].
type Arg struct {
	name string
	form form
	text string
	// number is shown with at most that many decimals.
	number   float64
	decimals int
}

type form uint8

const (
	asMarkup form = iota
	asNumber
	asSigned
)

// countName is how a message refers to its [Count].
const countName = "N"

type integer interface{ ~int | ~int64 }

// Text is plain text, such as a person's name or a piece of content.
func Text(name, text string) Arg { return Markup(name, html.EscapeString(text)) }

// Markup is HTML that is safe already, such as another message.
func Markup(name, markup string) Arg { return Arg{name: name, text: markup} }

// Number is a whole number.
func Number[T integer](name string, n T) Arg { return Decimal(name, float64(n), 0) }

// Count is the whole number N, which also chooses the plural form.
func Count[T integer](n T) Arg { return Number(countName, n) }

// Decimal is a number with at most that many decimals.
func Decimal(name string, x float64, decimals int) Arg {
	return Arg{name: name, form: asNumber, number: x, decimals: decimals}
}

// Signed is a [Decimal] that shows its plus too.
func Signed(name string, x float64, decimals int) Arg {
	return Arg{name: name, form: asSigned, number: x, decimals: decimals}
}

func (a Arg) render(p *Printer) string {
	if a.form == asMarkup {
		return a.text
	}
	point, gap := ".", ","
	if p.language == lang.Russian {
		point, gap = ",", "\u00a0"
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(math.Abs(a.number), 'f', a.decimals, 64), ".")
	if len(whole) > 4 { // Both languages leave four digits unbroken.
		for i := len(whole) - 3; i > 0; i -= 3 {
			whole = whole[:i] + gap + whole[i:]
		}
	}
	if fraction = strings.TrimRight(fraction, "0"); fraction != "" {
		whole += point + fraction
	}
	switch {
	case whole == "0":
		return whole
	case a.number < 0:
		return "−" + whole
	case a.form == asSigned:
		return "+" + whole
	default:
		return whole
	}
}
