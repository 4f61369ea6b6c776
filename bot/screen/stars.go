package screen

import (
	"strconv"

	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// starCount stands beside a hero's level, once they have a star.
func starCount(stars int) rich.Text { return when(stars > 0, rich.Plain("⭐"+strconv.Itoa(stars))) }

// experience shows the way to the next level or, past the last, to the next star.
func (v View) experience(c *game.Catalogue, h *game.Hero) Row {
	from, to := c.XPFor(h.Level), c.XPFor(h.Level+1)
	if h.Level == game.MaxLevel {
		stars := c.StarsOf(h)
		from, to = c.XPForStars(stars), c.XPForStars(stars+1)
	}
	from = min(from, h.XP)
	return v.gauge("xp", int(h.XP-from), int(to-from))
}

// starsWorth says what a hero's stars add, or what the first will.
func (v View) starsWorth(s *game.Settings, stars int) rich.Text {
	percent := locales.Decimal("Percent", (s.StarFactor(max(stars, 1))-1)*100, 1)
	if stars == 0 {
		return v.Say("hero.first_star", percent)
	}
	return v.Say("hero.stars", percent)
}
