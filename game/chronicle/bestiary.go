package chronicle

import (
	"slices"

	"slovoboy/game/perk"
)

// mostMet bounds a bestiary. Past it, the monsters first met longest ago make room.
const mostMet = 300

// Bestiary is the monsters that a chat has met, in the order of first meeting. It
// is part of the chat's own record, since every new fight reads it.
type Bestiary []Met

// Met is a chat's score against one monster.
type Met struct {
	// Monster is a hash of its slug, which is a fraction of the slug's size.
	Monster   perk.ID
	Won, Lost int
}

// Find returns the score against a monster, or nil if the chat has not met it.
func (b Bestiary) Find(slug string) *Met {
	id := perk.IDOf(slug)
	if i := slices.IndexFunc(b, func(m Met) bool { return m.Monster == id }); i >= 0 {
		return &b[i]
	}
	return nil
}

// Meet lists a monster, and reports whether it is new.
func (b *Bestiary) Meet(slug string) bool {
	if b.Find(slug) != nil {
		return false
	}
	*b = append((*b)[max(0, len(*b)+1-mostMet):], Met{Monster: perk.IDOf(slug)})
	return true
}

// Rename moves the score against a monster to its new slug.
func (b *Bestiary) Rename(old, slug string) {
	met, twin := b.Find(old), b.Find(slug)
	switch {
	case met == nil:
	case twin == nil:
		met.Monster = perk.IDOf(slug)
	default:
		twin.Won, twin.Lost = twin.Won+met.Won, twin.Lost+met.Lost
		*b = slices.DeleteFunc(*b, func(m Met) bool { return m.Monster == perk.IDOf(old) })
	}
}

// Score counts the end of a fight with a monster.
func (b *Bestiary) Score(slug string, won bool) {
	b.Meet(slug)
	if met := b.Find(slug); won {
		met.Won++
	} else {
		met.Lost++
	}
}
