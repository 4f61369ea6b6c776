package command

import (
	"strings"
	"unicode"
)

// spelling is the same for all the ways to type a name: in any case, with or without
// spaces, punctuation and the dots of ё. A plus stays, to tell Etc/GMT+3 from Etc/GMT-3.
func spelling(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'ё':
			return 'е'
		case r == '+', unicode.IsLetter(r), unicode.IsDigit(r):
			return r
		default:
			return -1
		}
	}, strings.ToLower(name))
}
