package screen

import (
	"html"
	"slices"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const (
	skillsPage   = 4
	formulaShown = 160
)

// SkillCode names a skill in a button, where its id might not fit. It is never 0.
func SkillCode(skill *game.Skill) int64 { return KeyCode(skill.ID) }

// SkillsPage returns the page of a hero's skills that holds the given one.
func SkillsPage(c *game.Catalogue, h *game.Hero, skill *game.Skill) int {
	for i, known := range c.SkillsOf(h.Level, &h.Gear) {
		if known == skill {
			return i / skillsPage
		}
	}
	return 0
}

// SkillsState is what the skills screen shows besides the hero.
type SkillsState struct {
	Page int
	// Friends are the other heroes who may be in the fight.
	Friends []*game.Hero
	// Story tells what the skill just used has done.
	Story []string
}

// Skills is [View.SkillsScreen] with the fallen as the only friends.
//
// Deprecated: Use [View.SkillsScreen], which also reaches friends who are standing.
func (v View) Skills(sc *game.Scene, h *game.Hero, number int, story []string) chat.Post {
	state, m := SkillsState{Page: number, Story: story}, &sc.Chat.Monster
	for _, f := range m.StillOut(nil, sc.Now) {
		state.Friends = append(state.Friends, &game.Hero{User: f.User, Name: f.Name, Level: 1, Share: game.Share{Fight: m.Number, OutUntil: f.Until}})
	}
	return v.SkillsScreen(sc, h, state)
}

// SkillsScreen offers one page of a hero's skills for the chat fight. What a
// skill changes comes last, because a phone shows the end of a long message,
// next to its buttons.
func (v View) SkillsScreen(sc *game.Scene, h *game.Hero, state SkillsState) chat.Post {
	var p page
	c, bout, monster := sc.Catalogue, sc.Preview(h), &sc.Chat.Monster
	known := c.SkillsOf(h.Level, &h.Gear)
	shown, _, turns := paginate(v, known, skillsPage, state.Page, pagesOf(chat.ShowSkills, h.User))
	p.add(v.Say("skills.title", v.person(h.Name)))
	var use []chat.Button
	for _, skill := range shown {
		p.gap()
		p.add(v.skillCard(c, skill, &bout.Hero, &bout.Foe.Fighter)...)
		p.add(when(skill.Target == game.ToAlly && len(receivers(sc, h, skill, state.Friends)) == 0, v.Say("skills.nobody")))
		locked := sc.CanCast(h, skill) != nil || sc.CanReceive(h, h, skill) != nil
		use = append(use, button(when(locked, "🔒 ")+v.Pick(skill.Name), castAction(sc, h, skill, 0)))
	}
	p.gap()
	p.add(when(len(shown) == 0, v.Say("skills.none")), v.formulas(shown))

	p.gap()
	p.add(v.gauges(c, &bout.Hero)...)
	p.add(v.points(&c.Settings, h), when(sc.IsOut(h), v.timeOut(sc, h)))
	if monster.Number != 0 {
		p.gap()
		p.add(v.Say("skills.target", v.content("Monster", monster.Enemy.Name)), v.percentBar("card.health", monster.Health), v.effects(c, monster.Effects))
	}
	p.gap()
	p.add(state.Story...)

	for _, skill := range known {
		p.rows(1, v.friendButtons(sc, h, skill, state.Friends, slices.Contains(shown, skill))...)
	}
	p.rows(2, use...)
	p.rows(2, turns...)
	p.rows(3, v.tabs(h.User, chat.ShowSkills)...)
	return p.post()
}

// castAction uses a skill on a friend, or with no friend if that is 0.
func castAction(sc *game.Scene, h *game.Hero, skill *game.Skill, friend game.UserID) chat.ButtonData {
	return chat.ButtonData{
		Verb: chat.Cast, OnlyFor: chat.UserID(h.User), Object: SkillCode(skill), Revision: sc.CastRevision(h), Detail: int64(friend),
	}
}

func (v View) points(s *game.Settings, h *game.Hero) string {
	return dotted(
		v.Say("skills.points", locales.Number("Now", s.PointsOf(h)), locales.Number("Full", s.Points)),
		when(s.PointsOf(h) < s.Points, v.Say("skills.charging", locales.Count(s.HitsPerPoint-h.Charge%s.HitsPerPoint))),
	)
}

// skillCard shows a skill's cost and description, and what it would do now.
func (v View) skillCard(c *game.Catalogue, skill *game.Skill, hero, enemy *game.Fighter) []string {
	var forecast string
	if skill.Formula != nil {
		key := [...]string{game.Damage: "skill.damage", game.Heal: "skill.heal", game.Shield: "skill.shield"}[skill.Action]
		forecast = v.Say(key, v.amount(skill.Forecast(hero, enemy)))
	}
	outcome := listed([]string{forecast, when(skill.Pierce, v.Say("skill.pierce")), v.affliction(c, skill)})
	return []string{
		dotted("<b>"+v.escaped(skill.Name)+"</b>", v.cost(skill)),
		when(!skill.Description.Empty(), "<i>"+v.escaped(skill.Description)+"</i>"),
		v.Say("skill.now", locales.Markup("Outcome", outcome)),
	}
}

// formulas is a folded quotation. Telegram shows its first lines until it is
// tapped, so it begins with words.
func (v View) formulas(skills []*game.Skill) string {
	var lines []string
	for _, skill := range skills {
		if skill.Formula != nil {
			formula := html.EscapeString(locales.Clip(skill.Formula.String(), formulaShown))
			lines = append(lines, v.escaped(skill.Name)+": <code>"+formula+"</code>")
		}
	}
	return when(len(lines) > 0, "<blockquote expandable>"+v.Say("skills.formulas")+"\n"+strings.Join(lines, "\n")+"</blockquote>")
}

func (v View) cost(skill *game.Skill) string {
	return dotted(
		when(skill.Points > 0, v.Say("skill.points", locales.Number("Points", skill.Points))),
		when(skill.Mana > 0, v.Say("skill.mana", locales.Number("Mana", skill.Mana))),
		when(skill.Health > 0, v.Say("skill.health", locales.Number("Health", skill.Health))),
	)
}

// amount is one number, or a range.
func (v View) amount(low, high int) locales.Arg {
	if high > low {
		return locales.Markup("Amount", v.Say("skill.range", locales.Number("Low", low), locales.Number("High", high)))
	}
	return locales.Number("Amount", low)
}

func (v View) affliction(c *game.Catalogue, skill *game.Skill) string {
	if skill.Status == "" {
		return ""
	}
	status := v.Say("skill.status", v.status(c, skill.Status), locales.Count(skill.StatusTurns))
	return status + when(skill.StatusPercent < 100, " "+v.Say("skill.chance", locales.Decimal("Percent", skill.StatusPercent, 0)))
}

// SkillUsed is the toast for a skill. The record is that of the fight, if it has ended.
func (v View) SkillUsed(skill *game.Skill, ended *game.FightSummary) string {
	if ended != nil && ended.Won {
		return v.Plain("done.cast_won", v.content("Skill", skill.Name))
	}
	return v.Plain("done.cast", v.content("Skill", skill.Name))
}
