package game

import "slovoboy/game/lang"

// CompanyWords are what a group's name is made of. The adjectives are
// already in the plural, like the nouns.
type CompanyWords struct{ Adjectives, Nouns []Text }

// NameCompany gives the group a new name, if content has words for one.
func (sc *Scene) NameCompany() {
	words, stream := &sc.Catalogue.CompanyWords, &sc.Dice.story
	if len(words.Adjectives) == 0 || len(words.Nouns) == 0 {
		return
	}
	const tries = 10 // With one word of each sort, there is no other name.
	for old, try := sc.Chat.Company, 0; sc.Chat.Company == old && try < tries; try++ {
		adjective, noun := words.Adjectives[pick(stream, len(words.Adjectives))], words.Nouns[pick(stream, len(words.Nouns))]
		sc.Chat.Company = lang.Join(adjective, noun)
	}
}
