package russian

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// IsAdjective reports whether a word or a phrase is an adjective or a participle, as «Мощный» and
// «Закалённый в боях» are, and not a noun, as «Твердыня» and «Гроза драконов» are. In doubt it
// says yes, and Inflect is then unsure.
func IsAdjective(word string) bool {
	words := foldAll(word)
	if len(words) == 0 {
		return false
	}
	if head, _ := adjectiveIn(words); head >= 0 {
		return true
	}
	_, agrees := agreementOf(words[len(words)-1])
	return agrees && len(words) == 1
}

// IsKnownNoun reports whether a prefix is on the list of those known to be nouns. For any other
// word that [IsAdjective] rejects, spelling cannot tell a noun from «Супер», «Хаки» or a typo.
func IsKnownNoun(word string) bool { return slices.Contains(knownNounPrefixes, fold(word)) }

var knownNounPrefixes = []string{"твердыня"}

// Inflect gives the four forms of a masculine adjective or participle, indexed by Gender. It
// keeps capitals, hyphens and ё, and the words that depend on the adjective: «Очень острый»,
// «Закалённый в боях». Anything else comes back four times unchanged, and unsure.
func Inflect(masculine string) (forms [4]string, sure bool) {
	folded := foldAll(masculine)
	head, sure := adjectiveIn(folded)
	if head < 0 {
		return [4]string{masculine, masculine, masculine, masculine}, false
	}
	last, sureOfLast := lastAgreeing(folded, head)
	sure = sure && sureOfLast

	forms[Masculine] = masculine
	for gender := Feminine; gender <= Plural; gender++ {
		words := strings.Fields(norm.NFC.String(masculine))
		for i := head; i <= last; i++ {
			if how := inflectionOf(folded[i]); how.isAdjective() {
				words[i] = inflectWord(words[i], how.endings, gender)
				sure = sure && how.sure && isRussian(folded[i])
			}
		}
		forms[gender] = strings.Join(words, " ")
	}
	return forms, sure
}

// inflectWord changes the ending of a word as it was written, and of both halves of a doubled
// one: синий-синий.
func inflectWord(word string, endings declension, gender Gender) string {
	if i := strings.IndexFunc(word, isHyphen); i > 0 && endings != shortEndings {
		first := fold(word[:i])
		if inflectionOf(first).endings == endings && strings.HasSuffix(fold(word[i:]), first) {
			word = inflectWord(word[:i], endings, gender) + word[i:]
		}
	}
	letters := strings.TrimRightFunc(word, isNotLetter)
	runes := []rune(letters)
	stem := runes[:len(runes)-utf8.RuneCountInString(endings[Masculine])]
	ending := endings[gender]
	if unicode.IsUpper(runes[len(runes)-1]) {
		ending = strings.ToUpper(ending)
	}
	return string(stem) + ending + word[len(letters):]
}

// adjectiveIn finds the masculine adjective that heads a phrase, past any adverbs, or gives -1.
func adjectiveIn(words []string) (head int, sure bool) {
	sure = true
	for i, word := range words {
		// After another word, -ов is a noun's genitive: «Пугало драконов».
		if how := inflectionOf(word); how.isAdjective() && (i == 0 || how.endings != shortEndings) {
			return i, sure
		}
		switch roleOf(word) {
		case adverb:
		case likelyAdverb:
			sure = false
		default:
			return -1, false
		}
	}
	return -1, false
}

// lastAgreeing finds the end of the row of adjectives that starts at head: «Старый и очень
// добрый». What follows the row depends on it, and stays as it is.
func lastAgreeing(words []string, head int) (last int, sure bool) {
	last = head
	for i := head + 1; i < len(words); i++ {
		word := words[i]
		how, role := inflectionOf(word), roleOf(word)
		switch {
		case role == preposition:
			return last, true
		case role == conjunction, role == adverb:
		case how.endings == stressed || how.endings == stressedI:
			if i == last+1 {
				// «Старый стальной» agrees, but «Окутанный тьмой» does not.
				return last, false
			}
			last = i
		case how.isAdjective() && how.endings != shortEndings:
			last = i
		default:
			// An instrumental is an object, «Покрытый кровью»; anything else may be the noun that
			// the adjective belongs to, «Древний страж».
			return last, endsWith(word, "ью", "ом", "ем", "ами", "ями", "ым", "ыми", "ими")
		}
	}
	return last, true
}
