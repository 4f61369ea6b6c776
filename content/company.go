package content

import (
	"strings"

	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales/russian"
)

var companyWordsSchema = newSchema("company_words", ".csv", "word_key",
	required(Text, "word_key", "part", "word_ru"), optional(Text, "word_en")).limited(1000).readBy((*cursor).readCompanyWord)

var wordParts = []string{"adjective", "noun"}

func (r *cursor) readCompanyWord() {
	word, words := r.filledText("word", longestLabel), &r.content.CompanyWords
	switch r.choice("part", "part", r.cell("part"), wordParts) {
	case 0:
		word = word.With(lang.Russian, r.pluralAdjective(word.In(lang.Russian)))
		words.Adjectives = append(words.Adjectives, word)
		r.offerAs(lang.CompanyAdjective, word.In(lang.Russian), word)
	case 1:
		words.Nouns = append(words.Nouns, word)
		r.offerAs(lang.CompanyNoun, word.In(lang.Russian), word)
	}
}

// pluralAdjective agrees an adjective with a plural noun, unless it is in the plural already.
func (r *cursor) pluralAdjective(word string) string {
	if r.errors > 0 || strings.HasSuffix(word, "ые") || strings.HasSuffix(word, "ие") || strings.HasSuffix(word, "ьи") {
		return word
	}
	forms, sure := russian.Inflect(word)
	if !sure || !russian.IsAdjective(word) {
		r.warn("word_ru", "spelling does not show how %s agrees, so «%s» is a guess; write the plural, as in «Отважные»", quote(word), forms[game.Plural])
	}
	return forms[game.Plural]
}
