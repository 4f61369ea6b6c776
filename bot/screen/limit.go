package screen

import (
	"html"
	"slices"
	"strings"
	"unicode/utf16"

	"slovoboy/locales"
)

const (
	// textLimit is the longest message that Telegram takes, in UTF-16 units of visible text.
	textLimit = 4096
	// toastName is the longest item name in a toast, so that the rest of its
	// sentence fits Telegram's 200 characters.
	toastName = 60
)

func visible(markup string) []uint16 {
	return utf16.Encode([]rune(locales.Visible(markup)))
}

// fit shortens the longest lines, each of them whole HTML, until all fit in one
// message. Only content with very long names gets that far, and there a clipped
// line in plain text is better than a screen that Telegram refuses.
func fit(lines []string) []string {
	size := 0
	for _, line := range lines {
		size += len(line) + 1
	}
	if size <= textLimit { // A text never has more UTF-16 units than bytes, so it fits.
		return lines
	}
	lengths := make([]int, len(lines))
	for i, line := range lines {
		lengths[i] = len(visible(line))
	}
	longest := fairShare(lengths, textLimit-len(lines))
	fitted := slices.Clone(lines)
	for i, line := range lines {
		if lengths[i] > longest {
			kept := visible(line)[:longest-1]
			// Half of a surrogate pair decodes to the replacement character.
			fitted[i] = html.EscapeString(strings.TrimSuffix(string(utf16.Decode(kept)), "\ufffd")) + "…"
		}
	}
	return fitted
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
