package report

import (
	"slovoboy/game"
	"slovoboy/game/audience"
)

// AudienceChart draws the last 30 days, as a PNG.
func (c Chat) AudienceChart(a *Audience) ([]byte, error) {
	days := a.last(AudienceDays)
	line := func(key string, count func(*audience.Counts) int64) series {
		return seriesOf(c.Plain(key), days, func(d *audience.Counts) float64 { return float64(count(d)) })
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
	return dayChart([]panel{
		{c.Plain("line.active"), []series{
			line("line.players", func(d *audience.Counts) int64 { return d.Players }),
			line("line.chats", func(d *audience.Counts) int64 { return d.Chats }),
			line("line.clocks", func(d *audience.Counts) int64 { return d.Clocks }),
		}},
		{c.Plain("line.talk"), []series{line("line.messages", func(d *audience.Counts) int64 { return d.Messages })}},
		{c.Plain("line.turnover"), []series{
			line("line.lost", func(d *audience.Counts) int64 { return d.ChatsLost }),
			line("line.gained", func(d *audience.Counts) int64 { return d.ChatsGained }),
		}},
		{c.Plain("line.returns"), []series{
			line("line.newcomers", func(d *audience.Counts) int64 { return d.Newcomers }),
			line("line.next_day", func(d *audience.Counts) int64 { return d.Returned[0] }),
			line("line.next_week", func(d *audience.Counts) int64 { return d.Returned[1] }),
		}},
		{c.Plain("line.gold"), []series{line("line.spent", flows(false)), line("line.earned", flows(true))}},
		{c.Plain("line.stock"), []series{line("line.purses", func(d *audience.Counts) int64 { return d.Purses })}},
	}, c.Plain("line.date"), func(day int) string { return (days[0].Date + audience.Date(day-1)).String()[len("2006-"):] })
}
