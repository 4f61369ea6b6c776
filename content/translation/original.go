// Package translation says what a language's file holds, and what it may say there: every text
// that can be translated, the check of each, and how much is done.
//
//	originals := translation.OriginalsOf("uk", sources)
//	next, findings := originals.Take(stored, sent) // An import.
//	texts := originals.Texts(next)                 // What is played.
//
// Package content finds the sources, and reads and stores the files.
package translation

import (
	"hash/crc32"
	"slices"
	"strings"
	"unicode/utf8"

	"slovoboy/game/lang"
	"slovoboy/locales"
)

// The keys of what a language says of itself. Those of its grammar are in [lang.Grammar].
const (
	NameKey     = "language"
	FallbackKey = "grammar/fallback"
)

// Source is a piece of content that players read.
type Source struct {
	lang.Source
	// Russian is as a translator is shown it: a noun has its gender, and a prefix its forms.
	Russian string
	// Longest is the limit of its column, in characters.
	Longest int
}

// Original is a row of a language's file, before it is translated.
type Original struct {
	Key, Russian, English string

	kind kind
	// topic says where it appears: a file of messages, or a table.
	topic string
	// grammar is that of the name which the row is a part of, or a rule for.
	grammar *lang.Grammar
	// form is the plural form that the row is, if it is one.
	form  *locales.PluralForm
	limit limit
}

type kind uint8

const (
	message kind = iota
	text
	noun
	adjective
	ownName
	fallback
	order
	genders
)

// limit is the most characters of a text, and what it must fit.
type limit struct {
	most int
	of   string
}

// Telegram sets no limit for a button, but no phone shows more.
var (
	ofButton  = limit{64, "a button"}
	ofToast   = limit{200, "a toast"}
	ofCaption = limit{1024, "a caption"}
	ofProfile = map[string]limit{"profile.short": {120, "the bot's short description"}, "profile.description": {512, "the bot's description"}}
	ofSetting = limit{40, "this row"}
)

// limitOf gives a message twice the room of its longer original, within the tightest of
// Telegram's limits that the original keeps to. So no message need declare where it is used.
func limitOf(key, russian, english string) limit {
	longest := max(visibleLength(russian), visibleLength(english))
	switch own, stated := ofProfile[key]; {
	case stated:
		return own
	case 2*longest <= ofButton.most:
		return limit{ofButton.most, "a button or a label"}
	case longest <= ofToast.most && 2*longest > ofToast.most && !strings.ContainsAny(russian, "<\n"):
		return ofToast
	case longest <= ofCaption.most && 2*longest > ofCaption.most:
		return ofCaption
	}
	return limit{2 * longest, "its button, toast or caption"}
}

func visibleLength(text string) int { return utf8.RuneCountInString(withoutTags.Replace(text)) }

// Originals are all that can be translated into one language, in the order of its file.
type Originals []Original

var grammarOf = map[lang.Part]*lang.Grammar{
	lang.ItemBase: lang.Items, lang.ItemAffix: lang.Items, lang.CompanyNoun: lang.Companies, lang.CompanyAdjective: lang.Companies,
	lang.ShadeNoun: lang.Shades, lang.ShadeAdjective: lang.Shades,
}

var kindOf = map[lang.Part]kind{
	lang.Whole: text, lang.ItemBase: noun, lang.CompanyNoun: noun, lang.ItemAffix: adjective, lang.CompanyAdjective: adjective,
	lang.ShadeNoun: noun, lang.ShadeAdjective: adjective,
}

// settings are the rows in which a language speaks of itself. Russian and English serve as examples.
func settings() Originals {
	items, companies, shades := lang.Items, lang.Companies, lang.Shades
	rows := Originals{
		{Key: NameKey, Russian: lang.Russian.Name(), English: lang.English.Name(), kind: ownName},
		{Key: FallbackKey, Russian: lang.Russian.Code(), English: lang.English.Code(), kind: fallback},
		{Key: items.OrderKey, Russian: items.EnglishOrder(), English: items.EnglishOrder(), kind: order, grammar: items},
		{Key: items.GendersKey, Russian: "m f n pl", kind: genders, grammar: items},
		{Key: companies.OrderKey, Russian: companies.EnglishOrder(), English: companies.EnglishOrder(), kind: order, grammar: companies},
		{Key: companies.GendersKey, kind: genders, grammar: companies},
		{Key: shades.OrderKey, Russian: shades.EnglishOrder(), English: shades.EnglishOrder(), kind: order, grammar: shades},
	}
	for i := range rows {
		rows[i].topic, rows[i].limit = rows[i].Key, ofSetting
	}
	return rows
}

// OriginalsOf lists the rows of a language. Its code decides the plural forms.
func OriginalsOf(code string, sources []Source) Originals {
	all, forms := settings(), locales.PluralForms(code)
	for _, m := range locales.Messages() {
		if !m.Plural {
			all = append(all, messageRow(m, nil))
			continue
		}
		for i := range forms {
			all = append(all, messageRow(m, &forms[i]))
		}
	}
	for _, s := range sources {
		table, _, _ := strings.Cut(s.Key, "/")
		all = append(all, Original{
			Key: s.Key, Russian: s.Russian, English: s.Texts[0].Wordings()[1],
			kind: kindOf[s.Part], topic: table + "/", grammar: grammarOf[s.Part], limit: limit{s.Longest, "its column"},
		})
	}
	return all
}

func messageRow(m locales.Message, form *locales.PluralForm) Original {
	o, name := Original{Key: m.Key, kind: message, topic: m.Topic, form: form}, ""
	if form != nil {
		o.Key, name = m.Key+"."+form.Name, form.Name
	}
	o.Russian, o.English = strings.TrimSpace(m.In(lang.Russian, name)), strings.TrimSpace(m.In(lang.English, name))
	o.limit = limitOf(m.Key, o.Russian, o.English)
	return o
}

// Distinct drops each source that says what an earlier one does in both languages. Records know
// a text by its wordings alone, so the two could not have different translations.
func Distinct(sources []Source) []Source {
	type piece struct {
		part lang.Part
		text lang.Text
	}
	first := make(map[piece]int, len(sources))
	distinct := make([]Source, 0, len(sources))
	for _, s := range sources {
		if i, seen := first[piece{s.Part, s.Texts[0]}]; seen {
			distinct[i].Longest, distinct[i].Texts = min(distinct[i].Longest, s.Longest), slices.Concat(distinct[i].Texts, s.Texts[1:])
			continue
		}
		first[piece{s.Part, s.Texts[0]}], distinct = len(distinct), append(distinct, s)
	}
	return distinct
}

// Fingerprint stands for a row's Russian and English. It is all letters, so that no
// spreadsheet takes it for a number or a date.
func Fingerprint(russian, english string) string {
	const letters = "bcdfghjklmnpqrstvwxz"
	var mark [7]byte
	sum := crc32.ChecksumIEEE([]byte(russian + "\x00" + english))
	for i := range mark {
		mark[i], sum = letters[sum%uint32(len(letters))], sum/uint32(len(letters))
	}
	return string(mark[:])
}

func (o *Original) fingerprint() string { return Fingerprint(o.Russian, o.English) }

// outdates reports whether the original has changed since a row was translated. The Russian
// and the English of a language's own settings are only examples.
func (o *Original) outdates(row Row) bool {
	return row.Text != "" && o.kind < ownName && row.From != o.fingerprint()
}
