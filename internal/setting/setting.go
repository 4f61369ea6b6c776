// Package setting reads values as people paste them: in quotes, with a carriage
// return from Windows, or with an invisible mark from a web page.
//
//	value, err := setting.Parse(setting.Getenv("TIMEZONE"))
//
// Its errors never repeat a value, which may be a secret.
package setting

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxBytes is the limit of one setting.
const MaxBytes = 4096

const quoteMarks = "\"'`«»“”„‘’"

var (
	quotePairs = [][2]string{{`"`, `"`}, {`'`, `'`}, {"`", "`"}, {"«", "»"}, {"“", "”"}, {"„", "“"}, {"‘", "’"}}
	assignment = regexp.MustCompile(`^(export\s+)?[A-Z]+(_[A-Z]+)+\s*=|^=`)
	comment    = regexp.MustCompile(`\s#(\s|$)|\.\w+\s+#`)
	variable   = regexp.MustCompile(`^\$\w|\$\{`)
)

// Getenv is [os.Getenv] that also finds the first setting of a file that was
// saved with a byte order mark, which some loaders leave in the name.
func Getenv(name string) string { return cmp.Or(os.Getenv(name), os.Getenv("\ufeff"+name)) }

// Clean removes the spaces, invisible marks and pairs of quotes around a value.
func Clean(raw string) string {
	value := strings.TrimFunc(raw, isBlank)
	for _, pair := range quotePairs {
		if rest, opened := strings.CutPrefix(value, pair[0]); opened {
			if inner, closed := strings.CutSuffix(rest, pair[1]); closed {
				return Clean(inner)
			}
		}
	}
	return value
}

// Parse cleans a value, and refuses one that still shows a mistake in pasting.
func Parse(raw string) (string, error) {
	if len(raw) > MaxBytes {
		return "", fmt.Errorf("it is over the limit of %d bytes", MaxBytes)
	}
	switch value := Clean(raw); {
	case !utf8.ValidString(value):
		return "", errors.New("it is not UTF-8")
	case strings.ContainsFunc(value, isInvisible):
		return "", errors.New("it holds a line break or an invisible character")
	case comment.MatchString(value):
		return "", errors.New("it ends in a # comment, which needs a line of its own")
	case assignment.MatchString(value):
		return "", errors.New("it begins with a setting's name or an = sign")
	case strings.Trim(value, quoteMarks) != value:
		return "", errors.New("it has a quote with no pair")
	case variable.MatchString(value):
		return "", errors.New("it names a $variable that nothing has replaced")
	default:
		return value, nil
	}
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func isInvisible(r rune) bool { return r != '\t' && unicode.In(r, unicode.Cc, unicode.Cf) }
