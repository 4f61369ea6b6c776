package storage

import "slovoboy/game"

func (c *coder) bossWeeks(w *game.BossWeeks) {
	integer(c, &w.From)
	integer(c, &w.Week)
	integer(c, &w.Call.Week)
	integer(c, &w.Call.User)
	integer(c, &w.ThreePlayed)
	integer(c, &w.Terms)
	list(c, &w.Marks, (*coder).mark)
}

func (c *coder) mark(m *game.Mark) {
	integer(c, &m.Week)
	c.word(&m.Boss)
	integer(c, &m.Terms)
	c.float(&m.Steps)
}

// resolve is all of it but Spent, which has an older place in a monster.
func (c *coder) resolve(r *game.Resolve) {
	integer(c, &r.Hits)
	c.float(&r.Regained)
	c.float(&r.Wasted)
	integer(c, &r.Skills)
}

func (c *coder) might(m *game.Might) {
	c.float(&m.Share)
	integer(c, &m.Hits)
}

func (c *coder) blow(b *game.Blow) {
	integer(c, &b.State)
	integer(c, &b.Target)
	c.word(&b.Name)
	integer(c, &b.Rescuer)
	c.word(&b.RescuerName)
	integer(c, &b.Percent)
	integer(c, &b.Until)
	integer(c, &b.Messages)
	integer(c, &b.Line)
}

// passThreats reads past the blows of format 2. No post has shown them, so they never land.
func (c *coder) passThreats() {
	list(c, new([]int64), func(c *coder, number *int64) {
		integer(c, number)
		c.word(new(string))
		integer(c, number)
		integer(c, number)
	})
}

func (c *coder) bossAccount(a *game.BossAccount) {
	c.word(&a.Enemy)
	list(c, &a.Quirks, (*coder).word)
	c.float(&a.HealthLeft)
	list(c, &a.Blows, (*coder).blow)
	c.float(&a.Wasted)
	c.float(&a.Missed)
	optional(c, &a.Mark, (*coder).mark)
	c.flag(&a.NewRank)
}
