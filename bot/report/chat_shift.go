package report

import (
	"slices"

	"slovoboy/game/balance"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Shift says what a change of content does to the monsters: how many are out of band,
// and the figures of those that are new or have moved, the strays first.
func (c Chat) Shift(before, after []balance.Measurement, band balance.Band) rich.Text {
	var strays, moved []rich.Text
	wereOut, areOut := 0, 0
	for i := range before {
		if !band.Fits(&before[i]) {
			wereOut++
		}
	}
	for i := range after {
		m := &after[i]
		old := slices.IndexFunc(before, func(b balance.Measurement) bool { return b.Enemy.Type == m.Enemy.Type })
		figures := locales.Rich("Figures", c.figures(m.Figures, band))
		if !band.Fits(m) {
			areOut++
		}
		switch {
		case old >= 0 && before[old].Figures == m.Figures:
		case band.Fits(m):
			moved = append(moved, c.Say("balance.fair", c.monster(m.Enemy), figures))
		default:
			strays = append(strays, c.stray(m, band))
		}
	}
	if len(strays)+len(moved) == 0 {
		return c.Say("shift.same")
	}
	count := c.Say("shift.count", locales.Number("Before", wereOut), locales.Number("After", areOut), locales.Number("All", len(after)))
	return rich.Join("\n", count, c.list(append(strays, moved...), "\n", listLength/3))
}
