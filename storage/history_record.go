package storage

import (
	"slovoboy/game"
	"slovoboy/game/award"
	"slovoboy/game/ballot"
	"slovoboy/game/camp"
	"slovoboy/game/chronicle"
	"slovoboy/game/road"
)

func (c *coder) chatHistory(chat *game.Chat) {
	c.week(&chat.History.Week)
	c.camp(&chat.Camp)
	optional(c, &chat.History.Closed, (*coder).week)
	c.flag(&chat.History.NewspaperWaits)
	list(c, &chat.History.Unfiled, (*coder).entry)
	list(c, &chat.Occasions.News, (*coder).news)
	integer(c, &chat.Occasions.More)
	optional(c, &chat.Occasions.Boss, (*coder).ending)
	integer(c, &chat.Days)
	c.text(&chat.Company)
	c.bounty(&chat.Bounty)
	integer(c, &chat.Season.Number)
	c.word(&chat.Season.Key)
	c.road(&chat.Road)
	list(c, &chat.Bestiary, func(c *coder, met *chronicle.Met) {
		integer(c, &met.Monster)
		integer(c, &met.Won)
		integer(c, &met.Lost)
	})
}

func (c *coder) heroHistory(h *game.Hero) {
	integer(c, &h.Activity.Week)
	array(c, h.Activity.Counts[:], integer)
	array(c, h.Activity.Tenths[:], integer)
	c.vote(&h.Votes.Road)
	c.vote(&h.Votes.Project)
	c.vote(&h.Votes.Prey)
	integer(c, &h.Gifts.Ends)
	integer(c, &h.Gifts.Gold)
	c.bounty(&h.Bounty)
}

func (c *coder) bounty(b *game.Bounty) {
	integer(c, &b.GoldHits)
	integer(c, &b.Chests)
}

func (c *coder) vote(v *ballot.Vote) {
	integer(c, &v.Round)
	c.word(&v.Choice)
}

func (c *coder) ballot(b *ballot.Ballot) {
	integer(c, &b.Round)
	list(c, &b.Counts, func(c *coder, count *ballot.Count) {
		c.word(&count.Choice)
		integer(c, &count.Votes)
	})
}

func (c *coder) camp(works *camp.Camp) {
	c.float(&works.Done)
	c.float(&works.Today)
	c.float(&works.Pace)
	c.flag(&works.Founded)
	c.word(&works.Project)
	list(c, &works.Built, func(c *coder, built *camp.Built) {
		c.word(&built.Key)
		integer(c, &built.Level)
	})
	c.ballot(&works.Next)
	c.ballot(&works.Prey)
	c.word(&works.TodaysPrey)
	list(c, &works.Banners, (*coder).word)
}

func (c *coder) road(r *road.Road) {
	c.word(&r.Event)
	integer(c, &r.Closes)
	c.ballot(&r.Ballot)
	c.float(&r.Wait)
	integer(c, &r.Perk)
	integer(c, &r.PerkEnds)
	list(c, &r.Seen, integer)
}

func (c *coder) week(w *chronicle.Week) {
	integer(c, &w.Hits)
	integer(c, &w.Victories)
	integer(c, &w.Escapes)
	integer(c, &w.Number)
	integer(c, &w.Began)
	integer(c, &w.Danger)
}

func (c *coder) entry(e *chronicle.Entry) {
	integer(c, &e.At)
	integer(c, &e.Kind)
	c.word(&e.Key)
	integer(c, &e.Number)
	list(c, &e.Users, integer)
	if c.since(3) {
		optional(c, &e.Score, (*coder).score)
	}
}

func (c *coder) book(b *chronicle.Book) {
	list(c, &b.Entries, (*coder).entry)
	optional(c, &b.Newspaper, func(c *coder, paper *chronicle.Newspaper) {
		integer(c, &paper.Issue)
		c.week(&paper.Week)
		if c.since(3) {
			c.frontPage(&paper.FrontPage)
			optional(c, &paper.League, (*coder).leagueTable)
			c.tale(&paper.LeagueStory)
		} else {
			integer(c, new(int)) // The hits of the issue before.
		}
		integer(c, &paper.Danger)
		list(c, &paper.Deeds, (*coder).entry)
		list(c, &paper.Awards, func(c *coder, given *award.Given) {
			c.word(&given.Key)
			integer(c, &given.User)
			integer(c, &given.Count)
			integer(c, &given.Usual)
		})
	})
	if c.since(3) {
		c.bookStories(b)
		c.leagueTables(&b.League)
	}
}
