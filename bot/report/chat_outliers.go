package report

import (
	"slovoboy/game/balance/worth"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Outliers lists the skills and perks that are too strong, or says nothing.
func (c Chat) Outliers(skills []worth.Skill, perks []worth.Perk) rich.Text {
	var lines []rich.Text
	for _, s := range skills {
		switch {
		case s.TooStrong && s.Hits > 0:
			lines = append(lines, c.Say("outlier.attack", keyword("Key", s.Skill.ID), locales.Decimal("Hits", s.Hits, 1), locales.Number("Most", worth.MostHits)))
		case s.TooStrong:
			lines = append(lines, c.Say("outlier.cure", keyword("Key", s.Skill.ID), locales.Decimal("Percent", s.HealthPercent, 0), locales.Number("Most", worth.MostHealthPercent)))
		}
	}
	for _, p := range perks {
		if p.TooStrong {
			lines = append(lines, c.Say("outlier.perk", keyword("Key", p.Perk.Key), locales.Decimal("Percent", p.Best, 0), locales.Number("Most", worth.MostPercent)))
		}
	}
	return c.list(lines, "\n", 2*namesLength)
}
