package screen

import (
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// A parry's revision is the number of the blow that the player saw.
var parry = define(Action{Verb: "parry", Route: "parry", MembersOnly: true, Shared: true},
	func(m *move, _, _ none) (string, error) {
		if err := m.player.Parry(m.revision); err != nil {
			return "", err
		}
		return m.Plain("blow.thanks", regained(&m.player.Owner.Catalogue.Settings)), m.who.FollowBoss()
	})

func regained(s *game.Settings) locales.Arg {
	return locales.Decimal("Resolve", s.ParryPercent, 1)
}

// WindUp is the post of the boss's open blow. It names the target, and mentions nobody.
func (v View) WindUp(sc *game.Scene) *Page {
	p, m := v.page(), &sc.Chat.Monster
	blow := m.OpenBlow()
	p.add(v.Say("blow.wind_up", v.content("Monster", m.Enemy.Name), v.person(blow.Name)))
	p.add(v.speech(sc.Catalogue, sc.Catalogue.BlowSpeech(m.Enemy.Type, blow)))
	p.add(v.Say("blow.stakes", regained(&sc.Catalogue.Settings), locales.Number("Percent", blow.Percent)))
	p.parry(m)
	return p
}

// BlowOutcome is what that post becomes once nobody can parry. The blow is nil if the fight is over.
func (v View) BlowOutcome(c *game.Catalogue, m *game.Monster, blow *game.Blow) *Page {
	p, line := v.page(), v.blowLine(c, blow)
	p.add(line, when(line == nil, v.Say("blow.over")))
	if line != nil {
		p.add(v.speech(c, c.BlowSpeech(m.Enemy.Type, blow)))
	}
	return p
}

// blowLine tells how a blow stands, if a post has shown it.
func (v View) blowLine(c *game.Catalogue, blow *game.Blow) rich.Text {
	switch {
	case blow == nil:
		return nil
	case blow.State == game.Open:
		return v.Say("blow.open", v.person(blow.Name))
	case blow.State == game.Parried:
		return spaced(v.rescue(blow.RescuerName, blow.Name), v.Say("blow.regained", regained(&c.Settings)))
	default:
		return when(blow.Missed(), v.Say("blow.landed", v.person(blow.Name), locales.Number("Percent", blow.Percent)))
	}
}

func (v View) rescue(rescuer, rescued string) rich.Text {
	return v.Say("blow.parried", locales.Text("Rescuer", v.PersonName(rescuer)), v.person(rescued))
}

// parry adds the button for the open blow, if there is one.
func (p *Page) parry(m *game.Monster) {
	if m.OpenBlow() != nil {
		p.buttons(1, p.view.parryButton(m))
	}
}

func (v View) parryButton(m *game.Monster) Button {
	b := parry.at(m.BlowNumber(), v.Plain("blow.parry"), 0, 0, 0)
	b.Main = true
	return b
}

// windUp puts the open blow on the Mini App's stage. Its target gets no button, as only a friend can parry.
func (p *Page) windUp(sc *game.Scene, viewer *game.Hero) {
	v, m := p.view, &sc.Chat.Monster
	blow := m.OpenBlow()
	if blow == nil {
		return
	}
	p.Stage.Blow = m.BlowNumber()
	row := Row{Layout: "windup", Lines: lines(v.Say("app.blow_at_you", locales.Number("Percent", blow.Percent)))}
	if blow.Target != viewer.User {
		row.Lines, row.Buttons = lines(v.Say("app.blow_at_friend", v.person(blow.Name), regained(&sc.Catalogue.Settings))), []Button{v.parryButton(m)}
	}
	p.put(row)
}

// lastBlow is what the boss said with its latest blow, and what came of that once it is open no more.
func (p *Page) lastBlow(sc *game.Scene) {
	v, c, m := p.view, sc.Catalogue, &sc.Chat.Monster
	if line := v.blowLine(c, m.LastBlow()); line != nil {
		p.addAs("note", v.speech(c, c.BlowSpeech(m.Enemy.Type, m.LastBlow())))
		p.addAs("trait", when(m.OpenBlow() == nil, line))
	}
}
