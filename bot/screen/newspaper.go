package screen

import (
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Newspaper is Monday's post. An award whose winner names lacks is left out.
func (v View) Newspaper(sc *game.Scene, paper *chronicle.Newspaper, names Names) *Page {
	p := v.Using(sc.Catalogue).page()
	p.newspaper(sc, paper, names)
	p.announceBoss(sc)
	return p
}

func (p *Page) newspaper(sc *game.Scene, paper *chronicle.Newspaper, names Names) {
	v, c, week := p.view, sc.Catalogue, &paper.Week
	p.card("paper")
	p.add(v.Say("paper.title", v.content("Company", sc.Chat.Company), locales.Number("Issue", paper.Issue)))
	p.gap()
	for i := range paper.Story {
		line := v.entry(c, &paper.Story[i], names)
		if i == 0 {
			line = line.As(rich.Bold)
		}
		p.add(line)
	}
	p.gap()
	totals := listed(v.Say("amount.hits", locales.Count(week.Hits)), v.Say("amount.victories", locales.Count(week.Victories)))
	p.add(spaced(v.Say("paper.week", locales.Rich("Totals", totals)), v.weekTrend(paper)))
	p.add(when(paper.Danger != week.Danger, v.Say("paper.danger", locales.Number("From", week.Danger), locales.Number("To", paper.Danger))))
	var awards []rich.Text
	for _, given := range paper.Awards {
		if row, name := c.Award(given.Key), names[game.UserID(given.User)]; row != nil && name != "" {
			awards = append(awards, spaced(v.Say("paper.award", v.content("Award", row.Name), locales.Text("Name", name),
				v.content("What", row.What), locales.Number("Count", given.Count)),
				when(given.Usual > 0, v.Say("paper.usual", locales.Number("Usual", given.Usual)))))
		}
	}
	p.gap()
	p.add(when(len(awards) > 0, v.Say("paper.awards")))
	p.add(awards...)
}

// weekTrend remarks on a week that was much louder or quieter than the one before.
func (v View) weekTrend(paper *chronicle.Newspaper) rich.Text {
	const much = 1.3
	switch now, before := float64(paper.Week.Hits), float64(paper.HitsBefore); {
	case paper.Issue > 2 && now > much*before: // The first issue is of a part of a week.
		return v.Say("paper.louder")
	case now*much < before:
		return v.Say("paper.quieter")
	default:
		return nil
	}
}
