package balance

import (
	"cmp"
	"slices"

	"slovoboy/game"
)

// Enemies returns the catalogue's monsters in the order of every report: by
// first level, archetype and slug.
func Enemies(c *game.Catalogue) []*game.Enemy {
	enemies := make([]*game.Enemy, len(c.Enemies))
	for i := range enemies {
		enemies[i] = &c.Enemies[i]
	}
	slices.SortFunc(enemies, func(a, b *game.Enemy) int {
		return cmp.Or(cmp.Compare(a.MinLevel, b.MinLevel), cmp.Compare(a.Archetype, b.Archetype), cmp.Compare(a.Type, b.Type))
	})
	return enemies
}
