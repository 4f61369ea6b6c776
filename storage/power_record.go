package storage

import (
	"slovoboy/game"
	"slovoboy/game/danger"
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

func (c *coder) path(p *game.Path) {
	c.flag(&p.Called)
	integer(c, &p.Calling)
	array(c, p.Talents[:], integer)
	c.flag(&p.ChoseCalling)
	array(c, p.ChoseTalent[:], (*coder).flag)
	integer(c, &p.ChangeAt)
}

func (c *coder) fired(f *perk.Fired) {
	integer(c, &f.Perk)
	integer(c, &f.Effect)
	integer(c, &f.Percent)
}

func (c *coder) pay(p *game.Pay) {
	c.float(&p.Share)
	c.float(&p.Rest)
	c.float(&p.CatchUp)
	c.float(&p.Danger)
}

func (c *coder) fortune(f *game.Fortune) {
	integer(c, &f.Boss)
	integer(c, &f.Chests)
	if c.since(3) {
		integer(c, &f.Plain)
		return
	}
	integer(c, new(int64)) // The time of the last unique,
	integer(c, new(int64)) // and the hero's hits by then.
}

func (c *coder) ladder(l *danger.Ladder) {
	integer(c, &l.Level)
	integer(c, &l.Height)
	integer(c, &l.Won)
	integer(c, &l.Lost)
	integer(c, &l.WithAFall)
	integer(c, &l.Losses)
}

func (c *coder) omen(o *game.Omen) {
	integer(c, &o.At)
	c.word(&o.Enemy)
	list(c, &o.Quirks, (*coder).word)
	c.flag(&o.Finale)
}

func (c *coder) thread(t *talk.Thread) {
	integer(c, &t.LastHit)
	list(c, &t.Chain, integer)
	integer(c, &t.Kinds)
	list(c, &t.Returns, func(c *coder, back *talk.Return) {
		integer(c, &back.User)
		integer(c, &back.At)
	})
}

func (c *coder) speaker(s *talk.Speaker) {
	integer(c, &s.LastHit)
	integer(c, &s.LastKind)
	c.habits(&s.Habits)
}

func (c *coder) habits(h *talk.Habits) {
	integer(c, &h.Hits)
	integer(c, &h.Replies)
	integer(c, &h.Aways)
	integer(c, &h.Switches)
	array(c, h.Chains[:], integer)
	array(c, h.Kinds[:], integer)
	array(c, h.ChatSilences[:], integer)
	array(c, h.SpeakerSilences[:], integer)
}
