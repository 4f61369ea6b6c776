package screen

import (
	"slices"

	"slovoboy/game"
	"slovoboy/game/perk"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Why takes a hero's last hit apart, or says why their last message did not hit.
func (v View) Why(o *game.Owner) *Page {
	p := v.page()
	p.lastHit(o)
	return p
}

func (p *Page) lastHit(o *game.Owner) {
	v, sc, h := p.view, o.Scene, o.Hero
	p.section("app.last_hit")
	s, last := &sc.Catalogue.Settings, &h.Last
	switch {
	case last.Refusal != "":
		p.add(v.Say("why.missed", v.person(h.Name)), v.miss(s, last.Refusal))
	case last.Hit == nil:
		p.add(v.Say("why.nothing", v.person(h.Name)))
	default:
		p.add(v.Say("why.title", v.person(h.Name), v.content("Monster", last.Monster)))
		p.gap()
		p.addAs("term", v.terms(sc.Catalogue, h)...)
		p.gap()
		p.add(
			when(last.Taken > 0, v.Say("why.taken", locales.Number("Damage", last.Taken))),
			when(last.Crushed, v.Say("why.crushed")),
			when(last.XP > 0 || last.Gold+last.Prize > 0, v.Say("why.earned", locales.Number("XP", last.XP), locales.Number("Gold", last.Gold+last.Prize))),
			when(last.Prize > 0, v.Say("why.prize", locales.Number("Gold", last.Prize))),
		)
		p.add(v.payTerms(last.Pay)...)
		p.add(v.firedPerks(sc.Catalogue, h.LastPerks, false)...)
		p.add(when(s.EarningShare(h.HitsToday(sc.Now)) < 1, v.workday(s, h.HitsToday(sc.Now))))
	}
}

// payTerms lists what raised a hit's pay.
func (v View) payTerms(pay game.Pay) []rich.Text {
	term := func(key string, value float64) rich.Text {
		return when(value >= 1.005, v.Say(key, locales.Decimal("By", value, 2)))
	}
	return []rich.Text{term("why.rest", pay.Rest), term("why.catch_up", pay.CatchUp), term("why.danger", pay.Danger)}
}

// firedPerks lists the perks that acted on a hit's damage, or those that did anything else.
func (v View) firedPerks(c *game.Catalogue, all []perk.Fired, onDamage bool) (lines []rich.Text) {
	for _, fired := range all {
		if onDamage != (fired.Effect == perk.Damage || fired.Effect == perk.DamageLess) {
			continue
		}
		name := v.Plain("perk.dropped")
		if p := c.Perk(fired.Perk); p != nil {
			name = v.Pick(p.Name)
		}
		lines = append(lines, v.Say("fired."+fired.Effect.String(), locales.Text("Perk", name), locales.Number("Percent", fired.Percent)))
	}
	return lines
}

// terms lists the terms of a hero's last hit, in the order in which they apply.
func (v View) terms(c *game.Catalogue, h *game.Hero) []rich.Text {
	hit, perks := h.Last.Hit, v.firedPerks(c, h.LastPerks, true)
	term := func(key string, value, neutral float64) rich.Text {
		return when(value != neutral, v.Say(key, locales.Decimal("By", value, 2)))
	}
	return slices.Concat([]rich.Text{
		v.Say("why.weapon", locales.Decimal("By", hit.Weapon, 2)),
		when(hit.Weapon > 0, term("why.speed", hit.Speed, 1)),
		term("why.stat", hit.StatBonus, 0),
		v.Say("why.kind", locales.Decimal("By", hit.KindFactor, 2), locales.Rich("Kind", v.Say("kind."+hit.Kind.String()))),
		term("why.weakness", hit.Weakness, 1),
		term("why.media", 1+hit.MediaPercent/100, 1),
		term("why.slayer", hit.Slayer, 0),
		term("why.stars", hit.Stars, 1),
		term("why.boost", hit.Boost, 1),
		when(len(perks) > 0, v.Say("why.perks", locales.Decimal("By", hit.Perks, 2))),
	}, perks, []rich.Text{
		term("why.crit", hit.Crit, 1),
		term("why.party", hit.Party, 1),
		v.Say("why.total", locales.Number("Damage", hit.Damage)),
	})
}

// miss says why a message did not hit.
func (v View) miss(s *game.Settings, why game.Refusal) rich.Text {
	return v.Say("miss."+string(why),
		locales.Number("Swings", s.Swings), locales.Number("Seconds", s.SwingSeconds), locales.Number("Minutes", minutesIn(s.RepeatWindow())))
}
