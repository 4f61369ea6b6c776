package report

import (
	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/internal/chart"
)

// AudienceChart draws the last 30 days, as a PNG.
func (c Chat) AudienceChart(a *Audience) ([]byte, error) {
	days := a.Last(AudienceDays)
	line := func(key string, count func(*audience.Counts) int64) chart.Series {
		return chart.SeriesOf(c.label(key), days, func(d *audience.Counts) float64 { return float64(count(d)) })
	}
	flows := func(sources bool) func(*audience.Counts) int64 {
		return func(d *audience.Counts) (sum int64) {
			for flow := range game.FlowCount {
				if flow.IsSource() == sources {
					sum += d.Flows[flow]
				}
			}
			return sum
		}
	}
	return chart.Days([]chart.Panel{
		{Title: c.label("line.active"), Lines: []chart.Series{
			line("line.players", func(d *audience.Counts) int64 { return d.Players }),
			line("line.chats", func(d *audience.Counts) int64 { return d.Chats }),
			line("line.clocks", func(d *audience.Counts) int64 { return d.Clocks }),
		}},
		{Title: c.label("line.talk"), Lines: []chart.Series{line("line.messages", func(d *audience.Counts) int64 { return d.Messages })}},
		{Title: c.label("line.turnover"), Lines: []chart.Series{
			line("line.lost", func(d *audience.Counts) int64 { return d.ChatsLost }),
			line("line.gained", func(d *audience.Counts) int64 { return d.ChatsGained }),
		}},
		{Title: c.label("line.returns"), Lines: []chart.Series{
			line("line.newcomers", func(d *audience.Counts) int64 { return d.Newcomers }),
			line("line.next_day", func(d *audience.Counts) int64 { return d.Returned[0] }),
			line("line.next_week", func(d *audience.Counts) int64 { return d.Returned[1] }),
		}},
		{Title: c.label("line.gold"), Lines: []chart.Series{line("line.spent", flows(false)), line("line.earned", flows(true))}},
		{Title: c.label("line.stock"), Lines: []chart.Series{line("line.purses", func(d *audience.Counts) int64 { return d.Purses })}},
	}, c.label("line.date"), func(day int) string { return (days[0].Date + audience.Date(day-1)).String()[len("2006-"):] })
}
