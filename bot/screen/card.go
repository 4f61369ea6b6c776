package screen

import (
	"unicode/utf8"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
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
)

// Card is the fight card: the monster, then what has happened lately. The link opens
// the Mini App, and the announcement is an operator's line. Either may be empty.
func (v View) Card(sc *game.Scene, appLink, announcement string) *Page {
	v = v.Using(sc.Catalogue)
	p := v.cardPage(sc, wholeCard)
	for cut := wholeCard + 1; cut <= withoutEnding && height(p.lines()) > cardLines; cut++ {
		p = v.cardPage(sc, cut)
	}
	p.add(when(announcement != "", v.Say("card.announcement", locales.Text("Line", announcement))))
	if appLink != "" {
		p.keyboard = append([][]Button{{{Label: v.Plain("card.app"), url: appLink}}}, p.keyboard...)
	}
	p.tabs(4, 0, chat.ShowBag, when(sc.Chat.Camp.Founded, []chat.Verb{chat.ShowCamp})...)
	return p
}

// height estimates how many lines a phone needs.
func height(lines []rich.Text) (n int) {
	for _, line := range lines {
		n += max(1, (utf8.RuneCountInString(line.String())+lineWidth-1)/lineWidth)
	}
	return n
}

func (v View) cardPage(sc *game.Scene, cut int) *Page {
	p, c := v.page(), sc.Chat
	p.add(v.monsterLine(&c.Monster.Enemy, c.Monster.Rank))
	p.monster(sc, cut)
	p.add(v.blowLine(sc.Catalogue, c.Monster.LastBlow()), v.effects(sc.Catalogue, c.Monster.Effects), v.fallen(sc), when(c.Preferences.Paused, v.Say("card.paused")))
	p.parry(&c.Monster)

	p.gap()
	if e := c.Ending; e != nil && cut < withoutEnding {
		p.add(v.ending(e), when(!e.Line.Empty() && cut < withoutParting, v.Say("card.parting", v.content("Line", e.Line))))
	}
	p.add(v.lately(sc, cut < withoutShownNews)...)
	p.road(sc, nil)

	p.gap()
	p.omens(sc)
	p.add(v.place(sc), when(sc.Now < c.Day.Ends && cut < withoutGoal, v.goal(c)))
	return p
}

// monster shows the bars and the traits of the monster being fought.
func (p *Page) monster(sc *game.Scene, cut int) {
	v, m := p.view, &sc.Chat.Monster
	health := v.percentBar("card.health", "app.health", m.Health)
	switch {
	case m.Shield < 0.005:
		p.put(health)
	case v.app:
		p.put(health, v.percentBar("card.shield", "app.shield", m.Shield))
	default:
		p.add(dotted(health.Lines[0], v.Say("card.shield", locales.Decimal("Percent", m.Shield*100, 0))))
	}
	if m.Rank == game.Boss {
		p.put(v.percentBar("card.resolve", "app.resolve", 1-m.Resolve.Spent))
	}
	p.addAs("note", when(cut < withoutGreeting, v.quote(m.Enemy.Greeting)))
	p.addAs("trait", v.traits(sc.Catalogue, &m.Enemy, when(m.Rank == game.Boss, m.Quirks))...)
}

func (v View) fallen(sc *game.Scene) rich.Text {
	var names []rich.Text
	fallen := sc.Chat.Monster.StillOut(nil, sc.Now)
	for _, f := range first(fallen, fallenShown) {
		names = append(names, rich.Plain(v.PersonName(f.Name)))
	}
	return when(names != nil, v.Say("card.fallen", locales.Rich("Names", spaced(listed(names...), v.more(len(fallen)-fallenShown)))))
}

func (v View) ending(e *game.Ending) rich.Text {
	switch {
	case e == nil:
		return nil
	case e.Rank == game.Boss && e.Won:
		return v.Say("card.boss_won", v.content("Monster", e.Monster))
	case e.Rank == game.Boss:
		return v.Say("card.boss_lost", v.content("Monster", e.Monster))
	case e.Won:
		return v.Say("card.victory", v.content("Monster", e.Monster), locales.Count(e.Turns), v.person(e.Name))
	default:
		return v.Say("card.escape", v.content("Monster", e.Monster))
	}
}

func (v View) place(sc *game.Scene) rich.Text {
	j, place := &sc.Chat.Journey, v.content("Place", sc.Chat.Monster.Place)
	act := locales.Number("Act", min(j.Act+1, len(sc.Catalogue.Acts)))
	where := v.Say("card.place", place, act)
	if j.Finished > 0 {
		where = v.Say("card.place_again", place, act, locales.Number("Journey", j.Finished+1))
	}
	return dotted(where, when(sc.Chat.Danger.Level > 0, v.Say("card.danger", locales.Number("Danger", sc.Chat.Danger.Level))))
}
