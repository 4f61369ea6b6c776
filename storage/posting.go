package storage

import "slovoboy/game"

// Posting is what the bot knows of where its posts in a chat are seen.
type Posting struct {
	// TalkTopic is the forum topic of the latest message or command.
	TalkTopic int
	// CardTopic is the topic of the card, and SinceCard counts what people have
	// written there below it.
	CardTopic, SinceCard int
	// CardAt and CardBeforeAt are when the last two cards were posted, by the clock,
	// in Unix milliseconds.
	CardAt, CardBeforeAt int64
	// WasPinned says that the card before this one was pinned.
	WasPinned bool
	Pin       Pin
	// Duels are the places of those begun in a topic or a thread.
	Duels []DuelPlace

	// PostponedAt is when the chat last refused a post that still waits, or zero
	// if none waits. See [Tx.Postpone].
	PostponedAt game.Time
	// TopicClosed says that the post was refused because ClosedTopic is closed or
	// deleted. Otherwise the bot may not post anywhere in the chat.
	TopicClosed bool
	ClosedTopic int
}

// DuelPlace says where a duel's message stands. Thread is the message that opened its thread, or zero.
type DuelPlace struct {
	Duel          int64
	Topic, Thread int
}

func (c *coder) duelPlace(p *DuelPlace) {
	integer(c, &p.Duel)
	integer(c, &p.Topic)
	integer(c, &p.Thread)
}

func (c *coder) posting(p *Posting) {
	integer(c, &p.TalkTopic)
	integer(c, &p.CardTopic)
	integer(c, &p.SinceCard)
	integer(c, &p.CardAt)
	integer(c, &p.CardBeforeAt)
	c.flag(&p.WasPinned)
	integer(c, &p.PostponedAt)
	c.flag(&p.TopicClosed)
	integer(c, &p.ClosedTopic)
	if c.since(3) {
		c.pin(&p.Pin)
		list(c, &p.Duels, (*coder).duelPlace)
	}
}
