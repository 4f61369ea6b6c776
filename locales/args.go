package locales

import (
	"math"

	"golang.org/x/text/number"

	"slovoboy/locales/rich"
)

// Arg is a named value for a message: a text or a number.
type Arg struct {
	name string
	form form
	text rich.Text
	// number is shown with at most that many decimals.
	number   float64
	decimals int
}

type form uint8

const (
	asText form = iota
	asNumber
	asSigned
)

// countName is how a message refers to its [Count].
const countName = "N"

type integer interface{ ~int | ~int64 }

// Text is plain text, such as a person's name or a piece of content.
func Text(name, text string) Arg { return Rich(name, rich.Plain(text)) }

// Rich is text with emphasis, such as another message.
func Rich(name string, text rich.Text) Arg { return Arg{name: name, text: text} }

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

// Figure writes a whole number as a message would, for a text that is not one.
func (p *Printer) Figure(n int) string { return Number("", n).render(p).String() }

func (a Arg) render(p *Printer) rich.Text {
	if a.form == asText {
		return a.text
	}
	digits := p.rules.numbers.Sprint(number.Decimal(math.Abs(a.number), number.MaxFractionDigits(a.decimals)))
	switch {
	case digits == "0":
	case a.number < 0:
		digits = "−" + digits
	case a.form == asSigned:
		digits = "+" + digits
	}
	return rich.Plain(digits)
}
