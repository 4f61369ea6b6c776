package screen

import (
	"cmp"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

var (
	hoursIcons  = [game.HoursCount]string{"🌅", "☀️", "🛋", "🌙", "🕰"}
	kindIcons   = [game.KindCount]string{"✍️", "🔗", "🐸", "📸", "🎙"}
	mannerIcons = [game.MannerCount]string{"📢", "💬", "🗣"}
)

func (v View) shadeName(c *game.Catalogue, name game.ShadeName) string {
	return cmp.Or(v.ShadeName(c.WordsOf(name)), v.Plain("shade.nameless"))
}

func (v View) shade(c *game.Catalogue, name game.ShadeName) locales.Arg {
	return locales.Text("Shade", v.shadeName(c, name))
}

func (v View) company(name game.Text) locales.Arg {
	return locales.Text("Company", cmp.Or(v.Pick(name), v.Plain("league.nameless")))
}

func (v View) shadeOf(company game.Text) rich.Text { return v.Say("shade.of", v.company(company)) }

func (v View) openShade(who Visitor, _ Place) (*Page, error) {
	p, sc := v.page(), who.Scene()
	link, private, err := who.ShadeLink()
	c, own, shade := sc.Catalogue, &sc.Chat.Shade, sc.Catalogue.Shade(sc.Chat)
	switch days := sc.DaysToShade(); {
	case private:
		p.addAs("emptiness", v.Say("shade.private"))
	case shade == nil && days > 0:
		p.addAs("emptiness", v.Say("shade.soon", locales.Count(days)))
	case shade == nil:
		p.addAs("emptiness", v.Say("shade.nearly"))
	default:
		p.portrait(c, shade, v.Say("shade.title", v.shade(c, shade.Name)), v.shadeOf(shade.Company).As(rich.Italic))
		p.habits(c, shade, v.evidence(&own.Sat, shade.Habits))
		p.card("")
		p.add(when(own.Abroad.Won+own.Abroad.Lost > 0, v.Say("shade.score", locales.Number("Won", own.Abroad.Won), locales.Number("Lost", own.Abroad.Lost))))
		p.addAs("note", when(link != "", v.Say("shade.about")), when(sc.Chat.Preferences.LeftLeague, v.Say("shade.stays")))
		p.sendShade(link)
	}
	return p, err
}

func (p *Page) sendShade(link string) {
	p.buttons(1, when(link != "", []Button{{Label: p.view.Plain("shade.send"), Main: true, url: link}})...)
}

// portrait starts a page with a shade's picture and a caption.
func (p *Page) portrait(c *game.Catalogue, s *game.Shade, caption ...rich.Text) {
	p.picture = &chat.Picture{Shade: picture.Likeness(c, s)}
	p.card("wide")
	p.put(Row{Layout: "lair", Picture: picture.ShadeAtHome(c, s), Lines: caption})
}

// evidence is the figures behind each word of a name. They never leave the shade's own chat.
func (v View) evidence(l *game.Likeness, h game.Habits) [3]rich.Text {
	percent := func(count int) locales.Arg { return locales.Decimal("Percent", 100*l.Share(count), 0) }
	from, to := h.Hours.Span()
	return [3]rich.Text{
		v.Say("shade.hours", percent(l.During(h.Hours)), locales.Number("From", from), locales.Number("To", to)),
		v.Say("shade.kind."+h.Favourite.String(), percent(l.Kinds[h.Favourite])),
		v.Say("shade.replies", percent(l.Replies)),
	}
}

// habits tells what each word of a shade's name stands for, and then how it fights.
func (p *Page) habits(c *game.Catalogue, s *game.Shade, evidence [3]rich.Text) {
	v, words := p.view, c.WordsOf(s.Name)
	icons := [...]string{hoursIcons[s.Hours], kindIcons[s.Favourite], mannerIcons[s.Manner]}
	p.card("")
	for i, word := range []*game.ShadeWord{words.Hours, words.Kind, words.Noun} {
		joke := v.text(cmp.Or(word, new(game.ShadeWord)).Line)
		if all := lines(joke, evidence[i].As(rich.Italic)); len(all) > 0 {
			p.put(Row{Layout: "habit", Lead: rich.Plain(icons[i]), Lines: all})
		}
	}
	p.gap()
	p.addAs("trait", v.traits(c, &game.Enemy{Weakness: &s.Weakness}, words.Quirks())...)
}

// OfferShade adds the chat's own to a newspaper, with the link that sends it.
func (p *Page) OfferShade(sc *game.Scene, link string) {
	if shade := sc.Catalogue.Shade(sc.Chat); shade != nil {
		p.card("")
		p.add(p.view.Say("shade.offer", p.view.shade(sc.Catalogue, shade.Name)))
		p.sendShade(link)
	}
}

// ShadeArrival presents the guest that the chat has just taken.
func (v View) ShadeArrival(sc *game.Scene) *Page {
	p, c, guest := v.page(), sc.Catalogue, sc.Chat.Guests.Present
	p.portrait(c, &guest.Shade, v.Say("shade.arrives", v.shade(c, guest.Name)), v.Say("shade.is", v.company(guest.Company)))
	p.habits(c, &guest.Shade, [3]rich.Text{})
	p.gap()
	switch {
	case sc.Chat.Preferences.Paused:
		p.add(v.Say("shade.fight_paused"))
	case sc.Chat.ShadeInFight() == nil:
		p.add(v.Say("shade.fight_next"))
	default:
		p.add(v.Say("shade.fight_now"))
	}
	return p
}

// waitingShade tells of a guest whose fight has not begun.
func (v View) waitingShade(sc *game.Scene) rich.Text {
	guest := sc.Chat.Guests.Present
	if guest == nil || sc.Chat.ShadeInFight() != nil {
		return nil
	}
	return v.Say("shade.waits", v.shade(sc.Catalogue, guest.Name))
}

// shadeFight tells how the chat's fight with another's shade ended.
func (v View) shadeFight(c *game.Catalogue, won bool, name string, score *chronicle.Score) rich.Text {
	shade, company := v.shade(c, game.ShadeName(name)), v.company(cmp.Or(score, new(chronicle.Score)).Company)
	if won {
		return v.Say("entry.shade_won", shade, company)
	}
	return v.Say("entry.shade_lost", shade, company)
}

// shadeNews tells how the chat's own shade has done in others.
func (v View) shadeNews(score *chronicle.Score) rich.Text {
	switch {
	case score == nil:
		return nil
	case score.Fights() > 1:
		return v.Say("entry.shade_tour", locales.Number("Won", score.Won), locales.Number("Lost", score.Lost), v.company(score.Company))
	case score.Won > 0:
		return v.Say("entry.shade_beat", v.company(score.Company))
	default:
		return v.Say("entry.shade_beaten", v.company(score.Company))
	}
}
