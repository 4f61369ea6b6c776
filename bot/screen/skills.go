package screen

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

const (
	skillsPage   = 4
	formulaShown = 160
)

// skillsPageOf returns the page of a hero's skills that holds the given one.
func skillsPageOf(c *game.Catalogue, h *game.Hero, skill *game.Skill) int {
	return max(0, slices.Index(c.SkillsOf(h.Level, &h.Gear), skill)) / skillsPage
}

// openSkills offers one page of a hero's skills for the chat fight. What a skill changes
// comes last, because a phone shows the end of a long message, next to its buttons.
func (v View) openSkills(who Visitor, at Place) (*Page, error) {
	p, sc, h := v.page(), who.Scene(), who.Hero()
	sc.Summon()
	friends, err := who.Friends()
	c, bout, monster := sc.Catalogue, sc.Preview(h), &sc.Chat.Monster
	known := c.SkillsOf(h.Level, &h.Gear)
	shown, _, turns := paginate(v, known, skillsPage, int(at.Object), pagesOf(chat.ShowSkills, h.User))
	p.add(v.Say("skills.title", v.person(h.Name)))
	var use []Button
	for _, skill := range shown {
		p.gap()
		p.add(dotted(v.text(skill.Name).As(rich.Bold), v.cost(skill)), v.text(skill.Description).As(rich.Italic), v.outcome(c, skill, bout))
		p.add(when(skill.Target == game.ToAlly && len(receivers(sc, h, skill, friends)) == 0, v.Say("skills.nobody")))
		use = append(use, castButton(v.Pick(skill.Name), sc, h, skill, 0))
	}
	p.gap()
	p.add(when(len(shown) == 0, v.Say("skills.none")), v.formulas(shown))
	p.gap()
	p.readiness(sc, h, bout)
	if at.ending != nil { // The story is of a monster that has gone, so it does not stand under the next.
		p.gap()
		p.add(at.story...)
		p.add(at.ending)
	}
	p.gap()
	p.add(v.Say("skills.target", v.content("Monster", monster.Enemy.Name)))
	p.put(v.percentBar("card.health", "app.health", monster.Health))
	p.add(v.effects(c, monster.Effects))
	p.gap()
	p.add(when(at.ending == nil, at.story)...)

	for _, skill := range known {
		p.buttons(1, v.friendButtons(sc, h, skill, friends, slices.Contains(shown, skill))...)
	}
	p.buttons(2, use...)
	p.buttons(3, turns...)
	p.tabs(3, h.User, chat.ShowSkills)
	return p, err
}

// skillsAtHand is the live fight's card of all a hero's skills, each beside its buttons.
func (p *Page) skillsAtHand(sc *game.Scene, h *game.Hero, friends []*game.Hero) {
	v, bout, known := p.view, sc.Preview(h), sc.Catalogue.SkillsOf(h.Level, &h.Gear)
	p.section("app.skills")
	p.readiness(sc, h, bout)
	for _, skill := range known {
		use := castButton(spaced(v.text(skill.Name), v.cost(skill)).String(), sc, h, skill, 0)
		use.Main = true
		p.put(Row{Layout: "skill", Lines: lines(v.outcome(sc.Catalogue, skill, bout), v.text(skill.Description)), Buttons: []Button{use}})
		var helps []Button
		for _, r := range first(receivers(sc, h, skill, friends), friendsAtHand) {
			helps = append(helps, v.friendButton(sc, h, skill, r))
		}
		p.buttons(1, helps...)
	}
	p.addAs("emptiness", when(len(known) == 0, v.Say("skills.none")))
}

// readiness shows all that a hero's skills cost.
func (p *Page) readiness(sc *game.Scene, h *game.Hero, bout *game.Bout) {
	p.gauges(sc.Catalogue, &bout.Hero)
	p.addAs("note", p.view.points(&sc.Catalogue.Settings, h), p.view.timeOut(sc, h))
}

// castButton uses a skill on a friend, or with no friend if that is 0.
func castButton(label string, sc *game.Scene, h *game.Hero, skill *game.Skill, friend game.UserID) Button {
	b := cast.at(sc.CastRevision(h), label, h.User, codeOf(skill.ID), friend)
	b.Locked = sc.CanCast(h, skill) != nil || friend == 0 && sc.CanReceive(h, h, skill) != nil
	return b
}

func (v View) points(s *game.Settings, h *game.Hero) rich.Text {
	return dotted(
		v.Say("skills.points", locales.Number("Now", s.PointsOf(h)), locales.Number("Full", s.Points)),
		when(s.PointsOf(h) < s.Points, v.Say("skills.charging", locales.Count(s.HitsPerPoint-h.Charge%s.HitsPerPoint))),
	)
}

// outcome says what a skill would do now.
func (v View) outcome(c *game.Catalogue, skill *game.Skill, bout *game.Bout) rich.Text {
	var forecast rich.Text
	if skill.Formula != nil {
		key := [...]string{game.Damage: "skill.damage", game.Heal: "skill.heal", game.Shield: "skill.shield"}[skill.Action]
		forecast = v.Say(key, v.amount(skill.Forecast(&bout.Hero, &bout.Foe.Fighter)))
	}
	return v.Say("skill.now", locales.Rich("Outcome", listed(forecast, when(skill.Pierce, v.Say("skill.pierce")), v.affliction(c, skill))))
}

// formulas is a folded quotation. Telegram shows its first lines until it is
// tapped, so it begins with words.
func (v View) formulas(skills []*game.Skill) rich.Text {
	all := lines(v.Say("skills.formulas"))
	for _, skill := range skills {
		if skill.Formula != nil {
			all = append(all, rich.Join(": ", v.text(skill.Name), rich.Plain(locales.Clip(skill.Formula.String(), formulaShown)).As(rich.Code)))
		}
	}
	return when(len(all) > 1, rich.Join("\n", all...).As(rich.Folded))
}

func (v View) cost(skill *game.Skill) rich.Text {
	return dotted(
		when(skill.Points > 0, v.Say("skill.points", locales.Number("Points", skill.Points))),
		when(skill.Mana > 0, v.Say("skill.mana", locales.Number("Mana", skill.Mana))),
		when(skill.Health > 0, v.Say("skill.health", locales.Number("Health", skill.Health))),
	)
}

// amount is one number, or a range.
func (v View) amount(low, high int) locales.Arg {
	if high > low {
		return locales.Rich("Amount", v.Say("skill.range", locales.Number("Low", low), locales.Number("High", high)))
	}
	return locales.Number("Amount", low)
}

func (v View) affliction(c *game.Catalogue, skill *game.Skill) rich.Text {
	if skill.Status == "" {
		return nil
	}
	status := v.Say("skill.status", v.status(c, skill.Status), locales.Count(skill.StatusTurns))
	return spaced(status, when(skill.StatusPercent < 100, v.Say("skill.chance", locales.Decimal("Percent", skill.StatusPercent, 0))))
}
