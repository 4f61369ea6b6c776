package locales

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"slovoboy/game/lang"
)

const (
	// leftToRightMark is an invisible left-to-right letter. Unlike Unicode's
	// isolates, it works in old clients too.
	leftToRightMark = "\u200e"

	// linkSigns begin or hold together addresses, commands, hashtags, cashtags
	// and phone numbers.
	linkSigns = "./#$+。．｡"
	// phoneDigits is the fewest digits that might be taken for a phone number.
	phoneDigits = 5
)

// PersonName returns someone's name as plain text that is safe in a post, a
// button or a toast. Telegram makes no link, command, mention or phone number of
// it, and a right-to-left name does not change places with its neighbours. An
// empty name is shown as "Someone".
func (p *Printer) PersonName(name string) string {
	if strings.TrimSpace(name) == "" {
		return p.Plain("name.nobody")
	}
	name = breakLinks(strings.ReplaceAll(name, "@", "＠"))
	if strings.ContainsFunc(name, isRightToLeft) {
		return leftToRightMark + name + leftToRightMark
	}
	return name
}

// breakLinks puts a word joiner after each character that could be part of a link.
func breakLinks(name string) string {
	digits := 0
	for _, r := range name {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	var broken strings.Builder
	for _, r := range name {
		broken.WriteRune(r)
		if strings.ContainsRune(linkSigns, r) || digits >= phoneDigits && unicode.IsDigit(r) {
			broken.WriteString(lang.WordJoiner)
		}
	}
	return broken.String()
}

func isRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}
