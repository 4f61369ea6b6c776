package cli

import (
	"strings"

	"slovoboy/game/lang"
)

// Language returns the language that a flag names, or a misuse that lists the ones there are.
func Language(command string, languages *lang.Set, code string) (*lang.Language, error) {
	var codes []string
	for _, l := range languages.All() {
		if strings.EqualFold(l.Code(), code) {
			return l, nil
		}
		codes = append(codes, l.Code())
	}
	return nil, Misuse(command, "there is no language %.20q; name one of %s", code, strings.Join(codes, ", "))
}
