package screen

import (
	"slices"

	"slovoboy/locales"
)

// FitsDetails reports whether [View.Details] would show the lines whole.
func FitsDetails(lines []string) bool {
	return len(lines) <= detailLines && !slices.ContainsFunc(lines, func(line string) bool { return locales.Clip(line, detailLength) != line })
}
