package screen

import (
	"cmp"
	"fmt"
	"html"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const duelSkillsShown = 8

// Duel is a duel's one message, under the events of its last move.
func (v View) Duel(c *game.Catalogue, d *game.Duel, log game.Log) chat.Post {
	var p page
	challenger, rival := &d.Sides[0], &d.Sides[1]
	mover, other := v.person(d.Sides[d.Mover].Name), locales.Text("Other", v.PersonName(d.Sides[1-d.Mover].Name))
	move := chat.Action{Verb: chat.DuelMove, Object: d.ID, Revision: d.Moves}
	quit := chat.Action{Verb: chat.DuelQuit, Object: d.ID}
	minutes := locales.Count(minutesUntil(game.Time(c.Settings.DuelMoveSeconds), 0))
	switch d.State {
	case game.Offered:
		// The one who is challenged has to notice, so this alone mentions someone.
		mention := fmt.Sprintf(`<a href="tg://user?id=%d">%s</a>`, rival.User, html.EscapeString(v.PersonName(rival.Name)))
		p.add(v.Say("duel.offer", locales.Markup("Rival", mention), locales.Number("RivalLevel", rival.Level),
			v.person(challenger.Name), locales.Number("Level", challenger.Level), minutes))
		p.rows(2, button(v.Plain("duel.accept"), move), button(v.Plain("duel.decline"), quit))
		return p.post()
	case game.Declined:
		return v.Notice("duel.declined", mover, other)
	case game.Unanswered:
		return v.Notice("duel.unanswered", mover, other)
	}

	fighters := [2]*game.Fighter{d.Fighter(c, 0), d.Fighter(c, 1)}
	p.add(v.Say("duel.title"))
	for side, f := range fighters {
		p.gap()
		p.add(v.Say("duel.side", v.person(d.Sides[side].Name), locales.Number("Level", f.Level), locales.Number("Points", f.Points)))
		p.add(v.gauges(c, f)...)
	}
	p.gap()
	p.add(v.Story(log, Names{challenger.User: v.PersonName(challenger.Name), rival.User: v.PersonName(rival.Name)})...)
	p.gap()
	switch d.State {
	case game.Decided:
		p.add(v.Say("duel.decided", mover))
	case game.Yielded:
		p.add(v.Say("duel.yielded", mover, other))
	case game.Forfeited:
		p.add(v.Say("duel.forfeited", mover, other))
	default:
		p.add(v.Say("duel.turn", mover, minutes))
		p.rows(1, button(v.Plain("duel.strike", locales.Decimal("Damage", fighters[d.Mover].Attack(), 0)), move))
		p.rows(1, v.duelSkills(c, d, fighters, move)...)
		p.rows(1, button(v.Plain("duel.yield"), quit))
	}
	return p.post()
}

// duelSkills returns a button for each skill that the mover can afford.
func (v View) duelSkills(c *game.Catalogue, d *game.Duel, fighters [2]*game.Fighter, move chat.Action) []chat.Button {
	var buttons []chat.Button
	mover, side := fighters[d.Mover], &d.Sides[d.Mover]
	for _, skill := range c.SkillsOf(side.Level, &side.Gear) {
		if mover.Afford(skill) == nil && len(buttons) < duelSkillsShown {
			move.Detail = SkillCode(skill)
			outcome := cmp.Or(v.forecast(skill, mover, fighters[1-d.Mover]), v.affliction(c, skill))
			label := dotted(v.escaped(skill.Name), outcome, v.cost(skill))
			buttons = append(buttons, button(html.UnescapeString(label), move))
		}
	}
	return buttons
}
