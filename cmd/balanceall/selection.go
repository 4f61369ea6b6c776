package main

import (
	"fmt"
	"slices"
	"strings"

	"slovoboy/game"
	"slovoboy/game/balance"
)

// choose returns the monsters that -enemy-id, -enemy-type and -enemy-archetype name.
func (o *options) choose(c *game.Catalogue) ([]*game.Enemy, error) {
	enemies := balance.Enemies(c)
	keep := func(wanted func(*game.Enemy) bool) bool {
		enemies = slices.DeleteFunc(enemies, func(e *game.Enemy) bool { return !wanted(e) })
		return len(enemies) > 0
	}
	if o.enemyID != 0 && !keep(func(e *game.Enemy) bool { return e.ID == o.enemyID }) {
		return nil, fmt.Errorf("-enemy-id: no monster has the id %d; see -list-enemies", o.enemyID)
	}
	if o.enemyType != "" && !keep(func(e *game.Enemy) bool { return e.Type == o.enemyType }) {
		return nil, fmt.Errorf("-enemy-type: no monster has the type %q; see -list-enemies", o.enemyType)
	}
	first := enemies[0]
	switch {
	case o.archetype == "" || keep(func(e *game.Enemy) bool { return e.Archetype == o.archetype }):
		return enemies, nil
	case o.enemyID != 0 || o.enemyType != "":
		return nil, fmt.Errorf("-enemy-archetype: %s belongs to %q, not to %q; drop one of the flags", first.Type, first.Archetype, o.archetype)
	default:
		return nil, fmt.Errorf("-enemy-archetype: no monster has the archetype %q; see -list-archetypes", o.archetype)
	}
}

func (s *study) listEnemies() error {
	filter := strings.ToLower(s.filter)
	found := slices.DeleteFunc(s.enemies, func(e *game.Enemy) bool {
		names := e.Name.Wordings()
		return !strings.Contains(strings.ToLower(strings.Join(append(names[:], e.Type, e.Archetype), "\n")), filter)
	})
	if len(found) > s.limit {
		s.note("showing %d of %d; raise -limit or narrow -filter", s.limit, len(found))
	}
	return s.printer.Enemies(found[:min(len(found), s.limit)])
}

func (s *study) listArchetypes() error {
	var names []string
	for _, enemy := range s.enemies {
		if enemy.Archetype != "" {
			names = append(names, enemy.Archetype)
		}
	}
	slices.Sort(names)
	return s.printer.Archetypes(slices.Compact(names))
}
