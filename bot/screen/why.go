package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// Why takes a hero's last hit apart, or says why their last message did not hit.
func (v View) Why(sc *game.Scene, h *game.Hero) chat.Post {
	var p page
	s, last := &sc.Catalogue.Settings, &h.Last
	switch {
	case last.Refusal != "":
		p.add(v.Say("why.missed", v.person(h.Name)), v.Say("miss."+string(last.Refusal),
			locales.Number("Swings", s.Swings), locales.Number("Seconds", s.SwingSeconds), locales.Number("Minutes", minutesIn(s.RepeatWindow()))))
	case last.Hit == nil:
		p.add(v.Say("why.nothing", v.person(h.Name)))
	default:
		p.add(v.Say("why.title", v.person(h.Name), v.content("Monster", last.Monster)))
		p.gap()
		p.add(v.terms(last.Hit)...)
		p.gap()
		p.add(
			when(last.Taken > 0, v.Say("why.taken", locales.Number("Damage", last.Taken))),
			when(last.XP > 0 || last.Gold+last.Prize > 0, v.Say("why.earned", locales.Number("XP", last.XP), locales.Number("Gold", last.Gold+last.Prize))),
			when(last.Prize > 0, v.Say("why.prize", locales.Number("Gold", last.Prize))),
			when(s.EarningShare(h.HitsToday(sc.Now)) < 1, v.workday(s, h.HitsToday(sc.Now))),
		)
	}
	return p.post()
}

// terms lists a hit's terms in the order in which they apply.
func (v View) terms(hit *game.Hit) []string {
	term := func(key string, value, neutral float64) string {
		return when(value != neutral, v.Say(key, locales.Decimal("By", value, 2)))
	}
	return []string{
		v.Say("why.weapon", locales.Decimal("By", hit.Weapon, 2)),
		when(hit.Weapon > 0, term("why.speed", hit.Speed, 1)),
		term("why.stat", hit.StatBonus, 0),
		v.Say("why.kind", locales.Decimal("By", hit.KindFactor, 2), locales.Markup("Kind", v.Say("kind."+hit.Kind.String()))),
		term("why.weakness", hit.Weakness, 1),
		term("why.media", 1+hit.MediaPercent/100, 1),
		term("why.slayer", hit.Slayer, 0),
		term("why.boost", hit.Boost, 1),
		term("why.crit", hit.Crit, 1),
		v.Say("why.total", locales.Number("Damage", hit.Damage)),
	}
}
