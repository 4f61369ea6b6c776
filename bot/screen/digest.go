package screen

import (
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

func (v View) goal(c *game.Chat) rich.Text {
	if c.Goal.Met {
		return v.Say("goal.met")
	}
	key := [...]string{game.HitsGoal: "hits", game.KindGoal: c.Goal.Kind.String(), game.VictoriesGoal: "victories"}[c.Goal.Of]
	what := v.Say("amount."+key, locales.Count(c.Goal.Target))
	if c.Progress() == 0 {
		return v.Say("goal.new", locales.Rich("What", what))
	}
	return v.Say("goal.open", locales.Rich("What", what), locales.Number("Left", max(1, c.Goal.Target-c.Progress())))
}

// Digest sums up yesterday, and names today's goal.
func (v View) Digest(c *game.Chat, d *game.Digest) *Page {
	amount := func(key string, n int) rich.Text { return when(n > 0, v.Say("amount."+key, locales.Count(n))) }
	var kinds []rich.Text
	for kind := game.KindText + 1; kind < game.KindCount; kind++ {
		kinds = append(kinds, amount(kind.String(), d.Kinds[kind]))
	}
	totals := listed(amount("hits", d.Hits()), amount("victories", d.Victories), amount("levels", d.Levels), amount("drops", d.Drops))
	p := v.page()
	p.add(
		v.Say("digest.title", locales.Rich("Totals", totals)),
		when(listed(kinds...) != nil, v.Say("digest.kinds", locales.Rich("Kinds", listed(kinds...)))),
		when(d.Star != 0, v.Say("digest.star", v.person(d.StarName), locales.Count(d.StarHits))),
		when(d.GoalMet, v.Say("digest.goal")),
	)
	p.gap()
	p.add(v.goal(c))
	return p
}
