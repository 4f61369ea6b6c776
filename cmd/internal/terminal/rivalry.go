package terminal

import (
	"fmt"

	"slovoboy/game/balance/rivalry"
)

// Rivalry writes what a simulated league did to its chats.
func (p Plain) Rivalry(r *rivalry.Result) error {
	var page plainPage
	page.line("%d chats, %d days, %d messages.\n", r.Chats, r.Days, r.Messages)
	table := page.table(0)
	fmt.Fprintln(table, "habit\tsize\tweeks fought\tfirst places, %")
	for _, class := range r.Classes {
		fmt.Fprintf(table, "%s\t%s\t%d\t%.1f\n", class.Habit, class.Size, class.Weeks, class.Percent())
	}
	fmt.Fprintln(table)
	table.Flush()
	fmt.Fprintln(table, "passive chats and their twins\thighest rank\tpennants")
	for _, outcome := range r.Tricks {
		fmt.Fprintf(table, "%s\t%.2f\t%.2f\n", outcome.Tactic, outcome.Rank, outcome.Pennants)
	}
	table.Flush()
	page.line("\nThose chats are first in %.1f%% of %d weeks, and in %.1f%% of the %d in which all answer the boss.",
		r.Usual.Percent(), r.Usual.Weeks, r.Gathered.Percent(), r.Gathered.Weeks)
	page.line("At worst a chat gets %d posts in 24 hours, and one for %.1f messages.", r.MostPostsInADay, r.LeastMessagesPerPost)
	return p.write(&page)
}

// Rivalry writes the result's fields.
func (j JSON) Rivalry(r *rivalry.Result) error { return j.write(r) }
