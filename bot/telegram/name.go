package telegram

import "unicode"

const (
	maxNameRunes = 32
	// maxMarks on one letter are enough for Vietnamese, Hindi and Thai.
	maxMarks = 2

	joiner     = '\u200d'
	textStyle  = '\ufe0e'
	emojiStyle = '\ufe0f'
)

// blanks count as graphic in Unicode, yet draw nothing of their own.
var blanks = []*unicode.RangeTable{
	unicode.Other_Default_Ignorable_Code_Point, // the Hangul fillers, among others
	unicode.Variation_Selector,
	{
		R16: []unicode.Range16{
			{Lo: 0x2800, Hi: 0x2800, Stride: 1}, // Braille without dots
			{Lo: 0xfffc, Hi: 0xfffd, Stride: 1}, // what stands for an object, or for invalid UTF-8
		},
		R32: []unicode.Range32{
			{Lo: 0x13441, Hi: 0x13442, Stride: 1}, // blank hieroglyphs
			{Lo: 0x16fe4, Hi: 0x16fe4, Stride: 1}, // the Khitan filler
			{Lo: 0x1d159, Hi: 0x1d159, Stride: 1}, // a note without a head
		},
	},
}

// cleanName keeps what a reader can see of a name, on one line, so that it can
// neither hide nor disturb the text around it.
func cleanName(raw string) string {
	name := make([]rune, 0, maxNameRunes)
	var (
		last  rune // the last rune kept
		glue  rune // a space or a joiner, kept only if something fit follows it
		marks int  // on the last letter
	)
	for _, r := range raw {
		switch {
		case unicode.IsSpace(r):
			glue = ' '
			continue
		case r == joiner:
			if glue == 0 && (isEmoji(last) || last == emojiStyle) {
				glue = joiner
			}
			continue
		case r == emojiStyle || r == textStyle:
			if glue != 0 || !isEmoji(last) {
				continue
			}
		case !isVisible(r):
			continue
		case unicode.In(r, unicode.Mn, unicode.Me):
			if last == 0 || glue == ' ' || marks == maxMarks {
				continue
			}
			marks++
		default:
			marks = 0
		}
		if last != 0 && (glue == ' ' || glue == joiner && isEmoji(r)) {
			if len(name)+2 > maxNameRunes {
				break
			}
			name = append(name, glue)
		}
		name, last, glue = append(name, r), r, 0
		if len(name) == maxNameRunes {
			break
		}
	}
	return string(name)
}

// isVisible takes the emoji blocks whole, as phones learn new emoji before Go does.
func isVisible(r rune) bool {
	return isEmoji(r) || unicode.IsGraphic(r) && !unicode.In(r, blanks...)
}

// isEmoji errs on the side of yes: it takes whole blocks of pictures.
func isEmoji(r rune) bool {
	switch r {
	case '©', '®', '‼', '⁉', '™', 'ℹ', '⤴', '⤵', '〰', '〽', '㊗', '㊙':
		return true
	}
	return 0x2190 <= r && r <= 0x27bf || 0x2b00 <= r && r <= 0x2b55 || 0x1f000 <= r && r <= 0x1faff
}
