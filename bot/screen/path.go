package screen

import (
	"cmp"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Path shows a hero's calling and talents. With a choice above zero it shows the calling
// of that kind less one, and asks whether to take it.
func (v View) Path(o *game.Owner, choice int64) *Page {
	p, c, user, path := v.page(), o.Catalogue, o.Hero.User, o.Catalogue.PathOf(o.Hero)
	kind := path.Calling
	if choice > 0 && choice <= int64(game.KindCount) {
		kind = game.Kind(choice - 1)
	}
	switch calling := c.Calling(kind); {
	case !path.Called:
		p.add(v.Say("path.not_yet", locales.Number("Level", game.CallingLevel)))
	case calling == nil:
		p.add(v.Say("path.gone"))
	default:
		p.calling(o, calling)
	}
	var others []Button
	for _, other := range c.Callings {
		if path.Called && other.Kind != kind {
			others = append(others, link(v.Pick(other.Name), chat.ShowPath, user, int64(other.Kind)+1).chosen(other.Kind == path.Calling))
		}
	}
	p.buttons(4, others...)
	p.buttons(1, link(v.Plain("path.back"), chat.ShowHero, user, 0))
	return p
}

// allPaths is the Mini App's one page for every calling, the hero's own first, and for the titles.
func (v View) allPaths(o *game.Owner) *Page {
	p, path := v.page(), o.Catalogue.PathOf(o.Hero)
	p.card("bare")
	p.addAs("note", when(!path.Called, v.Say("path.not_yet", locales.Number("Level", game.CallingLevel))))
	for _, own := range []bool{true, false} {
		for _, calling := range o.Catalogue.Callings {
			if own == (calling.Kind == path.Calling) {
				p.calling(o, &calling)
			}
		}
	}
	p.titles(o)
	return p
}

// calling describes a calling. The hero's own offers its talents, and another offers itself.
func (p *Page) calling(o *game.Owner, calling *game.Calling) {
	v, c, path := p.view, o.Catalogue, o.Catalogue.PathOf(o.Hero)
	own, card := path.Called && path.Calling == calling.Kind, p.card("calling")
	card.Folds, card.Open, card.Chosen = true, own, own
	named := v.content("Calling", calling.Name)
	name := spaced(v.Say("path.title", named), when(own && v.app, v.Say("app.own_calling").As(rich.Badge)))
	p.put(Row{Picture: picture.Hero(c, game.Path{Called: true, Calling: calling.Kind}, game.Outfit{}), Lines: lines(name, v.text(calling.Description).As(rich.Italic))})
	p.add(v.perkLine(c.Perk(calling.Perk)))
	for step := range calling.Talents {
		p.talents(o, calling, step, own)
	}
	p.gap()
	switch {
	case own:
		p.addAs("note", when(!path.ChoseCalling, v.Say("path.by_habit")))
	case !path.Called:
	case o.CanChooseCalling(calling.Kind) != nil:
		p.addAs("note", v.Say("path.wait", locales.Count(daysIn(game.Seconds(o.Hero.Path.ChangeAt-o.Now)))))
	default:
		question := v.Say("path.question", named, locales.Count(daysIn(c.Settings.CallingChangeSeconds)))
		take := takeCalling.button(v.Plain("path.take", named), o, int64(calling.Kind), 0)
		take.Question, take.Main = question.String(), true
		p.inChat().add(question)
		p.buttons(1, take)
	}
}

// daysIn rounds up, like minutesIn.
func daysIn(span game.Seconds) int { return (minutesIn(span) + 24*60 - 1) / (24 * 60) }

// talents shows the choice at one step of a calling.
func (p *Page) talents(o *game.Owner, calling *game.Calling, step int, own bool) {
	v, c, level := p.view, o.Catalogue, game.TalentLevel(step)
	reached, choices := o.Hero.Level >= level, Row{Layout: "talents"}
	for _, id := range calling.Talents[step] {
		talent, worth := c.Perk(id), locales.Signed("Worth", c.WorthOf(o.Hero, id).Total(), 0)
		take := takeTalent.button(v.Plain("path.take_talent", v.content("Perk", talent.Name)), o, int64(id), 0)
		take.Chosen = own && reached && c.PathOf(o.Hero).Talents[step] == id
		line := v.Say("path.talent", locales.Text("Mark", cmp.Or(when(take.Chosen, "✅"), "▫️")), v.heading("Perk", talent.Name),
			locales.Text("Description", talent.Described(v.Language())), worth)
		words := lines(v.text(talent.Name).As(rich.Bold), rich.Plain(talent.Described(v.Language())), when(own, v.Say("app.worth", worth).As(rich.Faint)))
		choices.Rows = append(choices.Rows, Row{Layout: "talent", Lines: either(v, lines(line), words), Tap: when(own && reached, &take)})
		if own && reached && !take.Chosen {
			p.inChat().buttons(1, take)
		}
	}
	if choices.Rows != nil {
		p.gap()
		p.add(marked(when(!reached, "🔒"), v.Say("path.step", locales.Number("Level", level))))
		p.put(choices)
	}
}

// Titles lets a player choose which earned title to show.
func (v View) Titles(o *game.Owner) *Page {
	p := v.page()
	p.add(v.Say("titles.title", v.person(o.Hero.Name)), v.Say("titles.hint"))
	p.titles(o)
	p.buttons(1, link(v.Plain("path.back"), chat.ShowHero, o.Hero.User, 0))
	return p
}

func (p *Page) titles(o *game.Owner) {
	v, h := p.view, o.Hero
	var earned []Button
	var unearned []rich.Text
	for title := range game.TitleCount {
		if slices.Contains(h.Titles, title) {
			earned = append(earned, takeTitle.button(v.Plain("title."+title.String()), o, int64(title)+1, 0).chosen(h.ChosenTitle != nil && *h.ChosenTitle == title))
		} else {
			unearned = append(unearned, v.wayToTitle("titles.locked", o, title))
		}
	}
	p.section("app.titles")
	if p.buttons(2, earned...); earned != nil || !v.app {
		p.buttons(1, takeTitle.button(v.Plain("titles.by_habit"), o, 0, 0).chosen(h.ChosenTitle == nil))
	}
	p.addAs("note", unearned...)
}

// wayToTitle says what a title takes, and how far the hero has come.
func (v View) wayToTitle(key string, o *game.Owner, title game.Title) rich.Text {
	return v.Say(key, v.title(title), locales.Rich("Deed", v.Say("deed."+title.String())),
		locales.Number("Done", o.Hero.Deeds[title]), locales.Number("Needed", o.Catalogue.Settings.TitleDeeds[title]))
}
