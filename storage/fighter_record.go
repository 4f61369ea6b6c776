package storage

import "slovoboy/game"

func (c *coder) gear(g *game.Gear) {
	integer(c, &g.Style)
	c.flag(&g.TwoHanded)
	integer(c, &g.DamageMin)
	integer(c, &g.DamageMax)
	c.float(&g.Quality)
	c.float(&g.Speed)
	c.float(&g.Shield)
	c.float(&g.CritPercent)
	c.stats(&g.Stats)
	array(c, g.MediaPercent[:], (*coder).float)
	list(c, &g.Slayers, (*coder).slayer)
	c.flag(&g.Equipped)
	if c.since(2) {
		list(c, &g.OwnedSlayers, (*coder).slayer)
		list(c, &g.Perks, integer)
	}
}

func (c *coder) slayer(s *game.Slayer) {
	c.word(&s.MonsterType)
	c.float(&s.Damage)
}

func (c *coder) condition(cond *game.Condition) {
	c.float(&cond.Health)
	c.float(&cond.Shield)
	c.float(&cond.Mana)
	list(c, &cond.Effects, (*coder).effect)
}

func (c *coder) effect(e *game.Effect) {
	c.word(&e.Status)
	integer(c, &e.Action)
	integer(c, &e.Turns)
	integer(c, &e.Stat)
	c.float(&e.Amount)
}

func (c *coder) stats(s *game.Stats) { array(c, s[:], (*coder).float) }
