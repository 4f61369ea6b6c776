package screen

import (
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// Period is the span that a ranking covers.
type Period int64

// The periods, as buttons carry them.
const (
	ThisWeek Period = iota
	AllTime
)

// Standing is one line of a ranking.
type Standing struct {
	// Place counts from 1.
	Place int
	Hero  *game.Hero
}

// Top is [View.Ranking] for heroes who hold the first places, in order.
func (v View) Top(heroes []*game.Hero, period Period) chat.Post {
	standings := make([]Standing, len(heroes))
	for i, h := range heroes {
		standings[i] = Standing{i + 1, h}
	}
	return v.Ranking(standings, period)
}

// Ranking lists heroes by experience, which no flood can inflate. An ellipsis
// stands for the places that are skipped.
func (v View) Ranking(standings []Standing, period Period) chat.Post {
	var p page
	names := [...]string{ThisWeek: "week", AllTime: "all"}
	p.add(v.Say("top." + names[period]))
	p.gap()
	previous := 0
	for _, s := range standings {
		p.add(when(s.Place > previous+1, "…"), v.standing(s, period))
		previous = s.Place
	}
	p.add(when(len(standings) == 0, v.Say("top.empty")))
	other := AllTime - period
	p.rows(1, button(v.Plain("top.show_"+names[other]), chat.ButtonData{Verb: chat.ShowTop, Object: int64(other)}))
	return p.post()
}

func (v View) standing(s Standing, period Period) string {
	h, place := s.Hero, strconv.Itoa(s.Place)+"."
	if medals := [...]string{"🥇", "🥈", "🥉"}; s.Place <= len(medals) {
		place = medals[s.Place-1]
	}
	xp := h.XP
	if period == ThisWeek {
		xp = h.WeekXP
	}
	line := v.Say("top.line", v.person(h.Name), locales.Number("Level", h.Level), locales.Number("XP", xp))
	return place + " " + dotted(line, v.shownTitle(h))
}
