package screen

import (
	"hash/crc32"
	"html"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const (
	skillsPage   = 4
	formulaShown = 160
	friendsShown = 3
)

// SkillCode names a skill in a button, where its id might not fit. It is never 0.
func SkillCode(skill *game.Skill) int64 { return int64(crc32.ChecksumIEEE([]byte(skill.ID))) + 1 }

// SkillsPage returns the page of a hero's skills that holds the given one.
func SkillsPage(c *game.Catalogue, h *game.Hero, skill *game.Skill) int {
	for i, known := range c.SkillsOf(h.Level, &h.Gear) {
		if known == skill {
			return i / skillsPage
		}
	}
	return 0
}

// Skills offers one page of a hero's skills for the chat fight, under the story
// of the one just used, if any.
func (v View) Skills(sc *game.Scene, h *game.Hero, number int, story []string) chat.Post {
	var p page
	c, bout, owner := sc.Catalogue, sc.Preview(h), chat.UserID(h.User)
	s := &c.Settings
	p.add(v.Say("skills.title", v.person(h.Name)))
	p.add(v.gauges(c, &bout.Hero)...)
	p.add(dotted(
		v.Say("skills.points", locales.Number("Now", s.PointsOf(h)), locales.Number("Full", s.Points)),
		when(s.PointsOf(h) < s.Points, v.Say("skills.charging", locales.Count(s.HitsPerPoint-h.Charge%s.HitsPerPoint))),
	))
	p.gap()
	p.add(v.Say("skills.target", v.content("Monster", sc.Chat.Monster.Enemy.Name)), v.share("card.health", sc.Chat.Monster.Health))
	p.gap()
	p.add(story...)

	var use, raise []chat.Button
	shown, _, turns := leaf(v, c.SkillsOf(h.Level, &h.Gear), skillsPage, number, chat.Action{Verb: chat.ShowSkills, Owner: owner})
	fallen := sc.Chat.Monster.StillOut(nil, sc.Now)
	for _, skill := range shown {
		p.gap()
		p.add(v.skillCard(c, skill, &bout.Hero, &bout.Foe.Fighter)...)
		action := chat.Action{Verb: chat.Cast, Owner: owner, Object: SkillCode(skill), Revision: h.Casts}
		use = append(use, button(when(sc.CanCast(h, skill) != nil, "🔒 ")+v.Pick(skill.Name), action))
		for _, friend := range fallen[:min(len(fallen), friendsShown)] {
			if skill.Target == game.ToAlly && skill.Action == game.Heal && friend.User != h.User {
				action.Detail = int64(friend.User)
				raise = append(raise, button(v.Plain("skills.raise", v.content("Skill", skill.Name), v.person(friend.Name)), action))
			}
		}
	}
	p.add(when(len(shown) == 0, v.Say("skills.none")))
	p.rows(1, raise...)
	p.rows(2, use...)
	p.rows(2, turns...)
	p.rows(3, v.tabs(h.User, chat.ShowSkills)...)
	return p.post()
}

// skillCard shows a skill's cost, description and formula, and what it would do now.
func (v View) skillCard(c *game.Catalogue, skill *game.Skill, hero, enemy *game.Fighter) []string {
	lines := []string{
		dotted("<b>"+v.escaped(skill.Name)+"</b>", v.cost(skill)),
		when(skill.Description.RU != "", "<i>"+v.escaped(skill.Description)+"</i>"),
	}
	if skill.Formula != nil {
		lines = append(lines, "<code>"+html.EscapeString(locales.Clip(skill.Formula.String(), formulaShown))+"</code>")
	}
	outcome := listed([]string{v.forecast(skill, hero, enemy), when(skill.Pierce, v.Say("skill.pierce")), v.affliction(c, skill)})
	return append(lines, v.Say("skill.now", locales.Markup("Outcome", outcome)))
}

func (v View) cost(skill *game.Skill) string {
	return dotted(
		when(skill.Points > 0, v.Say("skill.points", locales.Number("Points", skill.Points))),
		when(skill.Mana > 0, v.Say("skill.mana", locales.Number("Mana", skill.Mana))),
	)
}

func (v View) forecast(skill *game.Skill, hero, enemy *game.Fighter) string {
	if skill.Formula == nil {
		return ""
	}
	low, high := skill.Forecast(hero, enemy)
	amount := v.Say("skill.exact", locales.Number("Low", low))
	if high > low {
		amount = v.Say("skill.range", locales.Number("Low", low), locales.Number("High", high))
	}
	key := [...]string{game.Damage: "skill.damage", game.Heal: "skill.heal", game.Shield: "skill.shield"}[skill.Action]
	return v.Say(key, locales.Markup("Amount", amount))
}

func (v View) affliction(c *game.Catalogue, skill *game.Skill) string {
	if skill.Status == "" {
		return ""
	}
	status := v.Say("skill.status", v.content("Status", c.StatusName(skill.Status)), locales.Count(skill.StatusTurns))
	return status + when(skill.StatusPercent < 100, " "+v.Say("skill.chance", locales.Decimal("Percent", skill.StatusPercent, 0)))
}
