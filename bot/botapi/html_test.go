package botapi

import (
	"html"
	"reflect"
	"testing"
	"unicode/utf8"
)

func TestHTMLBecomesATree(t *testing.T) {
	got, err := parseHTML(`a > &amp;lt; &nbsp;&#39;&#x44F;<STRONG>b<a href='x?a&amp;b'>c</a></strong>` +
		`<blockquote expandable><span class="tg-spoiler">d</span></blockquote>`)
	want := []Node{
		{Text: "a > &lt; &nbsp;'я"},
		{Tag: "b", Children: []Node{{Text: "b"}, {Tag: "a", Href: "x?a&b", Children: []Node{{Text: "c"}}}}},
		{Tag: "blockquote", Expandable: true, Children: []Node{{Tag: "tg-spoiler", Children: []Node{{Text: "d"}}}}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestBadHTML(t *testing.T) {
	for source, want := range map[string]string{
		"я<br>":           `Unsupported start tag "br" at byte offset 2`,
		"1 < 2":           `Unsupported start tag "" at byte offset 2`,
		"<b":              "Unclosed start tag at byte offset 0",
		`<a href="x>y`:    "Unclosed start tag at byte offset 0",
		"x</b>":           "Unexpected end tag at byte offset 1",
		"<b>x</b":         "Unclosed end tag at byte offset 4",
		"<b><i>x</b></i>": `Unmatched end tag at byte offset 7, expected "</i>", found "</b>"`,
		"<b>x":            `Can't find end tag corresponding to start tag "b"`,
		"<span>x</span>":  `Tag "span" must have class "tg-spoiler" at byte offset 0`,
	} {
		if _, err := parseHTML(source); err == nil || err.Error() != "Bad Request: can't parse entities: "+want {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

// FuzzHTML checks that no text panics the parser, and that escaping keeps any text.
func FuzzHTML(f *testing.F) {
	f.Add(`<a href="x">&lt;'я'</a>&#0;&#xD800;`)
	f.Fuzz(func(t *testing.T, text string) {
		if tree, err := parseHTML(text); err == nil && utf8.ValidString(text) && !utf8.ValidString(plainText(tree)) {
			t.Errorf("%q became invalid UTF-8", text)
		}
		tree, err := parseHTML("<b>" + html.EscapeString(text) + "</b>")
		if got := plainText(tree); err != nil || got != text {
			t.Errorf("%q came back as %q, %v", text, got, err)
		}
	})
}
