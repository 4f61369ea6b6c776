package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/story"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

const fallenShown = 5

// cardLimit is the most characters that a card has, so that it fits a phone.
const cardLimit = 500

// The parts of a card that give way when it is too long, in the order in which they do.
const (
	wholeCard = iota
	withoutPlace
	withoutGoal
	withoutEnding
	withoutOlderNews
	withoutGreeting
	withoutNews
	withoutOmens
	withoutJokes
	withoutAsides
	withoutRoadEnding
)

// Card is the fight card: the monster, then what has happened lately. The link opens
// the Mini App, and the announcement is an operator's line. Either may be empty.
func (v View) Card(sc *game.Scene, script game.CardScript, appLink, announcement string) *Page {
	v = v.Using(sc.Catalogue)
	notice := when(announcement != "", v.Say("card.announcement", locales.Text("Line", announcement)))
	var p *Page
	for cut := wholeCard; cut <= withoutRoadEnding && (p == nil || p.Text().Length() > cardLimit); cut++ {
		p = v.cardPage(sc, script, cut)
		p.add(notice)
	}
	p.limit = cardLimit + notice.Length() // An operator's line is worth a longer card.
	if appLink != "" {
		p.keyboard = append([][]Button{{{Label: v.Plain("card.app"), url: appLink}}}, p.keyboard...)
	}
	p.tabs(4, 0, chat.ShowBag, when(sc.Chat.Camp.Founded, []chat.Verb{chat.ShowCamp})...)
	return p
}

func (v View) cardPage(sc *game.Scene, script game.CardScript, cut int) *Page {
	p, c := v.page(), sc.Chat
	if cut >= withoutJokes {
		script.Welcome, script.Hello = 0, 0
	}
	p.add(v.welcome(sc.Catalogue, &script.Passing))
	p.gap()
	if guest := c.ShadeInFight(); guest != nil {
		p.add(dotted(v.Say("shade.title", v.shade(sc.Catalogue, guest.Name)), v.shadeOf(guest.Company)))
	} else {
		p.add(v.monsterLine(&c.Monster.Enemy, c.Monster.Rank))
	}
	p.monster(sc, when(cut < withoutGreeting, script.Greeting))
	p.add(v.blowLine(sc.Catalogue, c.Monster.LastBlow()), v.effects(sc.Catalogue, c.Monster.Effects), v.fallen(sc), when(c.Preferences.Paused, v.Say("card.paused")))
	p.parry(&c.Monster)

	p.gap()
	toldElsewhere := script.Again || script.Fight != 0 && c.Ending != nil && c.Ending.Rank == game.Boss && c.Speaks()
	if cut < withoutEnding && !toldElsewhere && c.Monster.Rank != game.Boss {
		p.add(v.ending(c.Ending), v.parting(sc.Catalogue, script.Parting))
	}
	p.add(v.lately(sc, cut)...)
	p.add(when(cut < withoutAsides, v.asides(sc.Catalogue, &script.Passing, cut < withoutOlderNews))...)
	p.road(sc, nil)

	p.gap()
	for _, omen := range when(cut < withoutOmens, sc.Omens()) {
		p.add(v.omenLine(sc, omen))
	}
	p.add(when(cut < withoutOmens, v.waitingShade(sc)))
	p.call(sc)
	p.add(when(cut < withoutPlace, v.place(sc)), when(sc.Now < c.Day.Ends && cut < withoutGoal, v.goal(c)))
	return p
}

// monster shows the bars and the traits of the monster being fought.
func (p *Page) monster(sc *game.Scene, greeting story.Tale) {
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
	p.addAs("note", v.speech(sc.Catalogue, greeting))
	p.addAs("trait", v.traits(sc.Catalogue, &m.Enemy, when(m.HasQuirks(), m.Quirks))...)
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

// parting is the last monster's words, if it had any.
func (v View) parting(c *game.Catalogue, tale story.Tale) rich.Text {
	line := v.tale(c, tale, nil)
	return when(line != nil, v.Say("card.parting", locales.Rich("Line", line)))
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
