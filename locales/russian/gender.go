package russian

import (
	"strings"
	"unicode"
)

// guess is a gender, and whether spelling settles it.
type guess struct {
	gender Gender
	sure   bool
}

// GuessGender tells which form of an adjective goes with a name in the nominative. Of several
// words the head noun decides: «кольцо силы», «боевые сапоги», «меч-кладенец». A name that is not
// Russian is masculine, and unsure.
func GuessGender(name string) (g Gender, sure bool) {
	g, sure = guessPhrase(foldAll(name))
	// After a number the noun is not in the nominative: «2 меча».
	start := strings.TrimLeftFunc(name, func(r rune) bool { return isNotLetter(r) && !unicode.IsDigit(r) })
	return g, sure && strings.IndexFunc(start, unicode.IsDigit) != 0
}

func guessPhrase(words []string) (g Gender, sure bool) {
	for len(words) > 1 && (words[0] == "" || roleOf(words[0]) == adverb) {
		words = words[1:]
	}
	if len(words) == 0 {
		return Masculine, false
	}

	// The first word is the head noun or an adjective that agrees with it: either will do.
	first := guessWord(words[0])
	if !isRussian(words[0]) {
		return first.gender, false
	}
	if len(words) == 1 {
		return first.gender, first.sure
	}
	if role := roleOf(words[0]); role == preposition || role == numeral {
		return first.gender, false
	}
	second, agrees := agreementOf(words[1])
	switch agrees = agrees || endsWith(words[1], "ый"); {
	case agrees && second == first.gender: // цепь золотая
		return second, true
	case agrees && roleOf(words[0]) == likelyAdverb: // криво сшитая мантия
		return second, false
	default:
		return first.gender, first.sure
	}
}

func guessWord(word string) guess {
	if known, ok := nouns[word]; ok {
		return known
	}
	if gender, ok := agreementOf(word); ok {
		return guess{gender, true}
	}
	if how := inflectionOf(word); how.sure && how.endings != shortEndings {
		return guess{Masculine, true}
	}
	first, _, compound := strings.Cut(word, "-")
	if !compound {
		return nouns.find(word)
	}

	head, tail := nouns.find(first), nouns.find(lastPart(word))
	if roleOf(first) == modifier {
		return tail
	}
	// The first half leads as a rule, but not always: меч-змея, плащ-палатка.
	return guess{head.gender, head.gender == tail.gender && (head.sure || tail.sure)}
}
