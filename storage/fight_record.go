package storage

import "slovoboy/game"

func (c *coder) monster(m *game.Monster) {
	integer(c, &m.Number)
	c.condition(&m.Condition)
	c.float(&m.Resolve.Spent)
	if !c.since(3) {
		c.float(new(float64)) // How far the party was through a round.
	}
	integer(c, &m.Fighters)
	list(c, &m.Fallen, (*coder).fallen)
	integer(c, &m.Rank)
	c.text(&m.Place)
	c.enemy(&m.Enemy)
	if c.since(2) {
		integer(c, &m.Danger)
		integer(c, &m.LeaderLevel)
		list(c, &m.Quirks, (*coder).word)
		if !c.since(3) {
			c.passThreats()
		}
		integer(c, &m.Falls)
	}
	if c.since(3) {
		integer(c, &m.Week)
		list(c, &m.Blows, (*coder).blow)
		c.resolve(&m.Resolve)
		c.might(&m.Might)
	}
}

func (c *coder) fallen(f *game.Fallen) {
	integer(c, &f.User)
	c.word(&f.Name)
	integer(c, &f.Until)
}

func (c *coder) enemy(e *game.Enemy) {
	integer(c, &e.ID)
	c.word(&e.Type)
	c.word(&e.Archetype)
	c.word(&e.MonsterType)
	c.text(&e.Name)
	c.passLines(3)
	integer(c, &e.MinLevel)
	integer(c, &e.MaxLevel)
	optional(c, &e.Weakness, integer)
	list(c, &e.Abilities, (*coder).word)
	c.float(&e.MaxHP)
	c.float(&e.HPPerLevel)
	c.float(&e.Attack)
	c.float(&e.AttackPerLevel)
	optional(c, &e.Stats, (*coder).stats)
	c.stats(&e.StatsPerLevel)
	c.flag(&e.OwnHP)
	c.flag(&e.OwnAttack)
	c.float(&e.HPScale)
	c.float(&e.AttackScale)
	if c.since(2) {
		c.word(&e.Pack)
		c.float(&e.Defence)
		c.flag(&e.OwnDefence)
	}
}

func (c *coder) tally(t *game.FightTally) {
	array(c, t.Kinds[:], integer)
	integer(c, &t.Casts)
	c.float(&t.Rounds)
	integer(c, &t.TopLevel)
	c.float(&t.Wages)
	integer(c, &t.Earned)
	integer(c, &t.Spent)
	list(c, &t.Members, (*coder).member)
	if c.since(2) {
		list(c, &t.Perks, integer)
		c.habits(&t.Habits)
	}
}

func (c *coder) member(m *game.Member) {
	integer(c, &m.User)
	integer(c, &m.Level)
	c.gear(&m.Gear)
	integer(c, &m.Turns)
	c.float(&m.Health)
	if c.since(2) {
		c.path(&m.Path)
		array(c, m.Kinds[:], integer)
	}
	if c.since(3) {
		integer(c, &m.Stars)
	}
}

// fight is all of a finished fight but its number, which has a column.
func (c *coder) fight(f *game.FightSummary) {
	integer(c, &f.Ended)
	c.word(&f.Enemy)
	integer(c, &f.Rank)
	c.flag(&f.Won)
	integer(c, &f.Fighters)
	c.tally(&f.FightTally)
	if c.since(2) {
		integer(c, &f.Danger)
		integer(c, &f.LeaderLevel)
		list(c, &f.Quirks, (*coder).word)
		integer(c, &f.Falls)
	}
	if c.since(3) {
		c.float(&f.Resolve.Spent)
		c.resolve(&f.Resolve)
		c.might(&f.Might)
		c.flag(&f.Crushed)
	}
}

func (c *coder) duel(d *game.Duel) {
	integer(c, &d.ID)
	integer(c, &d.State)
	array(c, d.Sides[:], (*coder).side)
	integer(c, &d.Mover)
	integer(c, &d.Moves)
	integer(c, &d.Deadline)
	if c.since(2) {
		c.flag(&d.Quick)
	}
}

func (c *coder) side(d *game.Side) {
	integer(c, &d.User)
	c.word(&d.Name)
	integer(c, &d.Level)
	c.gear(&d.Gear)
	c.condition(&d.Condition)
	integer(c, &d.Points)
}
