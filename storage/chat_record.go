package storage

import "slovoboy/game"

// chat puts what seldom changes last: PostgreSQL leaves a row's unchanged end
// out of its log.
func (c *coder) chat(chat *Chat) {
	integer(c, &chat.Time)
	list(c, &chat.Party, integer)
	c.noise(&chat.Noise)
	c.dayTally(&chat.Today)
	c.tally(&chat.Tally)
	c.monster(&chat.Monster)

	list(c, &chat.News, (*coder).news)
	optional(c, &chat.Ending, (*coder).ending)
	c.journey(&chat.Journey)
	list(c, &chat.Duels, (*coder).duel)
	integer(c, &chat.DuelCount)
	integer(c, &chat.Day.Ends)
	integer(c, &chat.Day.Week)
	c.goal(&chat.Goal)
	integer(c, &chat.GoalsMet)
	if !c.since(3) {
		c.passDigest()
	}
	c.preferences(&chat.Preferences)
	c.presence(&chat.Presence)
	if c.since(2) {
		c.feed(&chat.Feed)
		c.thread(&chat.Talk)
		integer(c, &chat.Leader.Level)
		integer(c, &chat.Leader.XP)
		c.ladder(&chat.Danger)
		list(c, &chat.Allowances, (*coder).allowance)
		c.chatHistory(&chat.Chat)
		c.attendance(&chat.Attendance)
		list(c, &chat.Banned, integer)
	}
	if c.since(3) {
		integer(c, &chat.Edition)
		c.bossWeeks(&chat.Boss)
		c.standing(&chat.League)
		list(c, &chat.Noise.Posts, integer)
		c.chatStories(&chat.Chat)
		c.shades(&chat.Chat)
	}
}

func (c *coder) presence(p *Presence) {
	c.word(&p.Status)
	c.flag(&p.Greeted)
	c.flag(&p.Heard)
	integer(c, &p.Commands)
	c.flag(&p.PrivacyTold)
	integer(c, &p.MovedTo)
	if c.since(2) {
		integer(c, &p.LanguageOpenUntil)
		c.posting(&p.Posting)
	}
}

func (c *coder) preferences(p *game.Preferences) {
	c.word(&p.Language)
	c.word(&p.Zone)
	integer(c, &p.Voice)
	integer(c, &p.Topic)
	c.flag(&p.AtHome)
	c.flag(&p.Paused)
	if c.since(2) {
		c.flag(&p.Pinned)
	}
	if c.since(3) {
		c.flag(&p.LeftLeague)
	}
}

func (c *coder) noise(n *game.Noise) {
	integer(c, &n.Credit)
	integer(c, &n.LastPost)
	c.flag(&n.Eventful)
	c.flag(&n.HasCard)
	if c.since(2) {
		integer(c, &n.LastCard)
	}
	if c.since(3) {
		c.flag(&n.PinCovered)
	}
}

func (c *coder) journey(j *game.Journey) {
	integer(c, &j.Act)
	integer(c, &j.Victories)
	if !c.since(3) {
		integer(c, new(int64)) // The victories that the next boss waited for.
	}
	integer(c, &j.LastBoss)
	c.flag(&j.Finale)
	list(c, &j.Met, (*coder).word)
	if c.since(2) {
		integer(c, &j.Escapes)
		optional(c, &j.Omen, (*coder).omen)
	}
	if c.since(3) {
		integer(c, &j.Finished)
		integer(c, &j.Bosses)
	}
}

func (c *coder) ending(e *game.Ending) {
	c.text(&e.Monster)
	integer(c, &e.Rank)
	c.flag(&e.Won)
	c.passLines(1)
	integer(c, &e.Turns)
	integer(c, &e.User)
	c.word(&e.Name)
	if c.since(2) {
		integer(c, &e.Fighters)
		integer(c, &e.Falls)
		integer(c, &e.Danger)
		integer(c, &e.DangerStep)
		c.flag(&e.NewHeight)
		c.float(&e.ResolveLeft)
	}
	if c.since(3) {
		c.word(&e.Enemy)
		integer(c, &e.Shade)
		optional(c, &e.Account, (*coder).bossAccount)
		integer(c, &e.Number)
	}
}

func (c *coder) news(n *game.News) {
	integer(c, &n.Kind)
	integer(c, &n.User)
	c.word(&n.Name)
	integer(c, &n.Level)
	integer(c, &n.Title)
	c.itemName(&n.Item)
	integer(c, &n.Rarity)
	c.flag(&n.Posted)
	if c.since(2) {
		integer(c, &n.Fate)
		if !c.since(3) {
			integer(c, new(int64)) // What a sale fetched.
		}
		c.word(&n.Key)
		c.flag(&n.Chest)
	}
	if c.since(3) {
		optional(c, &n.Score, (*coder).score)
	}
}

func (c *coder) dayTally(t *game.DayTally) {
	array(c, t.Kinds[:], integer)
	integer(c, &t.Victories)
	if !c.since(3) {
		c.passDayCounts()
	}
}

func (c *coder) goal(g *game.Goal) {
	integer(c, &g.Of)
	integer(c, &g.Kind)
	integer(c, &g.Target)
	c.flag(&g.Met)
}
