package content

import (
	"slices"
	"strings"

	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales/russian"
)

var shadeWordsSchema = newSchema("shade_words", ".csv", "word_key",
	required(Text, "word_key", "habit", "name_ru"), optional(Text, "name_en", "gender", "line_ru", "line_en", "quirk"),
).limited(500).readBy((*cursor).readShadeWord)

// The habits that a shade's nouns stand for, and those that any of its words do.
var (
	nounHabits  = namesOf(game.MannerCount)
	shadeHabits = slices.Concat(namesOf(game.HoursCount), namesOf(game.KindCount), nounHabits)
)

// longestShadeLine lets a shade's three lines fit under its picture.
const longestShadeLine = 120

func (r *cursor) readShadeWord() {
	word := game.ShadeWord{Key: r.key(), Name: r.filledText("name", longestLabel), Quirk: r.word("quirk")}
	habit := r.choice("habit", "habit", r.cell("habit"), shadeHabits)
	if quirks := r.keys[quirksSchema]; word.Quirk != "" && r.table.fromFile && quirks.lacks(word.Quirk) {
		r.warn("quirk", "the shade goes without its quirk: %s", quirks.unknown("quirk", word.Quirk))
	}
	if r.errors > 0 {
		return
	}
	name := word.Name.In(lang.Russian)
	if word.Habit = shadeHabits[habit]; slices.Contains(nounHabits, word.Habit) {
		word.Gender = r.gender(name)
		r.offerAs(lang.ShadeNoun, name+" ("+genderNames[word.Gender]+")", word.Name)
	} else {
		forms, sure := russian.Inflect(name)
		if !sure || !russian.IsAdjective(name) {
			r.warn("name_ru", "spelling does not show how %s agrees, so «%s» is a guess; write a masculine adjective, as in «Полуночный»",
				quote(name), strings.Join(forms[game.Feminine:], ", "))
		}
		for gender, form := range forms {
			word.Forms[gender] = word.Name.With(lang.Russian, form)
		}
		r.offerAs(lang.ShadeAdjective, strings.Join(forms[:], "|"), word.Forms[:]...)
	}
	word.Line = r.text("line_ru", longestShadeLine)
	r.content.ShadeWords = append(r.content.ShadeWords, word)
}
