package chat

import (
	"fmt"
	"html"
	"strings"

	"slovoboy/locales/rich"
)

// NewPost returns the post of a text. This is the one place where text is escaped.
func NewPost(text rich.Text) Post {
	var markup strings.Builder
	writeHTML(&markup, text)
	return Post{Text: markup.String(), Length: text.Length()}
}

// NewPhoto returns the post of a PNG file with its caption.
func NewPhoto(png []byte, caption rich.Text) Post {
	post := NewPost(caption)
	post.Photo = png
	return post
}

var tags = map[rich.Style][2]string{
	rich.Bold: {"<b>", "</b>"}, rich.Italic: {"<i>", "</i>"}, rich.Code: {"<code>", "</code>"}, rich.Listing: {"<pre>", "</pre>"},
	rich.Quote: {"<blockquote>", "</blockquote>"}, rich.Folded: {"<blockquote expandable>", "</blockquote>"},
}

func writeHTML(markup *strings.Builder, text rich.Text) {
	for _, span := range text {
		tag := tags[span.Style]
		if span.Style == rich.Mention {
			tag = [2]string{fmt.Sprintf(`<a href="tg://user?id=%d">`, span.User), "</a>"}
		}
		markup.WriteString(tag[0] + html.EscapeString(span.Plain))
		writeHTML(markup, span.Inner)
		markup.WriteString(tag[1])
	}
}
