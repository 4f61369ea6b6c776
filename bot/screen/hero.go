package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

const changesShown = 4

// Hero shows a hero, with what is new.
func (v View) Hero(o *game.Owner, changes game.Changes) *Page {
	p, c, h := v.page(), o.Catalogue, o.Hero
	s, fighter, path, news := &c.Settings, &o.Preview(h).Hero, c.PathOf(h), v.changes(changes)
	stars := c.StarsOf(h)
	var worn []Row
	for slot := range game.SlotCount {
		worn = append(worn, v.slotRow(o, slot))
	}
	p.card("sheet")
	p.inApp().put(Row{Layout: "pedestal", Picture: picture.Hero(c, path, o.Inventory.Worn), Rows: worn})
	level, title := locales.Number("Level", h.Level), v.Using(c).shownTitle(h)
	p.addAs("name", either(v, dotted(v.Say("hero.title", v.person(h.Name), level), starCount(stars), title), rich.Plain(v.PersonName(h.Name)).As(rich.Bold)))
	p.inChat().add(rich.Join("\n", news...).As(rich.Quote))
	calling := when(path.Called && c.Calling(path.Calling) != nil, v.Say("hero.calling", v.callingName(c, path.Calling)))
	p.addAs("note", either(v, calling, dotted(v.level(h.Level), starCount(stars), calling, title)))
	p.gap()
	p.put(v.experience(c, h))
	p.addAs("note", when(h.Level == game.MaxLevel, v.starsWorth(s, stars)))
	p.inChat().gauges(c, fighter)
	p.inChat().add(v.timeOut(o.Scene, h), v.Say("hero.gold", locales.Number("Gold", h.Gold)))
	p.addAs("note", when(o.PrizeDue(h) > 0, v.Say("hero.prize", locales.Number("Gold", o.PrizeDue(h)))))
	if v.app && news != nil { // The chat marks it as seen by showing it.
		p.card("news")
		p.add(news...)
		p.buttons(1, markSeen.button(v.Plain("app.seen"), o, 0, 0))
	}

	p.section("app.stats")
	text := o.ForecastText(h)
	p.add(v.Say("hero.combat", locales.Decimal("Damage", text.Damage, 0),
		locales.Decimal("Crit", text.CritPercent, 0), locales.Decimal("Dodge", s.DodgePercentOf(fighter), 0)))
	p.addAs("note", v.Say("hero.usual_hit", locales.Decimal("Damage", o.UsualHit(h), 0)))
	var stats []rich.Text
	for stat := range game.StatCount {
		stats = append(stats, v.Say("stat."+stat.String(), locales.Decimal("Value", fighter.Stat(stat), 0)))
	}
	p.put(Row{Layout: "chips", Lines: either(v, lines(dotted(stats[:2]...), dotted(stats[2:4]...), dotted(stats[4:]...)), stats)})
	p.gap()
	p.inChat().put(worn...)
	p.gap()
	p.addAs("note", v.workday(s, h.HitsToday(o.Now)), v.rest(o.Scene, h),
		when(h.DuelsWon+h.DuelsLost > 0, v.Say("hero.duels", locales.Number("Won", h.DuelsWon), locales.Number("Lost", h.DuelsLost))))
	if next, ok := s.NextTitle(h); ok && h.Deeds[next] > 0 {
		p.addAs("note", v.wayToTitle("hero.next_title", o, next))
	}
	p.inApp().lastHit(o)
	p.inApp().offerToSitOut(o)

	p.inChat().buttons(2, append(
		when(path.Called, []Button{link(v.Plain("hero.path"), chat.ShowPath, h.User, 0)}),
		when(len(h.Titles) > 0, []Button{link(v.Plain("hero.titles"), chat.ShowTitles, h.User, 0)})...)...)
	p.tabs(3, h.User, chat.ShowHero)
	return p
}

func (v View) level(level int) rich.Text {
	return v.Say("app.level_number", locales.Number("Level", level))
}

// timeOut says for how long a fallen hero stays out, and nothing for one who stands.
func (v View) timeOut(sc *game.Scene, h *game.Hero) rich.Text {
	if !sc.IsOut(h) {
		return nil
	}
	return v.Say("hero.out", locales.Count(minutesIn(game.Seconds(h.Share.OutUntil-sc.Now))))
}

// minutesIn rounds up, so that a wait is never shown as none.
func minutesIn(span game.Seconds) int { return int(span+59) / 60 }

// shownTitle is the title that a hero wears.
func (v View) shownTitle(h *game.Hero) rich.Text {
	title, worn := v.catalogue.TitleOf(h)
	if !worn {
		return nil
	}
	return v.Say("hero.titled", v.title(title))
}

// rest tells of the hits of higher pay that a hero has saved up.
func (v View) rest(sc *game.Scene, h *game.Hero) rich.Text {
	hits := sc.RestedHits(h)
	return when(hits > 0, v.Say("hero.rest", locales.Number("Hits", hits), locales.Decimal("Times", sc.Catalogue.Settings.RestMultiplier, 1)))
}

// changes tells what has happened since the player last looked, under a heading, if anything has.
func (v View) changes(changes game.Changes) []rich.Text {
	all := []rich.Text{when(changes.Levels > 0, v.Say("new.levels", locales.Count(changes.Levels)))}
	all = append(all, when(changes.Stars > 0, v.Say("new.stars", locales.Count(changes.Stars))))
	for _, title := range changes.Titles {
		all = append(all, v.Say("new.title", v.title(title)))
	}
	for _, skill := range first(changes.Skills, changesShown) {
		all = append(all, v.Say("new.skill", v.content("Skill", skill.Name)))
	}
	for _, it := range first(changes.Found, changesShown) {
		all = append(all, v.Say("new.item", locales.Rich("Item", v.item(it))))
	}
	all = lines(append(all, v.more(len(changes.Found)-changesShown), v.sales(changes.Sold))...)
	heading := spaced(v.Say("new.heading"), when(changes.XP > 0, v.Say("new.xp", locales.Number("XP", changes.XP))))
	return when(len(all) > 0 || changes.XP != 0, append(lines(heading), all...))
}

func (v View) workday(s *game.Settings, hits int) rich.Text {
	switch s.EarningShare(hits) {
	case 1:
		return v.Say("workday.fresh", locales.Count(hits), locales.Number("Limit", s.FullHitsPerDay))
	case 0:
		return v.Say("workday.spent", locales.Count(hits))
	default:
		return v.Say("workday.tired", locales.Count(hits), locales.Decimal("Percent", s.TiredShare*100, 0))
	}
}
