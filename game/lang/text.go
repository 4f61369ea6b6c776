package lang

import (
	"cmp"
	"encoding/json"
	"slices"
)

// WordJoiner is invisible and allows no line break, but ends an address, a
// command or a number for Telegram. The zero-width joiners would not do,
// because Telegram counts them as part of a domain.
const WordJoiner = "\u2060"

// Text is a name or a line of content. The zero Text is empty.
//
// It holds only the Russian and the English of its row, and records store just those. They
// also identify it: texts compare with ==, so a text from any record is the key to its
// translations. To keep that true, ask for a language first and change the string after.
type Text struct{ wordings [builtIn]string }

// NewText takes the wordings in the order of [All]. Those left out or empty are missing.
func NewText(wordings ...string) (t Text) {
	copy(t.wordings[:], wordings)
	return t
}

// In returns the text in a language, or in the first of its fallbacks that has it.
func (t Text) In(l *Language) string {
	for ; !l.BuiltIn(); l = l.fallback {
		if wording := l.wording(t); wording != "" {
			return wording
		}
	}
	return cmp.Or(t.wordings[l.place], t.wordings[Russian.place])
}

func (t Text) original() Text { return NewText(t.wordings[Russian.place]) }

// Has reports whether the text has a wording of its own in a built-in language.
func (t Text) Has(l *Language) bool { return t.wordings[l.place] != "" }

// Empty reports whether there is nothing to show.
func (t Text) Empty() bool { return t == Text{} }

// With returns the text with another wording in a built-in language.
func (t Text) With(l *Language, wording string) Text {
	t.wordings[l.place] = wording
	return t
}

// Matches reports whether the text passes a test in any language that it has.
func (t Text) Matches(test func(wording string) bool) bool {
	return slices.ContainsFunc(t.wordings[:], func(wording string) bool { return wording != "" && test(wording) })
}

// Wordings is the inverse of [NewText].
func (t Text) Wordings() [builtIn]string { return t.wordings }

// Join returns two texts with a space between, in each language that either has.
func Join(a, b Text) (joined Text) {
	for _, l := range all {
		if a.Has(l) || b.Has(l) {
			joined.wordings[l.place] = a.In(l) + " " + b.In(l)
		}
	}
	return joined
}

// MarshalJSON writes the wordings under their languages' codes.
func (t Text) MarshalJSON() ([]byte, error) {
	byCode := map[string]string{}
	for _, l := range all {
		byCode[l.code] = t.wordings[l.place]
	}
	return json.Marshal(byCode)
}

// UnmarshalJSON is the inverse of [Text.MarshalJSON].
func (t *Text) UnmarshalJSON(data []byte) error {
	var byCode map[string]string
	err := json.Unmarshal(data, &byCode)
	for _, l := range all {
		t.wordings[l.place] = byCode[l.code]
	}
	return err
}
