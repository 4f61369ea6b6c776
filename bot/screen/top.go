package screen

import (
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Period is the span that a ranking covers.
type Period int64

// The periods, as buttons carry them.
const (
	ThisWeek Period = iota
	AllTime
)

var periodNames = [...]string{ThisWeek: "week", AllTime: "all"}

// Standing is one line of a ranking.
type Standing struct {
	// Place counts from 1.
	Place int
	Hero  *game.Hero
}

// openTop lists heroes by experience, which no flood can inflate. An ellipsis
// stands for the places that are skipped.
func (v View) openTop(who Visitor, at Place) (*Page, error) {
	p, period := v.page(), when(at.Object > 0, AllTime)
	standings, err := who.Standings(period)
	show := func(other Period) Button {
		return link(v.Plain("top.show_"+periodNames[other]), chat.ShowTop, 0, int64(other)).chosen(other == period)
	}
	p.inApp().bookParts(chat.ButtonData{Verb: chat.ShowTop})
	p.inChat().add(v.Say("top." + periodNames[period]))
	p.card("wide")
	p.put(Row{Layout: "segments", Buttons: []Button{show(ThisWeek), show(AllTime)}})
	previous := 0
	for _, s := range standings {
		p.add(when(s.Place > previous+1, rich.Plain("…")))
		p.put(v.standing(who, s, period))
		previous = s.Place
	}
	p.addAs("emptiness", when(!who.SeesOthers(), v.Say("app.lapsed")), when(who.SeesOthers() && len(standings) == 0, v.Say("top.empty")))
	p.inChat().buttons(1, show(AllTime-period))
	return p, err
}

// medal is one for the first three places, and the number of any other.
func (v View) medal(place int) rich.Text {
	if medals := [...]string{"🥇", "🥈", "🥉"}; place <= len(medals) {
		return rich.Plain(medals[place-1])
	}
	return rich.Plain(strconv.Itoa(place) + when(!v.app, "."))
}

func (v View) standing(who Visitor, s Standing, period Period) Row {
	h, place := s.Hero, v.medal(s.Place)
	xp := locales.Number("XP", [...]int64{ThisWeek: h.WeekXP, AllTime: h.XP}[period])
	stars := starCount(v.catalogue.StarsOf(h))
	if !v.app {
		return Row{Lead: place, Lines: lines(dotted(spaced(v.Say("top.line", v.person(h.Name), locales.Number("Level", h.Level), xp), stars), v.shownTitle(h)))}
	}
	return Row{
		Layout: "standing", Lead: place, Picture: picture.Hero(v.catalogue, v.catalogue.PathOf(h), game.Outfit{}),
		Lines: lines(rich.Plain(v.PersonName(h.Name)).As(rich.Bold), spaced(v.level(h.Level), stars, v.shownTitle(h))),
		Trail: v.Say("app.xp_earned", xp), Own: h.User == who.Hero().User,
	}
}
