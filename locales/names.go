package locales

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slovoboy/game"
	"slovoboy/game/lang"
)

// ItemName puts an item's name together, as plain text: «Мощное кольцо убийцы
// нежити», or with a noun for a prefix «Меч-твердыня карателя демонов».
func (p *Printer) ItemName(name game.ItemName) string {
	// A name that is half translated would agree with nothing.
	for _, part := range []game.Text{name.Prefix, name.Base, name.Suffix} {
		if !part.Empty() && !part.Has(p.language) {
			p = For(lang.Russian.Code())
		}
	}
	prefix, head := p.Pick(name.Prefix), p.Pick(name.Base)
	switch {
	case prefix == "":
	case name.NounPrefix && p.language == lang.Russian:
		head = joinNoun(head, recase(prefix, unicode.ToLower))
	default:
		head = prefix + " " + head
	}
	return recase(strings.TrimSpace(head+" "+p.Pick(name.Suffix)), unicode.ToUpper)
}

// joinNoun hyphenates two nouns. A base of several words cannot take a hyphen,
// so there the noun becomes a nickname: «Кольцо силы „Твердыня“».
func joinNoun(base, noun string) string {
	if strings.Contains(base, " ") {
		return base + " «" + recase(noun, unicode.ToUpper) + "»"
	}
	return base + "-" + noun
}

func recase(s string, to func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(to(first)) + s[size:]
}
