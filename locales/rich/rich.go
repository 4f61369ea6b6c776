// Package rich is plain text with typed emphasis. It holds no markup, so nothing in it
// is escaped: whoever shows a [Text] does that, once, in their own notation.
//
//	line := rich.Join(" · ", rich.Plain(name).As(rich.Bold), level)
package rich

import (
	"strings"
	"unicode/utf16"
)

// Text is a run of spans. The empty text is nil.
type Text []Span

// Span is either plain text, or an Inner text in a Style.
type Span struct {
	Plain string `json:"plain,omitempty"`
	Style Style  `json:"style,omitempty"`
	Inner Text   `json:"inner,omitempty"`
	// User is whom a [Mention] notifies.
	User int64 `json:"-"`
}

// Style is a kind of emphasis.
type Style string

// The styles. A translation can use the first three.
const (
	Bold    Style = "bold"
	Italic  Style = "italic"
	Code    Style = "code"
	Listing Style = "listing"
	Quote   Style = "quote"
	// Folded is a quotation of which only the first lines show until it is tapped.
	Folded  Style = "folded"
	Mention Style = "mention"

	// These are colours, which a chat cannot show.
	Faint Style = "faint"
	Good  Style = "good"
	Bad   Style = "bad"
	Royal Style = "royal"
	Badge Style = "badge"
)

// Plain returns text with no emphasis.
func Plain(text string) Text {
	if text == "" {
		return nil
	}
	return Text{{Plain: text}}
}

// As returns the text in a style. The empty text stays empty.
func (t Text) As(style Style) Text {
	if t == nil {
		return nil
	}
	return Text{{Style: style, Inner: t}}
}

// Join puts a separator between the parts that are not empty.
func Join(separator string, parts ...Text) (joined Text) {
	for _, part := range parts {
		if joined != nil && part != nil {
			joined = append(joined, Plain(separator)...)
		}
		joined = append(joined, part...)
	}
	return joined
}

// String returns the text without its emphasis.
func (t Text) String() string {
	var text strings.Builder
	for _, span := range t {
		text.WriteString(span.Plain + span.Inner.String())
	}
	return text.String()
}

// Length counts UTF-16 units, as Telegram's limits do.
func (t Text) Length() int { return len(utf16.Encode([]rune(t.String()))) }
