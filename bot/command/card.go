package command

import (
	"context"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// cardOutOfSight is how many messages below the card put it so far up the chat
// that nobody would see an edit.
const cardOutOfSight = 100

// headlines sums up the news on a card, as against its bars and counters. Two
// values differ if something worth telling happened in between.
type headlines struct {
	monster      int64
	latest       game.News
	news, fallen int
	goalMet      bool
	occasions    int
	blow         openBlow
	roadRound    int64
}

func headlinesOf(c *storage.Chat) headlines {
	h := headlines{monster: c.Monster.Number, news: len(c.News), fallen: len(c.Monster.Fallen), goalMet: c.Goal.Met}
	h.occasions, h.blow, h.roadRound = len(c.Occasions.News), openBlowOf(&c.Monster), c.Road.Ballot.Round
	if len(c.News) > 0 {
		h.latest = c.News[len(c.News)-1]
	}
	return h
}

// showTurn asks for the card to be edited after a turn of the fight, unless it
// has scrolled out of sight: then its news waits for the next card.
func (r *request) showTurn() {
	posting := &r.chat.Presence.Posting
	edit := func(slot string) {
		r.Queue(storage.OutboxEntry{Chat: r.chat.ID, Slot: slot, Class: storage.Card, News: headlinesOf(r.chat) != r.headlines})
	}
	if r.chat.Noise.HasCard && (r.chat.Preferences.Pinned || posting.SinceCard < cardOutOfSight) {
		edit(storage.CardSlot)
	}
	if posting.Pin.HasCopy && posting.Pin.SinceCopy < cardOutOfSight {
		edit(storage.CardCopySlot)
	}
}

// refreshCard asks for the card, if there is one, to be edited soon, wherever it
// is. It is for changes that must show, such as a name that has to go.
func (r *request) refreshCard() { r.UnitOfWork.refreshCard(r.chat) }

func (w *UnitOfWork) refreshCard(c *storage.Chat) {
	if c.Noise.HasCard {
		w.Queue(storage.OutboxEntry{Chat: c.ID, Slot: storage.CardSlot, Class: storage.Card, News: true})
	}
	if c.Presence.Posting.Pin.HasCopy {
		w.Queue(storage.OutboxEntry{Chat: c.ID, Slot: storage.CardCopySlot, Class: storage.Card, News: true})
	}
}

// bringCard is postCard, but leaves a pinned card where it is and posts a live copy, which
// replaces the last copy. A new pin would add a line to the chat, and cover the admins' own.
func (r *request) bringCard(topic chat.Topic, command chat.MessageID) {
	if !r.chat.Preferences.Pinned || !r.chat.Noise.HasCard {
		r.postCard(topic, command)
		return
	}
	r.newCard()
	pin := &r.chat.Presence.Posting.Pin
	pin.HasCopy, pin.CopyTopic, pin.SinceCopy = true, int(topic), 0
	r.Queue(storage.OutboxEntry{Chat: r.chat.ID, Slot: storage.CardCopySlot, Class: storage.Card, Topic: int(topic), ReplyTo: int(command), Anew: true})
	r.lookAtPin()
}

// postCard asks for a new card at the bottom of a topic. The command, if any,
// is the one that it answers, which makes it as urgent as other replies.
func (r *request) postCard(topic chat.Topic, command chat.MessageID) {
	r.newCard()
	posting := &r.chat.Presence.Posting
	posting.CardTopic, posting.SinceCard = int(topic), 0
	posting.CardBeforeAt, posting.CardAt, posting.WasPinned = posting.CardAt, r.clock.UnixMilli(), r.chat.Preferences.Pinned
	r.Queue(storage.OutboxEntry{Chat: r.chat.ID, Slot: storage.CardSlot, Class: storage.Card, Topic: int(topic), ReplyTo: int(command), Anew: true})
	if posting.Pin.HasCopy {
		r.Queue(storage.OutboxEntry{Chat: r.chat.ID, Slot: storage.CardCopySlot, Class: storage.Cleanup, Post: EncodePost(r.view().Notice("card.old"))})
	}
	posting.Pin.HasCopy, posting.Pin.RestoredAt, r.chat.Noise.PinCovered = false, 0, false
}

// speakUp makes the one unprompted post that the noise budget allows, if any.
func (r *request) speakUp() error {
	if !r.chat.Presence.Greeted {
		r.greet()
		return nil
	}
	if err := r.writeEpilogue(); err != nil {
		return err
	}
	switch r.scene.NextPost() {
	case game.CardPost:
		r.bringCard(r.home(), 0)
	case game.OccasionPost:
		return r.postOccasions()
	case game.NewspaperPost:
		return r.postNewspaperWithTable()
	case game.WindUpPost:
		return r.postWindUp()
	}
	return nil
}

// greet introduces the bot and shows the monster, on no credit. They count among the day's posts.
func (r *request) greet() {
	r.markGreeted()
	if !r.chat.Speaks() {
		return
	}
	r.announce("greeting", 0, r.greeting())
	r.scene.CountPost()
	if !r.chat.Noise.HasCard {
		r.postCard(r.home(), 0)
		r.scene.CountPost()
	}
}

// CardLost deals with a card that could not be edited because it is gone.
func (w *UnitOfWork) CardLost(ctx context.Context, in game.ChatID) error {
	r, err := w.request(ctx, in, Origin{})
	if err != nil {
		return err
	}
	r.keepPinOfLostCard()
	if r.scene.CardLost() {
		r.postCard(r.home(), 0)
	}
	return nil
}
