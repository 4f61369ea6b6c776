package screen

import (
	"math"
	"strings"

	"slovoboy/game"
	"slovoboy/locales"
)

// Bar is a fraction, as the Mini App draws it.
type Bar struct {
	// Key is that of the chat's line, and chooses the colour.
	Key      string  `json:"key"`
	Label    string  `json:"label"`
	Amount   string  `json:"amount"`
	Fraction float64 `json:"fraction"`
}

const barLength = 10

// bar draws a fraction. It is empty only at zero, and full only at one.
func bar(fraction float64) locales.Arg {
	filled := int(math.Round(fraction * barLength))
	if fraction > 0 && fraction < 1 {
		filled = min(max(filled, 1), barLength-1)
	}
	filled = min(max(filled, 0), barLength)
	return locales.Text("Bar", strings.Repeat("▰", filled)+strings.Repeat("▱", barLength-filled))
}

// percentLeft is 0 only when nothing is left, and 100 only when nothing is lost.
func percentLeft(fraction float64) locales.Arg {
	percent := math.Ceil(fraction*100 - 1e-6)
	if fraction > 0 && fraction < 1 {
		percent = min(max(percent, 1), 99)
	}
	return locales.Decimal("Percent", percent, 0)
}

func (v View) barRow(key, label, amount string, fraction float64, args ...locales.Arg) Row {
	if v.app {
		return Row{Bar: &Bar{key, v.Plain(label), v.Plain(amount, args...), fraction}}
	}
	return Row{Lines: lines(v.Say(key, append(args, bar(fraction))...))}
}

// percentBar is a bar with a percentage. The key is the chat's line, and the label the Mini App's word.
func (v View) percentBar(key, label string, fraction float64) Row {
	return v.barRow(key, label, "app.percent", fraction, percentLeft(fraction))
}

// gauge is a bar with its two numbers.
func (v View) gauge(of string, now, full int) Row {
	return v.barRow("gauge."+of, "app."+of, "app.out_of", float64(now)/float64(max(1, full)), locales.Number("Now", now), locales.Number("Full", full))
}

// gauges draws a hero's health, mana and shield, and names their statuses.
func (p *Page) gauges(c *game.Catalogue, f *game.Fighter) {
	v := p.view
	bars := []Row{v.gauge("health", f.HealthLeft(), int(f.MaxHealth)), v.gauge("mana", f.ManaLeft(), int(f.MaxMana))}
	if full := max(f.ShieldLeft(), f.FullShield()); full > 0 {
		bars = append(bars, v.gauge("shield", f.ShieldLeft(), full))
	}
	p.put(Row{Layout: "gauges", Rows: bars})
	p.addAs("note", v.effects(c, f.Effects))
}
