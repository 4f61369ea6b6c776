package lang

import (
	"cmp"
	"encoding/json"
	"slices"
)

// Text is a name or a line of content. The zero Text is empty.
//
// It holds only the wordings of its row, and records store just those. They also
// identify it: texts compare with ==, so a text from any record can be the key to a
// translation. To keep that true, ask for a language first and change the string after.
type Text struct{ wordings [len(all)]string }

// NewText takes the wordings in the order of [All]. Those left out or empty are missing.
func NewText(wordings ...string) (t Text) {
	copy(t.wordings[:], wordings)
	return t
}

// In returns the text in a language, or the original if it is missing in that one.
func (t Text) In(l *Language) string { return cmp.Or(t.wordings[l.place], t.wordings[Russian.place]) }

// Has reports whether the text has a wording of its own in a language.
func (t Text) Has(l *Language) bool { return t.wordings[l.place] != "" }

// Empty reports whether there is nothing to show.
func (t Text) Empty() bool { return t == Text{} }

// With returns the text with another wording in one language.
func (t Text) With(l *Language, wording string) Text {
	t.wordings[l.place] = wording
	return t
}

// Matches reports whether the text passes a test in any language that it has.
func (t Text) Matches(test func(wording string) bool) bool {
	return slices.ContainsFunc(t.wordings[:], func(wording string) bool { return wording != "" && test(wording) })
}

// Wordings is the inverse of [NewText].
func (t Text) Wordings() [len(all)]string { return t.wordings }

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
