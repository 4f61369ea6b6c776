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

// Top ranks heroes by experience, which no flood can inflate.
func (v View) Top(heroes []*game.Hero, period Period) chat.Post {
	var p page
	names := [...]string{ThisWeek: "week", AllTime: "all"}
	p.add(v.Say("top." + names[period]))
	p.gap()
	for i, h := range heroes {
		rank, xp := strconv.Itoa(i+1)+".", h.XP
		if medals := [...]string{"🥇", "🥈", "🥉"}; i < len(medals) {
			rank = medals[i]
		}
		if period == ThisWeek {
			xp = h.WeekXP
		}
		line := v.Say("top.line", v.person(h.Name), locales.Number("Level", h.Level), locales.Number("XP", xp))
		p.add(rank + " " + dotted(line, v.latestTitle(h)))
	}
	p.add(when(len(heroes) == 0, v.Say("top.empty")))
	other := AllTime - period
	p.rows(1, button(v.Plain("top.show_"+names[other]), chat.Action{Verb: chat.ShowTop, Object: int64(other)}))
	return p.post()
}
