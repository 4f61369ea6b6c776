package terminal

import (
	"fmt"
	"text/tabwriter"

	"slovoboy/game/balance"
)

// Weighings writes a table for each tier, then the affixes that are worth next
// to nothing.
func (p Plain) Weighings(weighings []balance.Weighing) error {
	var page plainPage
	page.line("What one point is worth, in percent, from paired fights in median gear.")
	page.line("\"Suited\" is the health saved by the hero whom the bonus suits: one whose weapon uses the stat,")
	page.line("one who sends that kind at least half of the time, one who faces that type.")
	var negligible []balance.AffixWorth
	var least *balance.AffixWorth
	for _, weighing := range weighings {
		page.line("\nTier %d, at level %d", weighing.Tier, weighing.Level)
		table := page.table(tabwriter.AlignRight)
		fmt.Fprintln(table, "hits saved\thealth saved\tsuited\toff prices\tdearer drops\t  point of")
		for _, w := range weighing.Weights {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t  %s\n",
				signedPercent(w.Turns), signedPercent(w.Losses), signedPercent(w.Suited), signedPercent(balance.Estimate{Value: w.Discount}), signedPercent(w.Drops), w.Bonus)
		}
		table.Flush()
		for _, affix := range weighing.Affixes {
			if affix.Negligible() {
				negligible = append(negligible, affix)
			}
			if least == nil || affix.Worth.Value < least.Worth.Value {
				least = &affix
			}
		}
	}
	page.line("\nAffixes worth next to nothing (a mean roll gives nobody %g%%): %d.", balance.NegligiblePercent, len(negligible))
	for _, affix := range negligible {
		page.line("  %s: %.2f%%", affix.Affix.Key, affix.Worth.Value)
	}
	if least != nil {
		page.line("The least useful is %s, at %.2f%%.", least.Affix.Key, least.Worth.Value)
	}
	return p.write(&page)
}

func signedPercent(e balance.Estimate) string {
	switch {
	case e == balance.Estimate{}:
		return "-"
	case e.Error == 0:
		return fmt.Sprintf("%.2f", e.Value)
	default:
		return fmt.Sprintf("%.2f±%.2f", e.Value, e.Error)
	}
}
