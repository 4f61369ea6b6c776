package storage

import "slovoboy/game"

// hero is all of a hero that has no column of its own.
func (c *coder) hero(h *game.Hero) {
	integer(c, &h.Gold)
	array(c, h.Messages[:], integer)
	integer(c, &h.Hits)
	integer(c, &h.Damage)
	c.stamina(&h.Stamina)
	c.share(&h.Share)
	integer(c, &h.Charge)
	integer(c, &h.Today.Ends)
	integer(c, &h.Today.Hits)
	c.lastMessage(&h.Last)
	array(c, h.Deeds[:], integer)

	integer(c, &h.Casts)
	integer(c, &h.Goals)
	integer(c, &h.TrophyAt)
	list(c, &h.Titles, integer)
	integer(c, &h.DuelsWon)
	integer(c, &h.DuelsLost)
	c.seen(&h.Seen)
	c.gear(&h.Gear)
	if c.since(2) {
		c.speaker(&h.Talk)
		list(c, &h.LastPerks, (*coder).fired)
		integer(c, &h.Rest)
		c.fortune(&h.Fortune)
		c.path(&h.Path)
		array(c, h.Finds[:], integer)
		optional(c, &h.ChosenTitle, integer)
		c.heroHistory(h)
		c.attendance(&h.Attendance)
		c.rhythm(&h.Rhythm)
	}
}

func (c *coder) stamina(s *game.Stamina) {
	integer(c, &s.Rested)
	list(c, &s.Recent, integer)
	list(c, &s.Albums, integer)
	if c.since(2) {
		list(c, &s.Said, integer)
	}
}

func (c *coder) share(s *game.Share) {
	integer(c, &s.Fight)
	c.condition(&s.Condition)
	integer(c, &s.OutUntil)
}

func (c *coder) lastMessage(m *game.LastMessage) {
	c.word((*string)(&m.Refusal))
	optional(c, &m.Hit, (*coder).hit)
	c.text(&m.Monster)
	integer(c, &m.Taken)
	integer(c, &m.XP)
	integer(c, &m.Gold)
	if c.since(2) {
		integer(c, &m.Prize)
		c.flag(&m.Crushed)
		c.pay(&m.Pay)
	}
}

func (c *coder) hit(h *game.Hit) {
	integer(c, &h.Kind)
	c.float(&h.Weapon)
	c.float(&h.Speed)
	c.float(&h.StatBonus)
	c.float(&h.KindFactor)
	c.float(&h.Weakness)
	c.float(&h.MediaPercent)
	c.float(&h.Slayer)
	c.float(&h.Boost)
	c.float(&h.Crit)
	integer(c, &h.Damage)
	if c.since(2) {
		c.float(&h.Perks)
	} else {
		h.Perks = 1
	}
	if c.since(3) {
		c.float(&h.Party)
		c.float(&h.Stars)
	} else {
		h.Party, h.Stars = 1, 1
	}
}

func (c *coder) seen(s *game.Seen) {
	integer(c, &s.Level)
	integer(c, &s.XP)
	integer(c, &s.Titles)
	integer(c, &s.Item)
}
