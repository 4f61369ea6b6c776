// Package lang has the languages that the game speaks, and the pieces of content
// that are asked for one.
//
//	wolf := lang.NewText("Волк", "Wolf")
//	name := wolf.In(catalogue.Languages.For("pt-br")) // "Lobo", or "Wolf" if there is no Portuguese
//
// Russian and English are built in: content is written in them, and records store them.
// Any other language is a table of texts by key, which a [Set] holds. The built-in
// languages' sentences and grammar are in package locales.
package lang

import (
	"slices"
	"strings"
)

// Language is one that the game speaks.
type Language struct {
	code, name string
	// fallback is spoken where this one has no words. Only Russian has none.
	fallback *Language
	// place is that of a built-in language's wording in a [Text].
	place int
	// set and texts are nil for a built-in language.
	set   *Set
	texts func() map[string]string
}

// The built-in languages. Russian is the original, which every text has.
var (
	Russian = &Language{code: "ru", name: "Русский"}
	English = &Language{code: "en", name: "English", fallback: Russian, place: 1}
)

const builtIn = 2

var all = [builtIn]*Language{Russian, English}

// readRussian are the languages whose speakers widely read Russian.
var readRussian = []string{"be", "kk", "ky", "tg", "uk", "uz"}

// All returns the built-in languages. [Set.All] has the others too.
func All() []*Language { return slices.Clone(all[:]) }

// For returns the built-in language to speak for a code. For any other than their own,
// that is Russian where Russian is widely read or the code is empty, and English everywhere else.
func For(code string) *Language {
	if base := Base(strings.ToLower(code)); base == "" || base == Russian.code || slices.Contains(readRussian, base) {
		return Russian
	}
	return English
}

// Base returns a code without its region or script: "pt" for "pt-br".
func Base(code string) string {
	base, _, _ := strings.Cut(code, "-")
	return base
}

// Code returns the language's code, such as "en".
func (l *Language) Code() string { return l.code }

// Name returns what the language calls itself.
func (l *Language) Name() string { return l.name }

// BuiltIn reports whether this is Russian or English.
func (l *Language) BuiltIn() bool { return l.set == nil }

// Fallback returns the language that stands in where this one has no words.
// Every chain of them ends at Russian, for which it is nil.
func (l *Language) Fallback() *Language { return l.fallback }

// Texts returns the texts of a language that is not built in, by key. They must not be changed.
func (l *Language) Texts() map[string]string { return l.texts() }
