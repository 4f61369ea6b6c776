package locales

import (
	"cmp"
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
	l = havingAll(l, name.Prefix, name.Base, name.Suffix)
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

// ShadeName puts a shade's name together: «Полуночная Стикерная Гидра». With no noun it is empty.
func (p *Printer) ShadeName(words game.ShadeWords) string {
	if words.Noun == nil {
		return ""
	}
	agreeing := func(adjective *game.ShadeWord) game.Text {
		return cmp.Or(adjective, new(game.ShadeWord)).Forms[words.Noun.Gender]
	}
	l, hours, kind, noun := p.language, agreeing(words.Hours), agreeing(words.Kind), words.Noun.Name
	for ; !l.BuiltIn(); l = l.Fallback() {
		if whole := l.ShadeName(hours, kind, noun); whole != "" {
			return recase(whole, unicode.ToTitle)
		}
	}
	l = havingAll(l, hours, kind, noun)
	return strings.Join(strings.Fields(hours.In(l)+" "+kind.In(l)+" "+noun.In(l)), " ")
}

// havingAll returns a built-in language if it has all the parts of a name, and otherwise
// Russian. A name that is half translated would agree with nothing.
func havingAll(l *lang.Language, parts ...game.Text) *lang.Language {
	for _, part := range parts {
		if !part.Empty() && !part.Has(l) {
			return lang.Russian
		}
	}
	return l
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
