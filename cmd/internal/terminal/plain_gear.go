package terminal

import (
	"fmt"

	"slovoboy/game/balance"
)

// GearChecks writes a line for each level of each monster, which starts with
// ok, SKIP or FAIL.
func (p Plain) GearChecks(checks []balance.GearCheck, limits balance.GearLimits) error {
	var page plainPage
	page.line("Gear check: a legendary sword and costume may be at most %g%% faster than common ones, and leave at most %g%% of health.",
		limits.SpeedupPercent, limits.Health)
	compared, failed := 0, 0
	for _, check := range checks {
		if len(check.Levels) == 0 {
			page.line("%s %s: none of its levels (%s) is among those asked for", uncompared(check.Failed), check.Enemy.Type, levelSpan(check.Enemy))
		}
		for i := range check.Levels {
			page.gearLevel(check.Enemy.Type, &check.Levels[i], limits)
			if check.Levels[i].Compared() {
				compared++
			}
		}
		if check.Failed {
			failed++
		}
	}
	switch {
	case failed > 0:
		page.line("FAILED. Levels compared: %d. Monsters that fail: %d of %d.", compared, failed, len(checks))
	case compared == 0:
		page.line("PASSED, but nothing was compared; -gear-check-strict refuses that.")
	default:
		page.line("PASSED. Levels compared: %d.", compared)
	}
	return p.write(&page)
}

func (p *plainPage) gearLevel(slug string, g *balance.GearLevel, limits balance.GearLimits) {
	if !g.Compared() {
		p.line("%s %s level %d: nothing to compare, with %d wins in common gear and %d in legendary",
			uncompared(g.Failed), slug, g.Level, g.Common.Wins, g.Legendary.Wins)
		return
	}
	mark, faults := "ok", ""
	if g.TooFast {
		mark, faults = "FAIL", fmt.Sprintf("; over %g%% faster", limits.SpeedupPercent)
	}
	if g.TooHealthy {
		mark, faults = "FAIL", faults+fmt.Sprintf("; over %g%% of health", limits.Health)
	}
	p.line("%-4s %s level %d: %.0f s → %.0f s (%.1f±%.1f%% faster), health %.1f%% → %.1f%%, %d fights each%s",
		mark, slug, g.Level, g.Common.Seconds.Value, g.Legendary.Seconds.Value, g.Speedup.Value, g.Speedup.Error,
		g.Common.Health.Value, g.Legendary.Health.Value, g.Common.Fights, faults)
}

func uncompared(failed bool) string {
	if failed {
		return "FAIL"
	}
	return "SKIP"
}
