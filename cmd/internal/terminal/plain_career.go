package terminal

import (
	"fmt"
	"text/tabwriter"

	"slovoboy/game"
	"slovoboy/game/balance/career"
)

var paceNames = map[career.Pace]string{career.Quiet: "Quiet", career.Usual: "Usual", career.Flooding: "Flooding"}

// Careers writes a table for each pace of play, with a line for each level.
func (p Plain) Careers(result career.Result) error {
	var page plainPage
	page.line("Careers: medians of %d heroes, each alone in a chat and using no skills.", result.Heroes)
	page.line("At each visit to the shop they buy or sharpen whatever they can afford that gains %d%% or more.", career.WorthPercent)
	for _, c := range result.Careers {
		page.career(c)
	}
	return p.write(&page)
}

func (p *plainPage) career(c career.Career) {
	p.line("\n%s player, %d messages a day", paceNames[c.Pace], c.Pace)
	table := p.table(tabwriter.AlignRight)
	fmt.Fprintln(table, "level\tday\tgold earned\tgold spent\tpurchases\tfights\twon\t")
	reached := 1
	for _, m := range c.Milestones {
		fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t\n", m.Level, m.Day, m.Earned, m.Spent, m.Purchases, m.Fights, m.Wins)
		reached = m.Level
	}
	table.Flush()
	if reached < game.MaxLevel {
		p.line("Level %d is not reached in %d days.", reached+1, career.MostDays)
	}
	p.line("Longest wait for a purchase, in days: %d for the median hero, %d for the unluckiest.", c.UsualWait, c.LongestWait)
}
