package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"slovoboy/game"
	"slovoboy/game/balance/career"
)

var paceNames = map[career.Pace]string{career.Quiet: "Quiet", career.Usual: "Usual", career.Flooding: "Flooding"}

// Careers writes a table for each pace of play, in English, with a line for
// each level.
func Careers(w io.Writer, result career.Result) error {
	var text strings.Builder
	fmt.Fprintf(&text, "Careers: medians of %d heroes, each alone in a chat and using no skills.\n", result.Heroes)
	fmt.Fprintf(&text, "At each visit to the shop they buy or sharpen whatever they can afford that gains %d%% or more.\n", career.WorthPercent)
	for _, c := range result.Careers {
		writeCareer(&text, c)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func writeCareer(text *strings.Builder, c career.Career) {
	fmt.Fprintf(text, "\n%s player, %d messages a day\n", paceNames[c.Pace], c.Pace)
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "level\tday\tgold earned\tgold spent\tpurchases\tfights\twon\t")
	reached := 1
	for _, m := range c.Milestones {
		fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%d\t%d\t%d\t\n", m.Level, m.Day, m.Earned, m.Spent, m.Purchases, m.Fights, m.Wins)
		reached = m.Level
	}
	table.Flush()
	if reached < game.MaxLevel {
		fmt.Fprintf(text, "Level %d is not reached in %d days.\n", reached+1, career.MostDays)
	}
	fmt.Fprintf(text, "Longest wait for a purchase, in days: %d for the median hero, %d for the unluckiest.\n", c.UsualWait, c.LongestWait)
}
