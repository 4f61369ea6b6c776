package storage

import (
	"slovoboy/game"
	"slovoboy/game/league"
)

func (c *coder) standing(s *game.Standing) {
	integer(c, &s.ID)
	integer(c, &s.Drawn)
	integer(c, &s.Rank)
	integer(c, &s.Pennants)
}

// company is all of it that has no column.
func (c *coder) company(company *league.Company) {
	c.text(&company.Name)
	integer(c, &company.Rank)
	list(c, &company.Marks, (*coder).leagueMark)
}

func (c *coder) leagueMark(m *league.Mark) {
	integer(c, &m.Week)
	integer(c, &m.Terms)
	c.float(&m.Steps)
}

func (c *coder) leagueTables(t *league.Tables) {
	optional(c, &t.Current, (*coder).leagueTable)
	optional(c, &t.Last, (*coder).leagueTable)
}

func (c *coder) leagueTable(t *league.Table) {
	integer(c, &t.Week)
	c.float(&t.Form)
	optional(c, &t.Mark, (*coder).leagueMark)
	integer(c, &t.Terms)
	c.flag(&t.Final)
	list(c, &t.Rivals, func(c *coder, r *league.Rival) {
		integer(c, &r.ID)
		c.text(&r.Name)
		integer(c, &r.Rank)
		c.float(&r.Form)
		c.flag(&r.Wandering)
		optional(c, &r.Mark, (*coder).leagueMark)
	})
}
