package screen

import (
	"slovoboy/game"
	"slovoboy/locales"
)

const (
	storyLines   = 10
	effectsShown = 4
)

// Names are those of a story's fighters, as plain text. The monster is user 0.
type Names map[game.UserID]string

// Story tells the events of a turn, a line each.
func (v View) Story(log game.Log, names Names) []string {
	var lines []string
	for _, e := range log[:min(len(log), storyLines)] {
		line := v.Say(eventKey(e),
			locales.Text("Actor", names[e.Actor]), locales.Text("Target", names[e.Target]), v.content("Name", e.Name), locales.Count(e.Amount))
		lines = append(lines, line+when(e.Absorbed > 0, " "+v.Say("event.absorbed", locales.Number("Absorbed", e.Absorbed))))
	}
	return lines
}

func eventKey(e game.Event) string {
	switch {
	case e.Crit:
		return "event.crit"
	case e.Kind == game.Hurt && e.Actor == e.Target:
		return "event.suffered"
	}
	return [...]string{
		game.Struck: "event.struck", game.Dodged: "event.dodged", game.Used: "event.used",
		game.Hurt: "event.hurt", game.Healed: "event.healed", game.Shielded: "event.shielded",
		game.Afflicted: "event.afflicted", game.Skipped: "event.skipped", game.Routed: "event.routed",
	}[e.Kind]
}

// effects names the statuses on a fighter.
func (v View) effects(c *game.Catalogue, effects []game.Effect) string {
	var names []string
	for _, effect := range effects[:min(len(effects), effectsShown)] {
		names = append(names, v.Say("effect", v.content("Status", c.StatusName(effect.Status)), locales.Count(effect.Turns)))
	}
	return when(len(names) > 0, "🌀 "+listed(names))
}
