package telegram

import (
	"strings"
	"unicode/utf16"
)

// storable returns at most limit bytes of s, in a form that any database takes as text.
func storable(s string, limit int) string {
	s = strings.ReplaceAll(s, "\x00", "")
	return strings.ToValidUTF8(s[:min(len(s), limit)], "")
}

// shorten fits s into limit UTF-16 units, the stricter of Telegram's ways to
// count, and marks a cut with an ellipsis.
func shorten(s string, limit int) string {
	s = strings.ToValidUTF8(s, "")
	units, cut := 0, 0
	for i, r := range s {
		if units < limit {
			cut = i
		}
		if units += utf16.RuneLen(r); units > limit {
			return s[:cut] + "…"
		}
	}
	return s
}
