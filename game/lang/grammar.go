package lang

import (
	"cmp"
	"slices"
	"strings"
)

// Grammar is how an added language puts one kind of name together. All that differs between
// languages is in their texts: the order of the parts, the genders, a noun as "espada (f)",
// and an adjective as "poderoso|poderosa", in the order of the genders.
type Grammar struct {
	// OrderKey and GendersKey are the keys of the language's texts for these.
	OrderKey, GendersKey string
	// Parts are the placeholders of the order, as English has it. Noun is one of them.
	Parts []string
	Noun  string
}

// The grammars of the names of items, companies and shades. A shade's noun has an item's genders.
var (
	Items     = &Grammar{"grammar/item_name", "grammar/item_genders", []string{"{Prefix}", "{Base}", "{Suffix}"}, "{Base}"}
	Companies = &Grammar{"grammar/company_name", "grammar/company_genders", []string{"{Adjective}", "{Noun}"}, "{Noun}"}
	Shades    = &Grammar{"grammar/shade_name", Items.GendersKey, []string{"{Hours}", "{Kind}", "{Noun}"}, "{Noun}"}
)

// EnglishOrder is the order of a language that states none.
func (g *Grammar) EnglishOrder() string { return strings.Join(g.Parts, " ") }

// Genders reads a list of genders, such as "m f" or "m, f".
func Genders(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

// CutGender parts a noun from the one word in brackets that it ends with, if it has one.
func CutGender(text string) (noun, gender string) {
	open := strings.LastIndex(text, "(")
	if open <= 0 || !strings.HasSuffix(text, ")") || strings.Contains(text[open:], " ") {
		return text, ""
	}
	return strings.TrimSpace(text[:open]), text[open+1 : len(text)-1]
}

// compose makes a name of a text for each of the parts, where any but the noun's may be empty.
func (g *Grammar) compose(l *Language, words ...string) string {
	texts, head := l.texts(), slices.Index(g.Parts, g.Noun)
	noun, gender := CutGender(words[head])
	form := slices.Index(Genders(texts[g.GendersKey]), gender)
	if form < 0 {
		noun, form = words[head], 0
	}
	var filling []string
	for i, word := range words {
		if i == head {
			continue
		}
		forms := strings.Split(word, "|")
		if word = strings.TrimSpace(forms[min(form, len(forms)-1)]); strings.Contains(word, g.Noun) {
			noun, word = strings.Replace(word, g.Noun, noun, 1), "" // This word has its own place by the noun.
		}
		filling = append(filling, g.Parts[i], word)
	}
	name := strings.NewReplacer(append(filling, g.Noun, noun)...).Replace(cmp.Or(texts[g.OrderKey], g.EnglishOrder()))
	return strings.Join(strings.FieldsFunc(strings.Trim(name, WordJoiner), func(r rune) bool { return r == ' ' }), " ")
}

// ItemName names an item in an added language. It returns "" if the language lacks any of
// the parts, since a name that is half translated would agree with nothing.
func (l *Language) ItemName(prefix, base, suffix Text) string {
	if l.translation(ItemBase, base) == "" && prefix.Empty() && suffix.Empty() {
		return l.translation(Whole, base) // A unique.
	}
	return Items.translate(l, piece{ItemAffix, prefix}, piece{ItemBase, base}, piece{ItemAffix, suffix})
}

// ShadeName does the same for a shade, either of whose adjectives may be empty.
func (l *Language) ShadeName(hours, kind, noun Text) string {
	return Shades.translate(l, piece{ShadeAdjective, hours}, piece{ShadeAdjective, kind}, piece{ShadeNoun, noun})
}

// translate composes a name of a piece for each of the parts, unless the language lacks one.
func (g *Grammar) translate(l *Language, pieces ...piece) string {
	words := make([]string, len(pieces))
	for i, p := range pieces {
		if words[i] = l.translation(p.part, p.text); words[i] == "" && !p.text.Empty() {
			return ""
		}
	}
	return g.compose(l, words...)
}

// wording returns any text in an added language, or "".
func (l *Language) wording(t Text) string {
	if whole := l.translation(Whole, t); whole != "" || t.Empty() {
		return whole
	}
	if base := l.translation(ItemBase, t); base != "" {
		return Items.compose(l, "", base, "")
	}
	return cmp.Or(l.ShadeName(Text{}, Text{}, t), l.companyName(t))
}

// companyName takes apart what [Join] made of an adjective and a noun, which is all that records hold.
func (l *Language) companyName(t Text) string {
	name := t.In(Russian)
	for at := range name {
		if name[at] != ' ' {
			continue
		}
		adjective, noun := l.translation(CompanyAdjective, NewText(name[:at])), l.translation(CompanyNoun, NewText(name[at+1:]))
		if adjective != "" && noun != "" {
			return Companies.compose(l, adjective, noun)
		}
	}
	return ""
}
