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
		b := parry.at(m.BlowNumber(), p.view.Plain("blow.parry"), 0, 0, 0)
		b.Main = true
		p.buttons(1, b)
	}
}

// blow is the Mini App's card about the boss's latest blow. Its target gets no button.
func (p *Page) blow(sc *game.Scene, viewer *game.Hero) {
	m := &sc.Chat.Monster
	line := p.view.blowLine(sc.Catalogue, m.LastBlow())
	if line == nil {
		return
	}
	p.card("omen")
	p.addAs("note", p.view.speech(sc.Catalogue, sc.Catalogue.BlowSpeech(m.Enemy.Type, m.LastBlow())))
	if p.add(line); m.LastBlow().Target != viewer.User {
		p.parry(m)
	}
}
