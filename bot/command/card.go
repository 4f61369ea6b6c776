package command

import (
	"context"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

const cardSlot = "card"

// refreshCard asks for the card to be edited, if there is one.
func (r *request) refreshCard() { r.World.refreshCard(r.chat) }

func (w *World) refreshCard(c *storage.Chat) {
	if c.Noise.HasCard {
		w.Queue(storage.Letter{Chat: c.ID, Slot: cardSlot, Class: storage.Card})
	}
}

// postCard asks for a new card at the bottom of a topic. The command, if any,
// is the one that it answers, which makes it as urgent as other replies.
func (r *request) postCard(topic chat.Topic, command chat.MessageID) {
	r.scene.Summon()
	r.chat.CardPosted()
	r.Queue(storage.Letter{Chat: r.chat.ID, Slot: cardSlot, Class: storage.Card, Topic: int(topic), ReplyTo: int(command), Anew: true})
}

// home is where unprompted posts go.
func (r *request) home() chat.Topic {
	if prefs := r.chat.Preferences; prefs.AtHome {
		return chat.Topic(prefs.Topic)
	}
	return r.Topic
}

// announce posts something that nobody asked for, and that answers no message.
func (r *request) announce(slot string, about game.UserID, post chat.Post) {
	r.Queue(storage.Letter{Chat: r.chat.ID, Slot: slot, About: about, Post: Seal(post), Topic: int(r.home()), Anew: true})
}

// speakUp makes the one unprompted post that the noise budget allows, if any.
func (r *request) speakUp() {
	if !r.chat.Presence.Greeted {
		r.greet()
		return
	}
	switch r.scene.NextPost() {
	case game.CardPost:
		r.postCard(r.home(), 0)
	case game.DigestPost:
		digest := r.chat.Digest
		r.chat.Digest = nil
		r.announce("digest", digest.Star, r.view().Digest(&r.chat.Chat, digest))
	}
}

// greet introduces the bot and shows the monster, outside the noise budget.
func (r *request) greet() {
	r.markGreeted()
	if !r.chat.Speaks() {
		return
	}
	r.announce("greeting", 0, r.view().Greeting(r.id()))
	if !r.chat.Noise.HasCard {
		r.postCard(r.home(), 0)
	}
}

// CardLost deals with a card that could not be edited because it is gone.
func (w *World) CardLost(ctx context.Context, in game.ChatID) error {
	r, err := w.request(ctx, in, Origin{})
	if err == nil && r.scene.CardLost() {
		r.postCard(r.home(), 0)
	}
	return err
}
