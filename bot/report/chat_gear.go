package report

import (
	"math"
	"slices"

	"slovoboy/game/balance"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Gear is the answer to /balance gear: the verdict, how much the best gear
// helps, and each monster that fails, by its worst level.
func (c Chat) Gear(subject Subject, checks []balance.GearCheck, limits balance.GearLimits) rich.Text {
	var speedups, healths []float64
	var entries []rich.Text
	uncompared := 0
	for i := range checks {
		var worst *balance.GearLevel
		for j := range checks[i].Levels {
			level := &checks[i].Levels[j]
			if !level.Compared() {
				uncompared++
				continue
			}
			speedups, healths = append(speedups, level.Speedup.Value), append(healths, level.Legendary.Health.Value)
			if level.Failed && (worst == nil || excess(level, limits) > excess(worst, limits)) {
				worst = level
			}
		}
		if worst != nil {
			entries = append(entries, c.Say("balance.stray", c.monster(checks[i].Enemy), locales.Rich("Figures", c.gearLevel(worst, limits))))
		}
	}
	verdict, gaps := c.Say("gear.passed", locales.Count(len(speedups))), rich.Text(nil)
	if len(entries) > 0 {
		verdict = c.Say("gear.failed", locales.Number("Failed", len(entries)), locales.Count(len(checks)))
	}
	if uncompared > 0 {
		gaps = c.Say("gear.uncompared", locales.Count(uncompared))
	}
	if len(speedups) == 0 {
		return rich.Join("\n\n", c.heading("gear.title", subject), gaps)
	}
	return rich.Join("\n\n", c.heading("gear.title", subject),
		rich.Join("\n", verdict, c.Say("gear.terms"), c.span("gear.speedup", speedups, limits.SpeedupPercent), c.span("gear.health", healths, limits.Health)),
		c.list(entries, "\n", listLength), gaps)
}

// excess is the points by which a level is over its limits.
func excess(level *balance.GearLevel, limits balance.GearLimits) float64 {
	return max(level.Speedup.Value-limits.SpeedupPercent, level.Legendary.Health.Value-limits.Health)
}

func (c Chat) span(key string, values []float64, limit float64) rich.Text {
	return c.Say(key, locales.Decimal("Low", slices.Min(values), 0), locales.Decimal("High", slices.Max(values), 0), locales.Decimal("Limit", limit, 0))
}

func (c Chat) gearLevel(level *balance.GearLevel, limits balance.GearLimits) rich.Text {
	speedup, health := level.Speedup.Value, level.Legendary.Health.Value
	return c.Say("gear.level", locales.Number("Level", level.Level),
		locales.Decimal("Speedup", speedup, 1), c.arrow("SpeedupMark", speedup, balance.Range{Low: math.Inf(-1), High: limits.SpeedupPercent}),
		locales.Decimal("Health", health, 1), c.arrow("HealthMark", health, balance.Range{High: limits.Health}))
}
