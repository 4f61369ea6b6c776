package locales

import (
	"slices"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// rules are what Unicode's CLDR knows of a language: its plurals, and how it writes numbers.
type rules struct {
	tag     language.Tag
	numbers *message.Printer
}

// knownRules has an entry for each language that has been spoken, by code.
var knownRules sync.Map

// rulesOf gives English's rules to a code that names no known language.
func rulesOf(code string) *rules {
	if known, ok := knownRules.Load(code); ok {
		return known.(*rules)
	}
	tag, err := language.Parse(code)
	if base, _ := tag.Base(); err != nil || base.IsPrivateUse() {
		tag = language.English
	}
	// Content and commands have Latin digits, and a screen should not mix two sorts.
	latin, _ := tag.SetTypeForKey("nu", "latn") // The key and the type are well formed.
	r := &rules{tag, message.NewPrinter(latin)}
	knownRules.Store(code, r)
	return r
}

var formNames = [...]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// form returns the name of the plural form that a whole number takes.
func (r *rules) form(n int) string {
	const mostDigits = 10_000_000 // The library asks for no more, and no rule looks further.
	if n = max(n, -n); n >= mostDigits {
		n = n%(mostDigits/10) + mostDigits/10
	}
	return formNames[plural.Cardinal.MatchPlural(r.tag, n, 0, 0, 0, 0)]
}

// PluralForm is a form that a language gives to whole numbers.
type PluralForm struct {
	// Name is as CLDR has it, such as "few".
	Name string
	// Examples are the first few numbers that take it.
	Examples []int
}

// examples is the most that a form has.
const examples = 4

// Endless reports whether more numbers take the form than a few that could be named.
func (f PluralForm) Endless() bool { return len(f.Examples) == examples }

// PluralForms returns those of a language, in the order in which counting from 1 meets them.
func PluralForms(code string) (forms []PluralForm) {
	const counted, million = 200, 1_000_000
	r := rulesOf(code)
	meet := func(n int) {
		i := slices.IndexFunc(forms, func(f PluralForm) bool { return f.Name == r.form(n) })
		if i < 0 {
			i, forms = len(forms), append(forms, PluralForm{Name: r.form(n)})
		}
		if len(forms[i].Examples) < examples {
			forms[i].Examples = append(forms[i].Examples, n)
		}
	}
	for n := range counted {
		meet(n + 1)
	}
	meet(0)
	meet(million)
	return forms
}
