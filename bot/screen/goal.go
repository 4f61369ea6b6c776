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
