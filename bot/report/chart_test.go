package report_test

import (
	"bytes"
	"image/png"
	"testing"

	"slovoboy/bot/report"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/lang"
)

func TestChartDrawsItsLabels(t *testing.T) {
	figures := balance.Figures{Fights: 1, Wins: 1, Seconds: balance.Estimate{Value: 330}, Health: balance.Estimate{Value: 60}}
	enemy := &game.Enemy{Type: "wolf", Name: lang.NewText("Волк с очень длинным и важным именем")}
	one := []balance.Measurement{{Enemy: enemy, Cells: []balance.Cell{{Level: 2, Figures: figures}, {Level: 3}}}}

	decodable := func(picture []byte, err error) []byte {
		if err == nil {
			_, err = png.DecodeConfig(bytes.NewReader(picture))
		}
		if err != nil {
			t.Fatal(err)
		}
		return picture
	}
	if bytes.Equal(decodable(report.In(lang.Russian).Chart(one, balance.DefaultBand())), decodable(report.In(lang.English).Chart(one, balance.DefaultBand()))) {
		t.Error("two languages gave one picture")
	}
	decodable(report.In(lang.English).Chart(nil, balance.Band{Seconds: 1, Health: 100})) // No monster, and bands of no width.
}
