package content

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	bom        = "\ufeff"
	saveAsUTF8 = `save it in UTF-8 ("CSV UTF-8" in Excel), or send the .xlsx`
)

// decode returns a file's text with plain line ends, or abandons the table. A file is
// UTF-8 unless a byte order mark says otherwise: other bytes could mean several things.
func (t *Table) decode(data []byte) (text string, ok bool) {
	decoded, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	text = unixLines(strings.TrimLeft(string(decoded), bom))
	switch nul := strings.IndexByte(text, 0); {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		t.abandon(0, "this is a workbook under the name of a text file; open it, and %s", saveAsUTF8)
	case nul >= 0:
		t.abandon(lineAt(text, nul), "a NUL character shows that the file is damaged, or is not UTF-8; %s", saveAsUTF8)
	case err != nil:
		t.abandon(lineAt(text, len(text)), "the file is not in UTF-8 here; %s", saveAsUTF8)
	default:
		return text, true
	}
	return "", false
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
