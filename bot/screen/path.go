package screen

import (
	"cmp"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// Path shows a hero's calling and talents. With a choice above zero it shows the calling
// of that kind less one, and asks whether to take it.
func (v View) Path(o *game.Owner, choice int64) chat.Post {
	var p page
	c, h, path := o.Catalogue, o.Hero, o.Catalogue.PathOf(o.Hero)
	kind := path.Calling
	if choice > 0 && choice <= int64(game.KindCount) {
		kind = game.Kind(choice - 1)
	}
	own := func(label string, verb chat.Verb, object int64) chat.Button {
		return button(label, chat.ButtonData{Verb: verb, OnlyFor: chat.UserID(h.User), Object: object})
	}
	switch calling := c.Calling(kind); {
	case !path.Called:
		p.add(v.Say("path.not_yet", locales.Number("Level", game.CallingLevel)))
	case calling == nil:
		p.add(v.Say("path.gone"))
	case kind != path.Calling:
		v.callingPage(&p, o, calling, nil)
		p.gap()
		allowed := o.CanChooseCalling(kind) == nil
		p.add(v.callingChange(o, allowed))
		if allowed {
			p.rows(1, inventoryButton(v.Plain("path.take", v.content("Calling", calling.Name)), o, chat.ButtonData{Verb: chat.TakeCalling, Object: int64(kind)}))
		}
	default:
		v.callingPage(&p, o, calling, &path)
		p.gap()
		p.add(when(!path.ChoseCalling, v.Say("path.by_habit")))
	}
	var others []chat.Button
	for i := range c.Callings {
		if other := &c.Callings[i]; path.Called && other.Kind != kind {
			others = append(others, own(when(other.Kind == path.Calling, "✓ ")+v.Pick(other.Name), chat.ShowPath, int64(other.Kind)+1))
		}
	}
	p.rows(4, others...)
	p.rows(1, own(v.Plain("path.back"), chat.ShowHero, 0))
	return p.post()
}

func (v View) callingChange(o *game.Owner, allowed bool) string {
	if allowed {
		return v.Say("path.question", locales.Count(daysIn(o.Catalogue.Settings.CallingChangeSeconds)))
	}
	return v.Say("path.wait", locales.Count(daysIn(game.Seconds(o.Hero.Path.ChangeAt-o.Now))))
}

// daysIn rounds up, like minutesIn.
func daysIn(span game.Seconds) int { return (minutesIn(span) + 24*60 - 1) / (24 * 60) }

// callingPage describes a calling. If it is the hero's, path is set and its talents get buttons.
func (v View) callingPage(p *page, o *game.Owner, calling *game.Calling, path *game.Path) {
	c := o.Catalogue
	p.add(v.Say("path.title", v.content("Calling", calling.Name)), when(!calling.Description.Empty(), "<i>"+v.escaped(calling.Description)+"</i>"))
	p.add(v.perkLine(c.Perk(calling.Perk)))
	for step, choices := range calling.Talents {
		level := game.TalentLevel(step)
		reached := o.Hero.Level >= level
		p.gap()
		p.add(when(len(choices) > 0, when(!reached, "🔒 ")+v.Say("path.step", locales.Number("Level", level))))
		var buttons []chat.Button
		for _, id := range choices {
			talent, held := c.Perk(id), path != nil && reached && path.Talents[step] == id
			p.add(v.Say("path.talent", locales.Markup("Mark", cmp.Or(when(held, "✅"), "▫️")), v.heading("Perk", talent.Name),
				locales.Text("Description", talent.Described(v.Language())), locales.Signed("Worth", c.WorthOf(o.Hero, id).Total(), 0)))
			if path != nil && reached && !held {
				buttons = append(buttons, inventoryButton(v.Plain("path.take_talent", v.content("Perk", talent.Name)), o, chat.ButtonData{Verb: chat.TakeTalent, Object: int64(id)}))
			}
		}
		p.rows(1, buttons...)
	}
}

// Titles lets a player choose which earned title to show.
func (v View) Titles(o *game.Owner) chat.Post {
	var p page
	h := o.Hero
	p.add(v.Say("titles.title", v.person(h.Name)), v.Say("titles.hint"))
	p.gap()
	var buttons []chat.Button
	for title := range game.TitleCount {
		if !slices.Contains(h.Titles, title) {
			p.add(v.Say("titles.locked", v.title(title), locales.Markup("Deed", v.Say("deed."+title.String())),
				locales.Number("Done", h.Deeds[title]), locales.Number("Needed", o.Catalogue.Settings.TitleDeeds[title])))
			continue
		}
		label := when(h.ChosenTitle != nil && *h.ChosenTitle == title, "✓ ") + v.Plain("title."+title.String())
		buttons = append(buttons, inventoryButton(label, o, chat.ButtonData{Verb: chat.TakeTitle, Object: int64(title) + 1}))
	}
	p.rows(2, buttons...)
	p.rows(1, inventoryButton(when(h.ChosenTitle == nil, "✓ ")+v.Plain("titles.by_habit"), o, chat.ButtonData{Verb: chat.TakeTitle}))
	p.rows(1, button(v.Plain("path.back"), chat.ButtonData{Verb: chat.ShowHero, OnlyFor: chat.UserID(h.User)}))
	return p.post()
}
