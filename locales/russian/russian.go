// Package russian makes the words of an item's name agree: it guesses a noun's gender and
// inflects an adjective to match. It goes by spelling and short lists of exceptions, and says
// when these cannot decide, so that the author can be asked.
//
// It holds no sentences for players, and must import nothing of the project.
package russian

// Gender is what an adjective agrees with: one of the three genders, or the plural.
type Gender uint8

// The four agreements, in the order of the forms that Inflect returns.
const (
	Masculine Gender = iota
	Feminine
	Neuter
	Plural
)
