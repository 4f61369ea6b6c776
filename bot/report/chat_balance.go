package report

import (
	"slices"
	"strings"

	"slovoboy/game/balance"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// listedWhole is the most monsters that are all listed, in band or not.
const listedWhole = 8

// Balance is the answer to /balance: the verdict, the typical fight, and the
// monsters out of band. A few monsters are all listed, and one level by level.
func (c Chat) Balance(subject Subject, measurements []balance.Measurement, band balance.Band) rich.Text {
	return rich.Join("\n\n", c.heading("balance.title", subject), c.standings(subject, measurements, band, listLength))
}

func (c Chat) standings(subject Subject, measurements []balance.Measurement, band balance.Band, room int) rich.Text {
	var entries []rich.Text
	strays := 0
	for i := range measurements {
		m := &measurements[i]
		figures := locales.Rich("Figures", c.figures(m.Figures, band))
		if !band.Fits(m) {
			entries = slices.Insert(entries, strays, c.stray(m, band))
			strays++
		} else if len(measurements) <= listedWhole {
			entries = append(entries, c.Say("balance.fair", c.monster(m.Enemy), figures))
		}
	}
	verdict, advice := c.Say("balance.all_fair", locales.Count(len(measurements))), rich.Text(nil)
	if strays > 0 {
		verdict = c.Say("balance.strays", locales.Number("Strays", strays), locales.Count(len(measurements)))
		advice = c.Say("balance.advice", locales.Text("Command", strings.TrimSpace("/balance tune "+locales.Clip(subject.Words, keywordRunes))))
	}
	if len(measurements) == 1 {
		if verdict = c.Say("balance.one_fair"); strays > 0 {
			verdict = c.Say("balance.one_stray")
		}
		entries = c.levels(&measurements[0], band)
	}
	return rich.Join("\n\n", rich.Join("\n", verdict, c.typical(measurements, band)), c.list(entries, "\n", room), advice)
}

// stray names a monster that is out of band, and says why if its medians are within it.
func (c Chat) stray(m *balance.Measurement, band balance.Band) rich.Text {
	line := c.Say("balance.stray", c.monster(m.Enemy), locales.Rich("Figures", c.figures(m.Figures, band)))
	if !band.Holds(m.Figures) {
		return line
	}
	strays, levels := band.StrayLevels(m)
	return rich.Join(" ", line, c.Say("balance.uneven", locales.Number("Strays", strays), locales.Number("Levels", levels)))
}

func (c Chat) levels(m *balance.Measurement, band balance.Band) (entries []rich.Text) {
	for _, level := range m.Levels() {
		entries = append(entries, c.Say("balance.level", locales.Number("Level", level.Level), locales.Rich("Figures", c.figures(level.Figures, band))))
	}
	return entries
}

// typical gives the medians over the monsters, each beside its band.
func (c Chat) typical(measurements []balance.Measurement, band balance.Band) rich.Text {
	var seconds, health, wins []float64
	for i := range measurements {
		m := &measurements[i]
		if wins = append(wins, 100*m.WinRate.Value); m.Wins > 0 {
			seconds, health = append(seconds, m.Seconds.Value), append(health, m.Health.Value)
		}
	}
	line := func(key string, values []float64, fair balance.Range) rich.Text {
		if len(values) == 0 {
			return nil
		}
		median := balance.Median(values)
		return c.Say(key, locales.Decimal("Value", median, 0), c.arrow("Mark", median, fair),
			locales.Decimal("Low", fair.Low, 0), locales.Decimal("High", fair.High, 0))
	}
	return rich.Join("\n", line("balance.seconds", seconds, band.SecondsRange()), line("balance.health", health, band.HealthRange()),
		line("balance.wins", wins, balance.Range{Low: 100 * band.MinWinRate, High: 100}))
}
