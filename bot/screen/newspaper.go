package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/locales"
)

// Newspaper is Monday's post. An award whose winner names lacks is left out.
func (v View) Newspaper(sc *game.Scene, paper *chronicle.Newspaper, names Names) chat.Post {
	return v.Using(sc.Catalogue).newspaperPage(sc, paper, names).post()
}

func (v View) newspaperPage(sc *game.Scene, paper *chronicle.Newspaper, names Names) *page {
	p, c, week := new(page), sc.Catalogue, &paper.Week
	p.add(v.Say("paper.title", v.content("Company", sc.Chat.Company), locales.Number("Issue", paper.Issue)))
	p.gap()
	for i := range paper.Story {
		line := v.entry(c, &paper.Story[i], names)
		if i == 0 {
			line = "<b>" + line + "</b>"
		}
		p.add(line)
	}
	p.gap()
	totals := listed([]string{v.Say("amount.hits", locales.Count(week.Hits)), v.Say("amount.victories", locales.Count(week.Victories))})
	p.add(v.Say("paper.week", locales.Markup("Totals", totals)) + v.weekTrend(paper))
	p.add(when(paper.Danger != week.Danger, v.Say("paper.danger", locales.Number("From", week.Danger), locales.Number("To", paper.Danger))))
	var awards []string
	for _, given := range paper.Awards {
		if row, name := c.Award(given.Key), names[game.UserID(given.User)]; row != nil && name != "" {
			awards = append(awards, v.Say("paper.award", v.content("Award", row.Name), locales.Text("Name", name),
				v.content("What", row.What), locales.Number("Count", given.Count))+
				when(given.Usual > 0, " "+v.Say("paper.usual", locales.Number("Usual", given.Usual))))
		}
	}
	p.gap()
	p.add(when(len(awards) > 0, v.Say("paper.awards")))
	p.add(awards...)
	return p
}

// weekTrend remarks on a week that was much louder or quieter than the one before.
func (v View) weekTrend(paper *chronicle.Newspaper) string {
	const much = 1.3
	switch now, before := float64(paper.Week.Hits), float64(paper.HitsBefore); {
	case paper.Issue > 2 && now > much*before: // The first issue is of a part of a week.
		return " " + v.Say("paper.louder")
	case now*much < before:
		return " " + v.Say("paper.quieter")
	default:
		return ""
	}
}
