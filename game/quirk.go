package game

import (
	"slices"

	"slovoboy/game/perk"
)

// Quirk is a row of quirks: a habit of a boss or an elite that asks something of
// the group. Its perks bear on every hit at that monster.
type Quirk struct {
	Key               string
	Name, Description Text
	Rank              Rank
	Perks             []perk.ID
	Weight            float64
	// Pack is the key of the pack that the row belongs to, or empty.
	Pack string
}

// Quirk returns the quirk with that key, or nil.
func (c *Catalogue) Quirk(key string) *Quirk { return c.quirks[key] }

// rollQuirks returns the keys of that many different quirks of a rank, or of all there are.
func (sc *Scene) rollQuirks(rank Rank, count int) (keys []string) {
	for range count {
		quirk := pickByWeight(&sc.Dice.perk, sc.Catalogue.Quirks, func(q *Quirk) float64 {
			if q.Rank != rank || slices.Contains(keys, q.Key) || !sc.Catalogue.InPlay(q.Pack) {
				return 0
			}
			return q.Weight
		})
		if quirk != nil {
			keys = append(keys, quirk.Key)
		}
	}
	return keys
}
