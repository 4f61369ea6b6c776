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
		Name: func(e *game.Enemy) string { return e.Type },
	})
}
