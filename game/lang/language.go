// Package lang has the languages that the game speaks, and the pieces of content
// that are asked for one.
//
//	wolf := lang.NewText("Волк", "Wolf")
//	name := wolf.In(lang.For("pt-br")) // "Wolf"
//
// It holds no sentences and no grammar, which are in package locales.
package lang

import (
	"slices"
	"strings"
)

// Language is one that the game speaks. Two are the same if their pointers are.
type Language struct {
	code string
	// place is that of its wording in a [Text].
	place int
}

// The languages that content is written in. Russian is the original, which every text has.
var (
	Russian = &Language{"ru", 0}
	English = &Language{"en", 1}
)

var all = [...]*Language{Russian, English}

// readRussian are the languages whose speakers widely read Russian.
var readRussian = []string{"be", "kk", "ky", "tg", "uk", "uz"}

// All returns the languages, in the order in which they are offered.
func All() []*Language { return slices.Clone(all[:]) }

// For returns the language to speak for a code, such as a chat's "en" or a person's
// "pt-BR". If the game lacks it, that is Russian where Russian is widely read or the
// code is empty, and English everywhere else.
func For(code string) *Language {
	base, _, _ := strings.Cut(strings.ToLower(code), "-")
	for _, l := range all {
		if l.code == base {
			return l
		}
	}
	if base == "" || slices.Contains(readRussian, base) {
		return Russian
	}
	return English
}

// Code returns the language's code, such as "en".
func (l *Language) Code() string { return l.code }
