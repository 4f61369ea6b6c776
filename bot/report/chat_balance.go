package report

import (
	"slices"

	"slovoboy/game/balance"
	"slovoboy/locales"
)

// listedWhole is the most monsters that are all listed, in band or not.
const listedWhole = 8

// Balance is the answer to /balance: the verdict, the typical fight, and the
// monsters out of band. A few monsters are all listed, and one level by level.
func (c Chat) Balance(subject Subject, measurements []balance.Measurement, band balance.Band) string {
	return joined("\n\n", c.heading("balance.title", subject), c.standings(subject, measurements, band, listLength))
}

func (c Chat) standings(subject Subject, measurements []balance.Measurement, band balance.Band, room int) string {
	var entries []string
	strays := 0
	for i := range measurements {
		m := &measurements[i]
		figures := locales.Markup("Figures", c.figures(m.Figures, band))
		if !band.Fits(m) {
			entries = slices.Insert(entries, strays, c.Say("balance.stray", c.monster(m.Enemy), figures)+c.unevenness(m, band))
			strays++
		} else if len(measurements) <= listedWhole {
			entries = append(entries, c.Say("balance.fair", c.monster(m.Enemy), figures))
		}
	}
	verdict, advice := c.Say("balance.all_fair", locales.Count(len(measurements))), ""
	if strays > 0 {
		verdict = c.Say("balance.strays", locales.Number("Strays", strays), locales.Count(len(measurements)))
		advice = c.Say("balance.advice", keyword("Words", subject.Words))
	}
	if len(measurements) == 1 {
		if verdict = c.Say("balance.one_fair"); strays > 0 {
			verdict = c.Say("balance.one_stray")
		}
		entries = c.levels(&measurements[0], band)
	}
	return joined("\n\n", verdict+"\n"+c.typical(measurements, band), c.list(entries, "\n", room), advice)
}

// unevenness explains why a monster whose medians are in band is listed as out of it.
func (c Chat) unevenness(m *balance.Measurement, band balance.Band) string {
	if !band.Holds(m.Figures) {
		return ""
	}
	strays, levels := band.StrayLevels(m)
	return " " + c.Say("balance.uneven", locales.Number("Strays", strays), locales.Number("Levels", levels))
}

func (c Chat) levels(m *balance.Measurement, band balance.Band) (entries []string) {
	for _, level := range m.Levels() {
		entries = append(entries, c.Say("balance.level", locales.Number("Level", level.Level), locales.Markup("Figures", c.figures(level.Figures, band))))
	}
	return entries
}

// typical gives the medians over the monsters, each beside its band.
func (c Chat) typical(measurements []balance.Measurement, band balance.Band) string {
	var seconds, health, wins []float64
	for i := range measurements {
		m := &measurements[i]
		if wins = append(wins, 100*m.WinRate.Value); m.Wins > 0 {
			seconds, health = append(seconds, m.Seconds.Value), append(health, m.Health.Value)
		}
	}
	line := func(key string, values []float64, fair balance.Range) string {
		if len(values) == 0 {
			return ""
		}
		median := balance.Median(values)
		return c.Say(key, locales.Decimal("Value", median, 0), c.arrow("Mark", median, fair),
			locales.Decimal("Low", fair.Low, 0), locales.Decimal("High", fair.High, 0))
	}
	return joined("\n", line("balance.seconds", seconds, band.SecondsRange()), line("balance.health", health, band.HealthRange()),
		line("balance.wins", wins, balance.Range{Low: 100 * band.MinWinRate, High: 100}))
}
