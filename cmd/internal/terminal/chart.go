package terminal

import (
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/internal/chart"
)

// Chart is [chart.Levels] in English.
func Chart(measurements []balance.Measurement, band balance.Band) ([]byte, error) {
	return chart.Levels(measurements, band, chart.Labels{
		Duration: "Duration of a won fight, s", Health: "Hero's health left, %", Level: "Level",
		Band: "The band of fair fights", InBand: "A monster in band", Stray: "A monster out of band", NoWin: "No fight won",
		Name: func(e *game.Enemy) string { return e.Type },
	})
}
