package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

func (v View) goal(c *game.Chat) string {
	if c.Goal.Met {
		return v.Say("goal.met")
	}
	key := [...]string{game.HitsGoal: "hits", game.KindGoal: c.Goal.Kind.String(), game.VictoriesGoal: "victories"}[c.Goal.Of]
	what := v.Say("amount."+key, locales.Count(c.Goal.Target))
	if c.Progress() == 0 {
		return v.Say("goal.new", locales.Markup("What", what))
	}
	return v.Say("goal.open", locales.Markup("What", what), locales.Number("Left", max(1, c.Goal.Target-c.Progress())))
}

// Digest sums up yesterday, and names today's goal.
func (v View) Digest(c *game.Chat, d *game.Digest) chat.Post {
	amount := func(key string, n int) string { return when(n > 0, v.Say("amount."+key, locales.Count(n))) }
	var kinds []string
	for kind := game.KindText + 1; kind < game.KindCount; kind++ {
		kinds = append(kinds, amount(kind.String(), d.Kinds[kind]))
	}
	totals := listed([]string{amount("hits", d.Hits()), amount("victories", d.Victories), amount("levels", d.Levels), amount("drops", d.Drops)})
	var p page
	p.add(
		v.Say("digest.title", locales.Markup("Totals", totals)),
		when(listed(kinds) != "", v.Say("digest.kinds", locales.Markup("Kinds", listed(kinds)))),
		when(d.Star != 0, v.Say("digest.star", v.person(d.StarName), locales.Count(d.StarHits))),
		when(d.GoalMet, v.Say("digest.goal")),
	)
	p.gap()
	p.add(v.goal(c))
	return p.post()
}
