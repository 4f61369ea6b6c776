package report

import (
	"cmp"
	"slices"

	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/game/balance/audit"
	"slovoboy/game/perk"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

const (
	// AudienceDays is how many days the audience is shown for.
	AudienceDays = 30
	// ReadDays is how many are read for that, since a return after 30 days is counted on the day of arrival.
	ReadDays   = 61
	recentDays = 7
	// usesListed is how many talents, uniques and monsters a message names.
	usesListed = 5
)

// Audience is real play up to today, as numbers that name nobody.
type Audience struct {
	// Tally has a day for each of the last [ReadDays] dates.
	Tally     audience.Tally
	Catalogue *game.Catalogue
	// Monsters come from an audit of the latest fights.
	Monsters []audit.MonsterComparison
}

// Last returns the latest days, up to today.
func (a *Audience) Last(days int) audience.Tally { return a.Tally[len(a.Tally)-days:] }

func (a *Audience) sum(days int) (sum audience.Counts) {
	for _, day := range a.Last(days) {
		sum.Add(&day)
	}
	return sum
}

// Returns sums the latest 30 days of newcomers whose day of return has ended.
func (a *Audience) Returns(step int) (newcomers, returned int64) {
	ended := a.Tally[:len(a.Tally)-1-int(audience.ReturnDays[step])]
	for _, day := range ended[len(ended)-AudienceDays:] {
		newcomers, returned = newcomers+day.Newcomers, returned+day.Returned[step]
	}
	return newcomers, returned
}

// Use is how much a calling, a talent or a unique is used.
type Use struct {
	Key  string
	Name game.Text
	// Percent is of the recent days' players.
	Percent float64
}

// Uses returns those of callings, talents and uniques, each the most used first.
func (a *Audience) Uses() (callings, talents, uniques []Use) {
	c, week := a.Catalogue, a.sum(recentDays)
	of := func(key string, name game.Text, id perk.ID) Use {
		return Use{key, name, 100 * float64(week.PlayersWith(id)) / float64(max(1, week.Players))}
	}
	for _, calling := range c.Callings {
		callings = append(callings, of(calling.Kind.String(), calling.Name, calling.Perk))
		for _, id := range slices.Concat(calling.Talents[:]...) {
			talents = append(talents, of(c.Perk(id).Key, c.Perk(id).Name, id))
		}
	}
	for _, unique := range c.Uniques {
		uniques = append(uniques, of(unique.Key, unique.Name, unique.Perk))
	}
	for _, list := range [][]Use{callings, talents, uniques} {
		slices.SortStableFunc(list, func(x, y Use) int { return cmp.Compare(y.Percent, x.Percent) })
	}
	return callings, talents, uniques
}

// Audience is the answer to /stats, and a part of the nightly report.
func (c Chat) Audience(a *Audience) rich.Text {
	day := func(key string, d *audience.Counts) rich.Text {
		return c.Say(key, locales.Number("Chats", d.Chats), locales.Number("Players", d.Players), locales.Number("Messages", d.Messages))
	}
	days, month := a.Last(2), a.sum(AudienceDays)
	callings, talents, uniques := a.Uses()
	return rich.Join("\n\n",
		rich.Join("\n", c.Say("stats.title"), day("stats.today", &days[1]), day("stats.yesterday", &days[0]),
			c.Say("stats.month", locales.Number("Gained", month.ChatsGained), locales.Number("ByShade", month.ChatsByShade),
				locales.Number("Lost", month.ChatsLost), locales.Number("Newcomers", month.Newcomers)),
			c.returns(a), c.Say("stats.clocks", locales.Number("Today", days[1].Clocks), locales.Number("Yesterday", days[0].Clocks))),
		c.gold(a),
		rich.Join("\n", c.uses("stats.callings", callings), c.uses("stats.talents", talents), c.uses("stats.uniques", uniques)),
		c.monsterResults(a.Monsters))
}

func (c Chat) returns(a *Audience) rich.Text {
	var parts []rich.Text
	for step, days := range audience.ReturnDays {
		if newcomers, returned := a.Returns(step); newcomers > 0 {
			parts = append(parts, c.Say("stats.return", locales.Number("Days", days),
				locales.Decimal("Percent", 100*float64(returned)/float64(newcomers), 0), locales.Number("Of", newcomers)))
		}
	}
	if parts == nil {
		parts = append(parts, c.Say("stats.too_early"))
	}
	return c.Say("stats.returns", locales.Rich("List", rich.Join("; ", parts...)))
}

func (c Chat) gold(a *Audience) rich.Text {
	var sources, sinks []rich.Text
	week := a.sum(recentDays)
	for flow := range game.FlowCount {
		part := c.Say("flow."+flow.String(), locales.Number("Gold", week.Flows[flow]))
		if flow.IsSource() {
			sources = append(sources, part)
		} else {
			sinks = append(sinks, part)
		}
	}
	return c.Say("stats.gold", locales.Rich("Sources", rich.Join(", ", sources...)), locales.Rich("Sinks", rich.Join(", ", sinks...)),
		locales.Number("Purse", week.Purses/max(1, week.Players)))
}

func (c Chat) uses(key string, all []Use) rich.Text {
	used := slices.DeleteFunc(slices.Clone(all), func(u Use) bool { return u.Percent == 0 })
	if len(used) == 0 {
		return nil
	}
	var parts []rich.Text
	for _, u := range used[:min(len(used), usesListed)] {
		parts = append(parts, c.Say("stats.use", short("Name", c.Pick(u.Name)), locales.Decimal("Percent", u.Percent, 0)))
	}
	return c.Say(key, locales.Rich("List", rich.Join(", ", parts...)), locales.Number("Used", len(used)), locales.Number("All", len(all)))
}

func (c Chat) monsterResults(monsters []audit.MonsterComparison) rich.Text {
	if len(monsters) == 0 {
		return nil
	}
	lines := []rich.Text{c.Say("stats.monsters")}
	for _, m := range monsters[:min(len(monsters), usesListed)] {
		key := "stats.monster"
		if m.Verdict == audit.Gap {
			key = "stats.monster_gap"
		}
		lines = append(lines, c.Say(key, short("Name", c.Pick(m.Enemy.Name)),
			locales.Decimal("Real", m.Real, 0), locales.Decimal("Predicted", m.Predicted, 0), locales.Number("Fights", m.Fights)))
	}
	return rich.Join("\n", lines...)
}
