package storage

import (
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/story"
)

func (c *coder) chatStories(chat *game.Chat) {
	rally, card := &chat.History.Rally, &chat.Card
	integer(c, &rally.From)
	integer(c, &rally.To)
	integer(c, &rally.At)
	integer(c, &rally.Replies)
	list(c, &chat.History.Tales, (*coder).tale)
	integer(c, &chat.History.Woke)
	c.flag(&chat.History.EpilogueDue)
	c.asides(&chat.Asides)

	integer(c, &card.Fight)
	c.flag(&card.Again)
	c.tale(&card.Greeting)
	c.tale(&card.Parting)
	c.asides(&card.Asides)
	integer(c, &card.Welcome)
	integer(c, &card.Hello)
}

func (c *coder) person(p *story.Person) {
	integer(c, &p.User)
	c.word(&p.Name)
}

func (c *coder) topic(t *story.Topic) { c.word((*string)(t)) }

func (c *coder) tale(t *story.Tale) {
	integer(c, &t.Line)
	c.topic(&t.Topic)
	c.person(&t.Hero)
	c.person(&t.Friend)
	c.word(&t.Monster)
	integer(c, &t.Number)
}

func (c *coder) asides(a *game.Asides) {
	integer(c, &a.SilentDays)
	list(c, &a.Newcomers, (*coder).person)
	integer(c, &a.MoreNewcomers)
	list(c, &a.Talents, func(c *coder, t *game.NewTalent) {
		c.person(&t.Hero)
		integer(c, &t.Talent)
	})
}

func (c *coder) frontPage(p *story.FrontPage) {
	c.tale(&p.Headline)
	list(c, &p.Stories, (*coder).tale)
	list(c, &p.Covered, (*coder).topic)
}

func (c *coder) bookStories(b *chronicle.Book) {
	optional(c, &b.Epilogue, func(c *coder, e *chronicle.Epilogue) {
		integer(c, &e.Journey)
		c.tale(&e.Opening)
		list(c, &e.People, (*coder).tale)
		c.tale(&e.Closing)
	})
	list(c, &b.Told.Earlier, integer)
	list(c, &b.Told.Recent, func(c *coder, told *story.Told) {
		integer(c, &told.At)
		list(c, &told.Marks, integer)
	})
}

// passDayCounts reads past what formats 1 and 2 counted of a day for its digest.
func (c *coder) passDayCounts() {
	for range 3 {
		integer(c, new(int64))
	}
	c.word(new(string))
	integer(c, new(int))
	if c.since(2) {
		c.float(new(float64))
	}
}

// passDigest reads past a digest that formats 1 and 2 held until it was posted.
func (c *coder) passDigest() {
	optional(c, new(*game.DayTally), func(c *coder, day *game.DayTally) {
		c.dayTally(day)
		c.flag(new(bool))
	})
}

// passLines reads past lines that formats 1 and 2 copied from the content.
func (c *coder) passLines(count int) {
	for i := 0; i < count && !c.since(3); i++ {
		c.text(new(game.Text))
	}
}
