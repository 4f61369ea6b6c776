package screen

import (
	"html"
	"math"
	"strings"
	"unicode/utf8"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const fallenShown = 5

// A card is cut down until it takes no more than cardLines on a phone, whose lines
// hold about lineWidth characters.
const cardLines, lineWidth = 25, 40

// The parts of a card that give way when it is too long, in the order in which they do.
const (
	wholeCard = iota
	withoutParting
	withoutGreeting
	withoutShownNews
	withoutGoal
	withoutEnding
	withoutQuirkHints
)

// Card is the fight card: the monster, then what has happened lately.
func (v View) Card(sc *game.Scene) chat.Post {
	v = v.Using(sc.Catalogue)
	p := v.cardPage(sc, wholeCard)
	for cut := wholeCard + 1; cut <= withoutQuirkHints && height(p.lines) > cardLines; cut++ {
		p = v.cardPage(sc, cut)
	}
	p.rows(2, v.roadButtons(sc)...)
	tabs := v.tabs(0, chat.ShowBag)
	if sc.Chat.Camp.Founded {
		tabs = append(tabs, button(v.Plain("tab.camp"), chat.ButtonData{Verb: chat.ShowCamp}))
	}
	p.rows(4, tabs...)
	return p.post()
}

// height estimates how many lines a phone needs.
func height(lines []string) (n int) {
	for _, line := range lines {
		n += max(1, (utf8.RuneCountInString(locales.Visible(line))+lineWidth-1)/lineWidth)
	}
	return n
}

func (v View) cardPage(sc *game.Scene, cut int) *page {
	p := new(page)
	c, m := sc.Chat, &sc.Chat.Monster
	p.add(v.monsterLine(&m.Enemy, m.Rank))
	p.add(dotted(
		v.percentBar("card.health", m.Health),
		when(m.Shield >= 0.005, v.Say("card.shield", locales.Decimal("Percent", m.Shield*100, 0))),
	))
	if m.Rank == game.Boss {
		p.add(v.percentBar("card.resolve", 1-m.Resolve.Spent))
	}
	p.add(when(cut < withoutGreeting, v.quote(m.Enemy.Greeting)), v.weakness(sc.Catalogue, &m.Enemy))
	p.add(v.quirks(sc.Catalogue, m.Quirks, cut < withoutQuirkHints)...)
	p.add(v.threats(m), v.effects(sc.Catalogue, m.Effects), v.fallen(m.StillOut(nil, sc.Now)), when(c.Preferences.Paused, v.Say("card.paused")))

	p.gap()
	if e := c.Ending; e != nil && cut < withoutEnding {
		p.add(v.ending(e), when(!e.Line.Empty() && cut < withoutParting, v.Say("card.parting", v.content("Line", e.Line))))
	}
	p.add(v.lately(sc, cut < withoutShownNews)...)
	p.gap()
	p.add(v.roadEvent(sc))

	p.gap()
	p.add(v.omen(sc), v.place(sc))
	if sc.Now < c.Day.Ends && cut < withoutGoal {
		p.add(v.goal(c))
	}
	return p
}

// WithAnnouncement puts an operator's line at the end of a card.
func (v View) WithAnnouncement(card chat.Post, line string) chat.Post {
	p := page{lines: append(strings.Split(card.Text, "\n"), v.Say("card.announcement", locales.Text("Line", line))), keys: card.Keyboard}
	return p.post()
}

// percentBar is a line with a bar and a percentage.
func (v View) percentBar(key string, fraction float64) string {
	return v.Say(key, locales.Markup("Bar", bar(fraction)), percentLeft(fraction))
}

// percentLeft is 0 only when nothing is left, and 100 only when nothing is lost.
func percentLeft(fraction float64) locales.Arg {
	percent := math.Ceil(fraction*100 - 1e-6)
	if fraction > 0 && fraction < 1 {
		percent = min(max(percent, 1), 99)
	}
	return locales.Decimal("Percent", percent, 0)
}

func (v View) fallen(fallen []game.Fallen) string {
	if len(fallen) == 0 {
		return ""
	}
	var names []string
	for _, f := range fallen[:min(len(fallen), fallenShown)] {
		names = append(names, html.EscapeString(v.PersonName(f.Name)))
	}
	more := when(len(fallen) > fallenShown, " "+v.Say("more", locales.Number("More", len(fallen)-fallenShown)))
	return v.Say("card.fallen", locales.Markup("Names", listed(names)+more))
}

func (v View) ending(e *game.Ending) string {
	monster := v.content("Monster", e.Monster)
	switch {
	case e.Rank == game.Boss && e.Won:
		return v.Say("card.boss_won", monster)
	case e.Rank == game.Boss:
		return v.Say("card.boss_lost", monster)
	case e.Won:
		return v.Say("card.victory", monster, locales.Count(e.Turns), v.person(e.Name))
	default:
		return v.Say("card.escape", monster)
	}
}

func (v View) place(sc *game.Scene) string {
	place := v.content("Place", sc.Chat.Monster.Place)
	where := v.Say("card.roaming", place)
	if sc.Catalogue.ActOf(sc.Chat) != nil {
		where = v.Say("card.place", place, locales.Number("Act", sc.Chat.Journey.Act+1))
	}
	return dotted(where, when(sc.Chat.Danger.Level > 0, v.Say("card.danger", locales.Number("Danger", sc.Chat.Danger.Level))))
}
