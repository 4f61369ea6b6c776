package screen

import (
	"slices"

	"slovoboy/game"
	"slovoboy/game/league"
	"slovoboy/game/story"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// bossEnd tells how a boss fight ended, why, and what came of it.
func (v View) bossEnd(c *game.Catalogue, e *game.Ending, script *game.Script) []rich.Text {
	monster, danger := v.content("Monster", e.Monster), locales.Number("Danger", e.Danger)
	if !e.Won {
		return slices.Concat(lines(v.Say("boss.lost", monster), v.speech(c, script.Parting)), v.bossAccount(c, e, script.Rescue),
			lines(spaced(when(e.DangerStep < 0, v.Say("boss.danger_down", danger)), v.Say("boss.nothing_lost"))))
	}
	return slices.Concat(
		lines(v.Say("boss.won", monster), v.speech(c, script.Parting), v.Say("boss.finisher", v.person(e.Name), locales.Count(e.Turns))),
		v.bossAccount(c, e, script.Rescue),
		lines(
			spaced(v.Say("boss.danger_up", danger, locales.Signed("Step", float64(e.DangerStep), 0)), when(e.NewHeight, v.Say("boss.height"))),
			v.Say("boss.chests"),
		))
}

// bossAccount says what was left on either side, who saved whom, what cost the most, and the mark.
// The tale, if it has a line, tells the first rescue.
func (v View) bossAccount(c *game.Catalogue, e *game.Ending, rescue story.Tale) []rich.Text {
	if e == nil || e.Account == nil {
		return nil
	}
	all := lines(v.whatWasLeft(e))
	for _, blow := range e.Account.Blows {
		switch told := v.tale(c, rescue, nil); {
		case blow.State != game.Parried:
		case told != nil && rescue.Hero.User == int64(blow.Rescuer) && rescue.Friend.User == int64(blow.Target):
			all, rescue = append(all, marked("🛡", told)), story.Tale{}
		default:
			all = append(all, v.rescue(blow.RescuerName, blow.Name))
		}
	}
	all = append(all, lines(v.dearest(c, e.Account))...)
	if mark := e.Account.Mark; mark != nil {
		all = append(all, v.Say("boss.mark", locales.Decimal("Mark", mark.Steps, 1)))
		all = append(all, lines(when(e.Account.NewRank, v.Say("league.new_rank", v.rank(league.RankOf(mark.Steps)))))...)
	}
	return all
}

func (v View) whatWasLeft(e *game.Ending) rich.Text {
	const narrowly = 0.05
	switch health := e.Account.HealthLeft; {
	case e.Won:
		return spaced(v.Say("boss.resolve_left", percentLeft(e.ResolveLeft)), when(e.ResolveLeft < narrowly, v.Say("boss.narrowly")))
	case e.ResolveLeft > 0:
		return v.Say("boss.stalemate", percentLeft(health))
	default:
		return spaced(v.Say("boss.health_left", percentLeft(health)), when(health < narrowly, v.Say("boss.so_close")))
	}
}

// dearest names what cost the party the most resolve, if anything cost a percent.
func (v View) dearest(c *game.Catalogue, a *game.BossAccount) rich.Text {
	var quirks []rich.Text
	for _, key := range a.Quirks {
		if quirk := c.Quirk(key); quirk != nil {
			quirks = append(quirks, v.Say("boss.quirk", v.content("Quirk", quirk.Name)))
		}
	}
	switch {
	case a.Wasted >= max(a.Missed, 0.01) && quirks != nil:
		return v.Say("boss.cost_quirk", locales.Rich("Quirks", listed(quirks...)), locales.Decimal("Percent", a.Wasted*100, 0))
	default:
		return when(a.Missed >= 0.01, v.Say("boss.cost_blows", locales.Decimal("Percent", a.Missed*100, 0)))
	}
}
