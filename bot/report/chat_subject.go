package report

import (
	"slovoboy/game"
	"slovoboy/locales/rich"
)

// Subject is the monsters that an operator asked about.
type Subject struct {
	// Words name them in a command, and are empty for all monsters.
	Words   string
	Enemies []*game.Enemy
	// Archetype is empty unless the words are one. Namesake is then the monster
	// that has those words for its slug, if there is one.
	Archetype string
	Namesake  *game.Enemy
}

// heading is a title, and what it is about.
func (c Chat) heading(title string, s Subject) rich.Text {
	switch {
	case s.Namesake != nil && len(s.Enemies) > 1:
		return rich.Join("\n", c.Say(title), c.Say("balance.archetype", keyword("Archetype", s.Archetype)),
			c.Say("balance.namesake", keyword("Slug", s.Namesake.Type)))
	case len(s.Enemies) == 1:
		return rich.Join("\n", c.Say(title), c.Say("balance.subject", c.monster(s.Enemies[0])))
	case s.Archetype != "":
		return rich.Join("\n", c.Say(title), c.Say("balance.archetype", keyword("Archetype", s.Archetype)))
	default:
		return c.Say(title)
	}
}

// Usage is the answer to arguments that name no monster. It suggests similar names.
func (c Chat) Usage(unknown, nearest string) rich.Text {
	return c.Say("balance.usage", short("Unknown", unknown), keyword("Nearest", nearest))
}
