package locales

import (
	"html"
	"regexp"
)

var tags = regexp.MustCompile(`<[^>]*>`)

// Visible returns what a reader sees of Telegram HTML, as plain text.
func Visible(markup string) string { return html.UnescapeString(tags.ReplaceAllString(markup, "")) }

// Clip shortens plain text to at most limit characters.
func Clip(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
