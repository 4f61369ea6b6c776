package report_test

import (
	"bytes"
	"image/png"
	"testing"

	"slovoboy/bot/report"
	"slovoboy/game"
	"slovoboy/game/balance"
)

func TestChartDrawsItsLabels(t *testing.T) {
	figures := balance.Figures{Fights: 1, Wins: 1, Seconds: balance.Estimate{Value: 330}, Health: balance.Estimate{Value: 60}}
	enemy := &game.Enemy{Type: "wolf", Name: game.Text{RU: "Волк с очень длинным и важным именем"}}
	one := []balance.Measurement{{Enemy: enemy, Cells: []balance.Cell{{Level: 2, Figures: figures}, {Level: 3}}}}
	russian := report.ChartLabels{Duration: "Бой, с", Health: "Здоровье, %", Level: "Уровень", Name: func(e *game.Enemy) string { return e.Name.RU }}
	draw := func(measurements []balance.Measurement, band balance.Band, labels report.ChartLabels) []byte {
		picture, err := report.Chart(measurements, band, labels)
		if err == nil {
			_, err = png.DecodeConfig(bytes.NewReader(picture))
		}
		if err != nil {
			t.Fatal(err)
		}
		return picture
	}
	if bytes.Equal(draw(one, balance.DefaultBand(), russian), draw(one, balance.DefaultBand(), report.EnglishChart())) {
		t.Error("two languages gave one picture")
	}
	draw(nil, balance.Band{Seconds: 1, Health: 100}, russian) // No monster, and bands of no width.
}
