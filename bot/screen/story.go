package screen

import (
	"cmp"
	"slices"

	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

const (
	storyLines   = 10
	effectsShown = 4
)

// Names gives the name of each fighter in a story, as plain text. The monster is user 0.
type Names map[game.UserID]string

// Story tells the events of a turn, a line each.
func (v View) Story(log game.Log, names Names) []rich.Text {
	var story []rich.Text
	for _, e := range first(log, storyLines) {
		key := eventKey(e)
		if key == "" {
			continue
		}
		line := v.Say(key, locales.Text("Actor", names[e.Actor]), locales.Text("Target", names[e.Target]),
			locales.Text("Name", v.nameOrPlain(e.Name)), locales.Count(e.Amount))
		story = append(story, spaced(line, when(e.Absorbed > 0, v.Say("event.absorbed", locales.Number("Absorbed", e.Absorbed)))))
	}
	return story
}

// eventKey returns the message for an event, or nothing if it is not worth a line.
func eventKey(e game.Event) string {
	hasAmount := slices.Contains([]game.EventKind{game.Struck, game.Hurt, game.Healed, game.Shielded}, e.Kind)
	switch nothing := hasAmount && e.Amount == 0; {
	case nothing && e.Actor == e.Target:
		return ""
	case nothing && (e.Kind == game.Struck || e.Kind == game.Hurt):
		return "event.harmless"
	case nothing:
		return "event.unchanged"
	case e.Crit:
		return "event.crit"
	case e.Kind == game.Hurt && e.Actor == e.Target:
		return "event.suffered"
	}
	return [...]string{
		game.Struck: "event.struck", game.Dodged: "event.dodged", game.Used: "event.used",
		game.Hurt: "event.hurt", game.Healed: "event.healed", game.Shielded: "event.shielded",
		game.Afflicted: "event.afflicted", game.Skipped: "event.skipped",
	}[e.Kind]
}

// effects names the statuses on a fighter.
func (v View) effects(c *game.Catalogue, effects []game.Effect) rich.Text {
	var names []rich.Text
	for _, effect := range first(effects, effectsShown) {
		names = append(names, v.Say("effect", v.status(c, effect.Status), locales.Count(effect.Turns)))
	}
	return marked("🌀", listed(names...))
}

// status names a status. A fighter may still carry one that content has dropped.
func (v View) status(c *game.Catalogue, id string) locales.Arg {
	return locales.Text("Status", v.nameOrPlain(c.StatusName(id)))
}

// nameOrPlain returns the name, or the plain word for a status if it is empty.
func (v View) nameOrPlain(name game.Text) string {
	return cmp.Or(v.Pick(name), v.Plain("status.dropped"))
}
