package storage

import (
	"slovoboy/game"
	"slovoboy/game/chronicle"
)

func (c *coder) shades(chat *game.Chat) {
	own := &chat.Shade
	c.likeness(&own.Talk)
	c.likeness(&own.Sat)
	integer(c, &own.FirstDay)
	integer(c, &own.Seed)
	integer(c, &own.Week)
	integer(c, &own.Link)
	integer(c, &own.Withdrawn)
	c.flag(&own.Offered)
	integer(c, &own.Abroad.Won)
	integer(c, &own.Abroad.Lost)
	c.score(&own.Abroad.Untold)
	integer(c, &own.Abroad.ToldAt)
	integer(c, &chat.Guests.LastCame)
	optional(c, &chat.Guests.Present, func(c *coder, guest *game.Guest) {
		c.shade(&guest.Shade)
		integer(c, &guest.Link)
	})
}

func (c *coder) likeness(l *game.Likeness) {
	array(c, l.Kinds[:], integer)
	array(c, l.Hours[:], integer)
	integer(c, &l.Replies)
}

// sentShade is all of it that has no column.
func (c *coder) sentShade(s *SentShade) {
	c.shade(&s.Shade)
	c.word(&s.Language)
}

func (c *coder) shade(s *game.Shade) {
	integer(c, &s.Hours)
	integer(c, &s.Manner)
	integer(c, &s.Favourite)
	integer(c, &s.Weakness)
	c.word((*string)(&s.Name))
	integer(c, &s.Look)
	c.text(&s.Company)
}

func (c *coder) score(s *chronicle.Score) {
	c.text(&s.Company)
	integer(c, &s.Won)
	integer(c, &s.Lost)
}
