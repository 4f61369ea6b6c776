package jobs

import (
	"math"
	"strings"

	"github.com/agnivade/levenshtein"

	"slovoboy/bot/report"
	"slovoboy/game"
)

// The words of /balance.
const (
	gearMode = "gear"
	tuneMode = "tune"
	// slugOnly marks a slug that is also an archetype or a mode.
	slugOnly = "type="
	// slips is how many wrong letters still leave a mode recognisable.
	slips = 2
)

func isMode(word string) bool {
	return strings.EqualFold(word, gearMode) || strings.EqualFold(word, tuneMode)
}

// fold makes names equal that differ only in case, spacing or the dots of ё.
func fold(name string) string {
	return strings.ReplaceAll(strings.ToLower(strings.Join(strings.Fields(name), " ")), "ё", "е")
}

// findSubject returns the monsters that have these words for an archetype, a
// slug or a name, and all of them for no words. A word that is both an
// archetype and a slug takes the monsters of both, so that none is overlooked.
func findSubject(enemies []*game.Enemy, words string) report.Subject {
	if words == "" {
		return report.Subject{Enemies: enemies}
	}
	subject := report.Subject{Words: words}
	name, exact := strings.CutPrefix(fold(words), slugOnly)
	for _, e := range enemies {
		isSlug, isKin := fold(e.Type) == name, !exact && fold(e.Archetype) == name
		if isSlug || isKin || !exact && e.Name.Matches(func(wording string) bool { return fold(wording) == name }) {
			subject.Enemies = append(subject.Enemies, e)
		}
		if isKin {
			subject.Archetype = e.Archetype
		}
		if isSlug {
			subject.Namesake = e
		}
	}
	if subject.Archetype == "" {
		subject.Namesake = nil
	}
	return subject
}

// nearest returns the arguments most like a mode, which may be empty, and words
// that name nothing. A name that holds the words comes before any misspelling.
func nearest(enemies []*game.Enemy, mode, words string) string {
	asked := strings.TrimPrefix(fold(words), slugOnly)
	best, least := "", math.MaxInt
	consider := func(name, spelling string) {
		name = fold(name)
		distance := levenshtein.ComputeDistance(asked, name)
		if len(asked) > 3 && strings.Contains(name, asked) {
			distance = 0
		}
		if name != "" && distance < least {
			best, least = spelling, distance
		}
	}
	for _, e := range enemies {
		consider(e.Archetype, e.Archetype)
		consider(e.Type, e.Type)
		for _, name := range e.Name.Wordings() {
			consider(name, e.Type)
		}
	}
	if mode != "" {
		return mode + " " + best
	}
	first, rest, _ := strings.Cut(asked, " ")
	for _, mode := range []string{gearMode, tuneMode} {
		if distance := levenshtein.ComputeDistance(first, mode); distance <= min(least, slips) {
			best, least = strings.TrimSpace(mode+" "+rest), distance
		}
	}
	return best
}
