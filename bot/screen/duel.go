package screen

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// duelSkillsShown bounds the keyboard under content with very many skills.
const duelSkillsShown = 12

// The Detail of a duel's buttons.
const (
	// OnlyDecline marks a [chat.DuelQuit] button on an offer, which must not yield
	// the duel once it has begun.
	OnlyDecline = 1
	// ConfirmYield is the yes of a [chat.DuelYield] button.
	ConfirmYield = 1
)

// Duel is a duel's one message, with the events of its last move.
func (v View) Duel(c *game.Catalogue, d *game.Duel, log game.Log) chat.Post {
	p := v.duelPage(c, d, log)
	if d.State == game.Running {
		p.buttons(1, button(v.Plain("duel.yield"), chat.ButtonData{Verb: chat.DuelQuit, Object: d.ID}))
	}
	return p.Post()
}

// YieldQuestion is a running duel's message, asking one side whether to yield. It
// keeps the buttons of the move, so that asking cannot hold up the other side.
func (v View) YieldQuestion(c *game.Catalogue, d *game.Duel, user game.UserID) chat.Post {
	asker, other := &d.Sides[0], &d.Sides[1]
	if other.User == user {
		asker, other = other, asker
	}
	p := v.duelPage(c, d, nil)
	p.gap()
	p.add(v.Say("duel.yield_question", v.person(asker.Name), locales.Text("Other", v.PersonName(other.Name))))
	no := chat.ButtonData{Verb: chat.DuelYield, OnlyFor: chat.UserID(user), Object: d.ID, Revision: d.Moves}
	yes := no
	yes.Detail = ConfirmYield
	p.buttons(2, button(v.Plain("duel.yield_no"), no), button(v.Plain("duel.yield_yes"), yes))
	return p.Post()
}

// duelPage is a duel's message without the buttons for yielding.
func (v View) duelPage(c *game.Catalogue, d *game.Duel, log game.Log) *Page {
	p := v.page()
	challenger, rival := &d.Sides[0], &d.Sides[1]
	mover, other := v.person(d.Sides[d.Mover].Name), locales.Text("Other", v.PersonName(d.Sides[1-d.Mover].Name))
	move := chat.ButtonData{Verb: chat.DuelMove, Object: d.ID, Revision: d.Moves}
	minutes := locales.Count(minutesIn(c.Settings.DuelMoveSeconds))
	switch d.State {
	case game.Offered:
		// This is the only post that mentions someone, because the rival has to notice it.
		mention := rich.Text{{Style: rich.Mention, User: int64(rival.User), Inner: rich.Plain(v.PersonName(rival.Name))}}
		p.add(v.Say("duel.offer", locales.Rich("Rival", mention), locales.Number("RivalLevel", rival.Level),
			v.person(challenger.Name), locales.Number("Level", challenger.Level), minutes))
		decline := chat.ButtonData{Verb: chat.DuelQuit, Object: d.ID, Detail: OnlyDecline}
		quick := chat.ButtonData{Verb: chat.DuelQuick, Object: d.ID, Revision: d.Moves}
		p.buttons(2, button(v.Plain("duel.accept"), move), button(v.Plain("duel.decline"), decline), button(v.Plain("duel.quick"), quick))
		return p
	case game.Declined:
		p.add(v.Say("duel.declined", mover, other))
		return p
	case game.Unanswered:
		p.add(v.Say("duel.unanswered", mover, other))
		return p
	}

	if d.Quick {
		return v.quickDuel(d, log)
	}
	fighters := [2]*game.Fighter{d.Fighter(c, 0), d.Fighter(c, 1)}
	p.add(v.Say("duel.title"))
	for side, f := range fighters {
		p.gap()
		p.add(v.Say("duel.side", v.person(d.Sides[side].Name), locales.Number("Level", f.Level), locales.Number("Points", f.Points)))
		p.gauges(c, f)
	}
	p.gap()
	p.add(v.Story(log, v.duellists(d))...)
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
		p.buttons(1, button(v.Plain("duel.strike", locales.Decimal("Damage", c.Settings.PlainStrike(fighters[d.Mover]), 0)), move))
		p.buttons(1, v.duelSkills(c, d, fighters, move)...)
	}
	return p
}

// duelSkills returns a button for each skill that the mover can afford. If there
// are too many, the earliest attacks go first, since later ones replace them.
func (v View) duelSkills(c *game.Catalogue, d *game.Duel, fighters [2]*game.Fighter, move chat.ButtonData) []Button {
	mover, side := fighters[d.Mover], &d.Sides[d.Mover]
	skills := slices.DeleteFunc(c.SkillsOf(side.Level, &side.Gear), func(skill *game.Skill) bool { return mover.Afford(skill) != nil })
	for i := len(skills) - 1; i >= 0 && len(skills) > duelSkillsShown; i-- {
		if skills[i].Target == game.ToEnemy {
			skills = slices.Delete(skills, i, i+1)
		}
	}
	var buttons []Button
	for _, skill := range first(skills, duelSkillsShown) {
		move.Detail = int64(codeOf(skill.ID))
		label := dotted(v.text(skill.Name), v.briefOutcome(c, skill, mover, fighters[1-d.Mover]), v.cost(skill))
		buttons = append(buttons, button(label.String(), move))
	}
	return buttons
}

// briefOutcome says all that a skill would do, in words few enough for a button.
func (v View) briefOutcome(c *game.Catalogue, skill *game.Skill, mover, rival *game.Fighter) rich.Text {
	var parts []rich.Text
	if skill.Formula != nil {
		low, high := skill.Forecast(mover, rival)
		if missing := int(mover.MaxHealth) - mover.HealthLeft(); skill.Action == game.Heal && skill.Target != game.ToEnemy {
			low, high = min(low, missing), min(high, missing)
		}
		key := [...]string{game.Damage: "brief.damage", game.Heal: "brief.heal", game.Shield: "brief.shield"}[skill.Action]
		if high == 0 && skill.Action == game.Heal {
			key = "brief.healthy"
		}
		parts = append(parts, v.Say(key, v.amount(low, high)), when(skill.Pierce, v.Say("skill.pierce")))
	}
	if skill.Status != "" {
		parts = append(parts, v.Say("brief.status", v.status(c, skill.Status)),
			when(skill.StatusPercent < 100, v.Say("brief.chance", locales.Decimal("Percent", skill.StatusPercent, 0))))
	}
	return spaced(parts...)
}
