package game

import (
	"math/rand/v2"
	"slices"

	"slovoboy/game/lang"
)

// CompanyWords are what a group's name is made of. The adjectives are
// already in the plural, like the nouns.
type CompanyWords struct{ Adjectives, Nouns []Text }

// name returns one that is not taken, if it can find one. With no words it is empty.
func (w *CompanyWords) name(stream *rand.PCG, taken ...Text) (name Text) {
	if len(w.Adjectives) == 0 || len(w.Nouns) == 0 {
		return name
	}
	const tries = 10 // With one word of each sort, there is no other name.
	for range tries {
		name = lang.Join(w.Adjectives[pick(stream, len(w.Adjectives))], w.Nouns[pick(stream, len(w.Nouns))])
		if !slices.Contains(taken, name) {
			break
		}
	}
	return name
}

// NameCompany gives the group a new name, if content has words for one.
func (sc *Scene) NameCompany() {
	if name := sc.Catalogue.CompanyWords.name(&sc.Dice.story, sc.Chat.Company); !name.Empty() {
		sc.Chat.Company = name
	}
}
