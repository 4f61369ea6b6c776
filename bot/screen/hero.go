package screen

import (
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const changesShown = 4

// Hero shows a hero, beginning with what is new.
func (v View) Hero(o *game.Owner, changes game.Changes) chat.Post {
	var p page
	c, h := o.Catalogue, o.Hero
	s, fighter := &c.Settings, &o.Preview(h).Hero
	p.add(dotted(v.Say("hero.title", v.person(h.Name), locales.Number("Level", h.Level)), v.Using(c).shownTitle(h)), v.changes(changes))
	path := c.PathOf(h)
	p.add(when(path.Called && c.Calling(path.Calling) != nil, v.Say("hero.calling", v.callingName(c, path.Calling))))
	p.gap()
	if h.Level < game.MaxLevel {
		floor := min(c.XPFor(h.Level), h.XP)
		p.add(v.gauge("gauge.xp", int(h.XP-floor), int(c.XPFor(h.Level+1)-floor)))
	}
	p.add(v.gauges(c, fighter)...)
	p.add(when(o.IsOut(h), v.timeOut(o.Scene, h)))
	p.add(v.Say("hero.gold", locales.Number("Gold", h.Gold)))
	p.add(when(o.PrizeDue(h) > 0, v.Say("hero.prize", locales.Number("Gold", o.PrizeDue(h)))))

	p.gap()
	p.add(v.combat(c, h, fighter))
	var stats []string
	for stat := range game.StatCount {
		stats = append(stats, v.Say("stat."+stat.String(), locales.Decimal("Value", fighter.Stat(stat), 0)))
	}
	p.add(dotted(stats[:2]...), dotted(stats[2:4]...), dotted(stats[4:]...))

	p.gap()
	for slot, it := range o.Inventory.Worn {
		if it != nil {
			p.add(slotIcons[slot] + " " + v.item(it))
		}
	}

	p.gap()
	p.add(v.workday(s, h.HitsToday(o.Now)), v.rest(o.Scene, h))
	p.add(when(h.DuelsWon+h.DuelsLost > 0, v.Say("hero.duels", locales.Number("Won", h.DuelsWon), locales.Number("Lost", h.DuelsLost))))
	if next, ok := s.NextTitle(h); ok && h.Deeds[next] > 0 {
		p.add(v.Say("hero.next_title", v.title(next), locales.Markup("Deed", v.Say("deed."+next.String())),
			locales.Number("Done", h.Deeds[next]), locales.Number("Needed", s.TitleDeeds[next])))
	}
	var choices []chat.Button
	if path.Called {
		choices = append(choices, button(v.Plain("hero.path"), chat.ButtonData{Verb: chat.ShowPath, OnlyFor: chat.UserID(h.User)}))
	}
	if len(h.Titles) > 0 {
		choices = append(choices, button(v.Plain("hero.titles"), chat.ButtonData{Verb: chat.ShowTitles, OnlyFor: chat.UserID(h.User)}))
	}
	p.rows(2, choices...)
	p.rows(3, v.tabs(h.User, chat.ShowHero)...)
	return p.post()
}

func (v View) combat(c *game.Catalogue, h *game.Hero, f *game.Fighter) string {
	s := &c.Settings
	return v.Say("hero.combat",
		locales.Decimal("Damage", c.Appraise(h.Level, &h.Gear, s.MixOf(h)).Damage, 0),
		locales.Decimal("Crit", s.CritPercentOf(f), 0), locales.Decimal("Dodge", s.DodgePercentOf(f), 0))
}

// timeOut says for how long a fallen hero stays out.
func (v View) timeOut(sc *game.Scene, h *game.Hero) string {
	return v.Say("hero.out", locales.Count(minutesIn(game.Seconds(h.Share.OutUntil-sc.Now))))
}

// minutesIn rounds up, so that a wait is never shown as none.
func minutesIn(span game.Seconds) int { return int(span+59) / 60 }

// shownTitle is the title that a hero wears. A view with no catalogue shows their latest.
func (v View) shownTitle(h *game.Hero) string {
	if len(h.Titles) == 0 {
		return ""
	}
	title, worn := h.Titles[len(h.Titles)-1], true
	if v.catalogue != nil {
		title, worn = v.catalogue.TitleOf(h)
	}
	return when(worn, v.Say("hero.titled", v.title(title)))
}

// rest tells of the hits of higher pay that a hero has saved up.
func (v View) rest(sc *game.Scene, h *game.Hero) string {
	hits := sc.RestedHits(h)
	return when(hits > 0, v.Say("hero.rest", locales.Number("Hits", hits), locales.Decimal("Times", sc.Catalogue.Settings.RestMultiplier, 1)))
}

func (v View) changes(changes game.Changes) string {
	var p page
	p.add(when(changes.Levels > 0, v.Say("new.levels", locales.Count(changes.Levels))))
	for _, title := range changes.Titles {
		p.add(v.Say("new.title", v.title(title)))
	}
	for _, skill := range changes.Skills[:min(len(changes.Skills), changesShown)] {
		p.add(v.Say("new.skill", v.content("Skill", skill.Name)))
	}
	for _, it := range changes.Found[:min(len(changes.Found), changesShown)] {
		p.add(v.Say("new.item", locales.Markup("Item", v.item(it))))
	}
	p.add(when(len(changes.Found) > changesShown, v.Say("more", locales.Number("More", len(changes.Found)-changesShown))))
	p.add(v.sales(changes.Sold))
	if len(p.lines) == 0 && changes.XP == 0 {
		return ""
	}
	heading := v.Say("new.heading") + when(changes.XP > 0, " "+v.Say("new.xp", locales.Number("XP", changes.XP)))
	lines := append([]string{heading}, p.lines...)
	return "<blockquote>" + strings.Join(lines, "\n") + "</blockquote>"
}

// gauges draws a hero's health, mana and shield, and names their statuses.
func (v View) gauges(c *game.Catalogue, f *game.Fighter) []string {
	shield := f.ShieldLeft()
	return []string{
		v.gauge("gauge.health", f.HealthLeft(), int(f.MaxHealth)),
		v.gauge("gauge.mana", f.ManaLeft(), int(f.MaxMana)),
		when(shield > 0 || f.FullShield() > 0, v.gauge("gauge.shield", shield, max(shield, f.FullShield()))),
		v.effects(c, f.Effects),
	}
}

func (v View) workday(s *game.Settings, hits int) string {
	switch s.EarningShare(hits) {
	case 1:
		return v.Say("workday.fresh", locales.Count(hits), locales.Number("Limit", s.FullHitsPerDay))
	case 0:
		return v.Say("workday.spent", locales.Count(hits))
	default:
		return v.Say("workday.tired", locales.Count(hits), locales.Decimal("Percent", s.TiredShare*100, 0))
	}
}
