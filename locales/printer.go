// Package locales holds every sentence that a player reads, in Russian and English, and
// puts numbers and names into those of any language. It decides nothing.
//
//	text := locales.In(catalogue.Languages.For("uk")).Say("gear.uncompared", locales.Count(3))
package locales

import (
	"cmp"
	"slices"

	"slovoboy/game/lang"
	"slovoboy/locales/rich"
)

// Printer formats messages in one language. It is safe for concurrent use.
type Printer struct {
	language *lang.Language
	rules    *rules
}

// In returns the printer of a language.
func In(l *lang.Language) *Printer { return &Printer{l, rulesOf(l.Code())} }

// For returns the printer of the built-in language that [lang.For] gives a code.
func For(code string) *Printer { return In(lang.For(code)) }

// Language returns the printer's language.
func (p *Printer) Language() *lang.Language { return p.language }

// Say returns a message. A key that no language has comes back as it is, which
// spoils a screen but does not stop the game.
func (p *Printer) Say(key string, args ...Arg) rich.Text {
	text, _ := p.Lookup(key, args...)
	return text
}

// Lookup is [Printer.Say] for a key that may be missing.
func (p *Printer) Lookup(key string, args ...Arg) (rich.Text, bool) {
	var found string
	count := slices.IndexFunc(args, func(arg Arg) bool { return arg.name == countName })
	for l := p.language; l != nil && found == ""; l = l.Fallback() {
		texts := textsOf(l)
		if found = texts[key]; found == "" && count >= 0 {
			found = texts[key+"."+rulesOf(l.Code()).form(int(args[count].number))]
		}
	}
	return p.fill(cmp.Or(found, key), args), found != ""
}

// Plain returns a message without its emphasis, for a button, a toast or a chart.
func (p *Printer) Plain(key string, args ...Arg) string { return p.Say(key, args...).String() }

// Pick returns a piece of content in the printer's language, as plain text.
func (p *Printer) Pick(text lang.Text) string { return text.In(p.language) }
