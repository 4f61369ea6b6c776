package screen

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"slovoboy/bot/chat"
	"slovoboy/locales/rich"
)

// The longest message that Telegram takes, and the longest text under a photo, in UTF-16 units.
const textLimit, captionLimit = 4096, 1024

// Post returns the page as the chat shows it. It has its picture if the words fit under one.
func (p *Page) Post() chat.Post {
	post := chat.NewPost(p.Text())
	post.Picture = when(post.Length <= captionLimit, p.picture)
	for _, row := range p.keyboard {
		var keys []chat.Button
		for _, b := range row {
			label := when(b.Chosen, "✓ ") + when(b.Locked, "🔒 ") + b.Label
			keys = append(keys, chat.Button{Label: label, Data: when(b.url == "", b.press.Data()), URL: b.url})
		}
		post.Keyboard = append(post.Keyboard, keys)
	}
	return post
}

// Text returns the words of that post.
func (p *Page) Text() (text rich.Text) {
	for i, line := range fit(p.lines(), cmp.Or(p.limit, textLimit)) {
		text = append(append(text, rich.Plain(when(i > 0, "\n"))...), line...)
	}
	return text
}

// lines returns the page's lines, with an empty one between paragraphs.
func (p *Page) lines() (all []rich.Text) {
	apart := false
	var walk func(rows []Row)
	walk = func(rows []Row) {
		for _, row := range rows {
			apart = apart || row.Layout == gap
			for i, line := range row.Lines {
				if apart && all != nil {
					all = append(all, nil)
				}
				all, apart = append(all, spaced(when(i == 0, row.Lead), line)), false
			}
			walk(row.Rows)
		}
	}
	for _, card := range p.Cards {
		apart = true
		walk(card.Rows)
	}
	return all
}

// fit shortens the longest lines until all fit the limit. Only content with very
// long names gets that far, and there a clipped line with no emphasis is better than a
// screen that Telegram refuses.
func fit(lines []rich.Text, limit int) []rich.Text {
	lengths := make([]int, len(lines))
	for i, line := range lines {
		lengths[i] = line.Length()
	}
	longest := fairShare(lengths, limit-max(0, len(lines)-1))
	for i, line := range lines {
		if lengths[i] > longest {
			kept := utf16.Encode([]rune(line.String()))[:longest-1]
			// Half of a surrogate pair decodes to the replacement character.
			lines[i] = rich.Plain(strings.TrimSuffix(string(utf16.Decode(kept)), "\ufffd") + "…")
		}
	}
	return lines
}

// fairShare returns the highest cap under which the lengths add up to no more
// than the room.
func fairShare(lengths []int, room int) int {
	for i, length := range slices.Sorted(slices.Values(lengths)) {
		if share := room / (len(lengths) - i); length > share {
			return share
		}
		room -= length
	}
	return textLimit
}
