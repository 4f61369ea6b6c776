package screen

import (
	"strconv"
	"strings"

	"slovoboy/game/lang"
)

// LanguageNumber is a language as a button carries it: its code read as a number in
// base 36, which the button's data spells as the code again.
func LanguageNumber(l *lang.Language) int {
	number, _ := strconv.ParseInt(strings.ReplaceAll(l.Code(), "-", ""), 36, 0) // A code is a few letters and digits.
	return int(number)
}

// LanguageOf is the inverse of [LanguageNumber], and nil for a language that the bot lacks.
// Buttons that stand in chats may also carry 0 for Russian and 1 for English.
func LanguageOf(languages *lang.Set, number int64) *lang.Language {
	for _, l := range languages.All() {
		if int64(LanguageNumber(l)) == number {
			return l
		}
	}
	return map[int64]*lang.Language{0: lang.Russian, 1: lang.English}[number]
}
