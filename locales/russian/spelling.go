package russian

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const vowels = "аеиоуыэюя"

// fold gives the spelling that rules and lists use: lower case, е for ё, a plain hyphen, and no
// punctuation at the ends.
func fold(word string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToLower(r); {
		case r == 'ё':
			return 'е'
		case isHyphen(r):
			return '-'
		default:
			return r
		}
	}, strings.TrimFunc(word, isNotLetter))
}

// foldAll splits a phrase into folded words.
func foldAll(phrase string) []string {
	words := strings.Fields(norm.NFC.String(phrase))
	for i, word := range words {
		words[i] = fold(word)
	}
	return words
}

// isRussian reports whether a folded word has only Russian letters and hyphens, and a vowel. The
// rules say nothing about other words: foreign ones, mixed alphabets, abbreviations such as «РПГ».
func isRussian(word string) bool {
	return strings.ContainsAny(word, vowels) &&
		!strings.ContainsFunc(word, func(r rune) bool { return (r < 'а' || r > 'я') && r != '-' })
}

func isNotLetter(r rune) bool { return !unicode.IsLetter(r) }

func isHyphen(r rune) bool { return r == '-' || r == '\u2010' || r == '\u2011' }

// lastPart is what follows the last hyphen of a folded word, or all of it.
func lastPart(word string) string {
	return word[strings.LastIndexByte(word, '-')+1:]
}

func endsWith(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// lexicon tells a fact about words by their spelling. An entry is a whole folded word, or an
// ending if it starts with a hyphen. The longest entry that fits a word wins, so an exception
// stands beside its rule and their order does not matter.
type lexicon[Fact comparable] map[string]Fact

// newLexicon takes, for each fact, its entries separated by white space. The lists are constants,
// so a contradiction in them panics at start-up.
func newLexicon[Fact comparable](entries map[Fact]string) lexicon[Fact] {
	l := lexicon[Fact]{}
	for fact, list := range entries {
		for entry := range strings.FieldsSeq(list) {
			if other, listed := l[entry]; listed && other != fact {
				panic("russian: " + entry + " is listed with two meanings")
			}
			l[entry] = fact
		}
	}
	return l
}

// find returns the zero Fact for a word that no entry fits.
func (l lexicon[Fact]) find(word string) Fact {
	if fact, ok := l[word]; ok {
		return fact
	}
	for i := range word {
		if fact, ok := l["-"+word[i:]]; ok {
			return fact
		}
	}
	var none Fact
	return none
}
