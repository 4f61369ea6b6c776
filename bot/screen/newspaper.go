package screen

import (
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Newspaper is Monday's post. A story or an award about someone whom names lacks is left out.
func (v View) Newspaper(sc *game.Scene, paper *chronicle.Newspaper, names Names, script *game.Script) *Page {
	p := v.Using(sc.Catalogue).page()
	p.newspaper(sc, paper, names)
	p.passing(sc.Catalogue, &script.Passing)
	p.announceBoss(sc, script.Omen)
	return p
}

func (p *Page) newspaper(sc *game.Scene, paper *chronicle.Newspaper, names Names) {
	v, c, week := p.view, sc.Catalogue, &paper.Week
	p.card("paper")
	p.add(v.Say("paper.title", v.content("Company", sc.Chat.Company), locales.Number("Issue", paper.Issue)))
	for i, tale := range paper.Stories {
		if story := v.tale(c, tale, names); story != nil {
			p.gap()
			p.addAs("headline", when(i == 0, v.tale(c, paper.Headline, names).As(rich.Bold)))
			p.add(story)
		}
	}
	p.gap()
	for _, given := range paper.Awards {
		if row, name := c.Award(given.Key), names[game.UserID(given.User)]; row != nil && name != "" {
			p.add(spaced(v.Say("paper.award", v.content("Award", row.Name), locales.Text("Name", name),
				v.content("What", row.What), locales.Number("Count", given.Count)),
				when(given.Usual > 0, v.Say("paper.usual", locales.Number("Usual", given.Usual)))))
		}
	}
	for i := range paper.Deeds {
		p.add(v.entry(c, &paper.Deeds[i], names))
	}
	totals := listed(v.Say("amount.hits", locales.Count(week.Hits)), v.Say("amount.victories", locales.Count(week.Victories)))
	danger := v.Say("paper.danger", locales.Number("From", week.Danger), locales.Number("To", paper.Danger))
	p.add(dotted(v.Say("paper.week", locales.Rich("Totals", totals)), when(paper.Danger != week.Danger, danger)))
	p.leagueColumn(sc, paper)
}
