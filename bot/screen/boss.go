package screen

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/story"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// A call's revision is the week whose boss the player saw.
var callBoss = define(Action{Verb: "boss", Route: "call_boss", MembersOnly: true, Shared: true},
	func(m *move, _, _ none) (string, error) {
		came, err := m.player.CallBoss(m.revision)
		if err != nil {
			return "", err
		}
		key := "boss.call_heard"
		if came {
			key = "boss.call_answered"
		}
		return m.Plain(key), m.who.FollowBoss()
	})

func (v View) monsterLine(e *game.Enemy, rank game.Rank) rich.Text {
	name := v.Say("card.monster."+rank.String(), locales.Text("Icon", v.typeIcon(e.MonsterType)), v.content("Monster", e.Name))
	return dotted(name, v.typeName(e.MonsterType))
}

// traits says what a monster fears, and all that each of its quirks does.
func (v View) traits(c *game.Catalogue, e *game.Enemy, quirks []string) (all []rich.Text) {
	if e.Weakness != nil {
		all = append(all, v.Say("weakness."+e.Weakness.String(), locales.Decimal("Times", c.Settings.WeaknessMultiplier, 2)))
	}
	for _, key := range quirks {
		if quirk := c.Quirk(key); quirk != nil {
			all = append(all, spaced(v.Say("quirk.name", v.heading("Quirk", quirk.Name)), v.text(quirk.Description)))
		}
	}
	return all
}

// omenLine tells of a boss that is coming. It is empty for none, and while another is being fought.
func (v View) omenLine(sc *game.Scene, omen *game.Omen) rich.Text {
	if omen == nil || sc.Chat.Monster.Rank == game.Boss {
		return nil
	}
	enemy := sc.Catalogue.Enemy(omen.Enemy)
	monster := v.content("Monster", enemy.Name)
	line := v.Say("card.omen_next", monster)
	if hours := (minutesIn(game.Seconds(omen.At-sc.Now)) + 59) / 60; hours >= 48 {
		line = v.Say("card.omen_days", monster, locales.Count(hours/24))
	} else if hours > 0 {
		line = v.Say("card.omen", monster, locales.Number("Hours", hours))
	}
	return dotted(line, v.typeName(enemy.MonsterType))
}

// omenCards are the Mini App's cards about them.
func (p *Page) omenCards(sc *game.Scene) {
	for _, omen := range sc.Omens() {
		if line := p.view.omenLine(sc, omen); line != nil {
			enemy := sc.Catalogue.Enemy(omen.Enemy)
			p.card("omen")
			p.put(Row{Picture: picture.Monster(enemy), Lines: lines(line.As(rich.Bold))})
			p.addAs("trait", p.view.preparations(sc.Catalogue, enemy, omen.Quirks)...)
			if omen != sc.Chat.Journey.Omen {
				p.call(sc)
			}
		}
	}
}

// call adds the button that calls the week's boss, while it can be called.
func (p *Page) call(sc *game.Scene) {
	c := sc.Chat
	if c.CanCall() != nil {
		return
	}
	key := "boss.call"
	if c.CallsLeft() > 1 {
		key = "boss.call_first"
	} else if c.Boss.Call.Week == c.Day.Week {
		key = "boss.call_second"
	}
	b := callBoss.at(c.Day.Week, p.view.Plain(key), 0, 0, 0)
	b.Question = p.view.Plain("boss.call_question")
	p.buttons(1, b)
}

// announceBoss ends the newspaper with the week's boss, while it is yet to come.
func (p *Page) announceBoss(sc *game.Scene, says story.Tale) {
	v, omen := p.view, sc.WeeksBoss()
	if omen == nil {
		return
	}
	enemy := sc.Catalogue.Enemy(omen.Enemy)
	p.gap()
	p.add(dotted(v.Say("boss.of_the_week", v.content("Monster", enemy.Name)), v.typeName(enemy.MonsterType)))
	p.add(v.speech(sc.Catalogue, says))
	p.add(v.preparations(sc.Catalogue, enemy, omen.Quirks)...)
	if omen.At > sc.Chat.Time {
		p.add(v.Say("boss.comes", locales.Rich("Day", v.Say("boss.day."+omen.At.In(sc.Zone).Weekday().String()))))
	}
	p.call(sc)
	p.picture = portraitOf(sc, enemy)
}

// portraitOf returns a monster's picture, in the scenery of the chat's act.
func portraitOf(sc *game.Scene, e *game.Enemy) *chat.Picture {
	return &chat.Picture{Act: sc.Chat.Journey.Act + 1, Monster: e.Type, Archetype: e.Archetype, MonsterType: e.MonsterType}
}

// preparations are all that a group needs to get ready for a boss.
func (v View) preparations(c *game.Catalogue, e *game.Enemy, quirks []string) []rich.Text {
	advice := v.Say("boss.prepare", locales.Decimal("Times", c.Settings.BossSlayerMultiplier, 1))
	return append(v.traits(c, e, quirks), when(e.MonsterType != "", advice))
}

// bossBrief presents a boss under a headline.
func (v View) bossBrief(headline rich.Text, c *game.Catalogue, e *game.Enemy, quirks []string, says story.Tale) []rich.Text {
	return slices.Concat(lines(headline, v.monsterLine(e, game.Boss), v.speech(c, says)), v.preparations(c, e, quirks))
}
