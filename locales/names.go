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
	l := p.language
	for ; !l.BuiltIn(); l = l.Fallback() {
		if whole := l.ItemName(name.Prefix, name.Base, name.Suffix); whole != "" {
			return recase(whole, unicode.ToTitle)
		}
	}
	// A name that is half translated would agree with nothing.
	for _, part := range []game.Text{name.Prefix, name.Base, name.Suffix} {
		if !part.Empty() && !part.Has(l) {
			l = lang.Russian
		}
	}
	prefix, head := name.Prefix.In(l), name.Base.In(l)
	switch {
	case prefix == "":
	case name.NounPrefix && l == lang.Russian:
		head = joinNoun(head, recase(prefix, unicode.ToLower))
	default:
		head = prefix + " " + head
	}
	return recase(strings.TrimSpace(head+" "+name.Suffix.In(l)), unicode.ToUpper)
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

// ShadeName puts a shade's name together: «Полуночная Стикерная Гидра». With no noun it is empty.
func (p *Printer) ShadeName(words game.ShadeWords) string {
	if words.Noun == nil {
		return ""
	}
	name := game.ItemName{Base: words.Noun.Name}
	for _, adjective := range []*game.ShadeWord{words.Kind, words.Hours} {
		if adjective != nil {
			name.Prefix = lang.Join(adjective.Forms[words.Noun.Gender], name.Prefix)
		}
	}
	return strings.Join(strings.Fields(p.ItemName(name)), " ")
}
