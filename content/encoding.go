package content

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	bom        = "\ufeff"
	saveAsUTF8 = `save it in UTF-8 ("CSV UTF-8" in Excel)`
)

// decode returns a file's text with plain line ends, or abandons the table.
func (t *Table) decode(data []byte) (text string, ok bool) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	var from encoding.Encoding
	switch {
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"):
		t.abandon(0, "this is a workbook under the name of a text file; open it, and %s", saveAsUTF8)
		return "", false
	case starts("\xff\xfe"), len(data) > 1 && data[0] != 0 && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), len(data) > 1 && data[0] == 0 && data[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
	case starts(bom) || mostlyUTF8(data):
		text = unixLines(string(data))
		t.abandon(lineAt(text, strings.IndexRune(text, utf8.RuneError)),
			"the file is in UTF-8, but here it is cut short or in another encoding; retype the line, and %s", saveAsUTF8)
		return "", false
	default:
		from = charmap.Windows1251
	}
	if from != nil {
		data, _ = from.NewDecoder().Bytes(data) // These decoders replace what they cannot read.
	}
	text = unixLines(strings.TrimLeft(string(data), bom))
	if from == charmap.Windows1251 && !readsAsRussian(text) {
		t.abandon(0, "the encoding is none of UTF-8, UTF-16 and Windows-1251; %s", saveAsUTF8)
		return "", false
	}
	if nul := strings.IndexByte(text, 0); nul >= 0 {
		t.abandon(lineAt(text, nul), "a NUL character shows that the file is damaged, or is not text; %s", saveAsUTF8)
		return "", false
	}
	if from == charmap.Windows1251 {
		t.warnOfGuessedEncoding(text)
	}
	return text, true
}

func (t *Table) warnOfGuessedEncoding(text string) {
	example := ""
	if word := firstCyrillicWord(text); word != "" {
		example = ", which gives " + quote(word)
	}
	p := t.problemAt(0, "", "", "the file is not in UTF-8, so Windows-1251 is a guess"+example+"; to be sure, "+saveAsUTF8)
	p.warning = true
	t.warnings = append(t.warnings, p)
}

// mostlyUTF8 tells damaged UTF-8 from a one-byte encoding, whose letters form a
// valid sequence only by chance.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance > 0
}

// readsAsRussian catches KOI8-R, CP866 and Mac Cyrillic taken for Windows-1251.
// They come out as capitals inside words, and as Serbian letters.
func readsAsRussian(text string) bool {
	letters, odd, previous := 0, 0, ' '
	for _, r := range text {
		switch {
		case strings.ContainsRune("ЂЃЉЊЌЋЏђѓљњќћџЎЈҐ¤¦¬", r), 'а' <= previous && previous <= 'я' && 'А' <= r && r <= 'Я':
			odd++
		case 'А' <= r && r <= 'я':
			letters++
		}
		previous = r
	}
	return odd*100 <= letters || odd == 1
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
