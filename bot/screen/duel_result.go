package screen

import (
	"math"
	"strings"

	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// toastStory leaves room in a toast's 200 characters for whose move it is.
const toastStory = 120

func (v View) duellists(d *game.Duel) Names {
	return Names{d.Sides[0].User: v.PersonName(d.Sides[0].Name), d.Sides[1].User: v.PersonName(d.Sides[1].Name)}
}

// quickDuel tells a whole duel: each side's strikes in a row of signs, and the winner.
func (v View) quickDuel(d *game.Duel, log game.Log) *Page {
	p := v.page()
	p.add(v.Say("duel.quick_title"))
	for i := range d.Sides {
		side := &d.Sides[i]
		var strikes strings.Builder
		for _, e := range log {
			switch {
			case e.Actor != side.User:
			case e.Kind == game.Dodged:
				strikes.WriteString("💨")
			case e.Crit:
				strikes.WriteString("💥")
			default:
				strikes.WriteString("⚔️")
			}
		}
		p.gap()
		p.add(v.Say("duel.quick_side", v.person(side.Name), locales.Number("Level", side.Level)), rich.Plain(strikes.String()))
		p.put(v.percentBar("card.health", "app.health", side.Health))
	}
	p.gap()
	p.add(v.Say("duel.quick_legend"), v.Say("duel.decided", v.person(d.Sides[d.Mover].Name)))
	return p
}

// DuelToast tells the result of a press in a duel, so that the game can go on while
// the message waits for its edit.
func (v View) DuelToast(d *game.Duel, log game.Log) string {
	mover := v.person(d.Sides[d.Mover].Name)
	end := v.Plain("duel.toast_turn", mover,
		locales.Decimal("First", math.Ceil(100*d.Sides[0].Health), 0), locales.Decimal("Second", math.Ceil(100*d.Sides[1].Health), 0))
	if d.Over() {
		end = v.Plain("duel.decided", mover)
	}
	story := rich.Join("\n", v.Story(log, v.duellists(d))...).String()
	return strings.TrimSpace(locales.Clip(story, toastStory) + "\n" + end)
}
