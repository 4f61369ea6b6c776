package command

import (
	"context"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// request is one update, or one job, being played in its chat.
type request struct {
	*UnitOfWork
	ctx   context.Context
	chat  *storage.Chat
	scene *game.Scene
	// Origin is who asked and where, which is where replies go.
	Origin
	// name and ownLanguage are the asker's. They are not in the Origin, which jobs store.
	name, ownLanguage string
	replies           int
	// repeatKey is the same for requests that ask for the same thing, or empty. The
	// reply to a person's repeat replaces their earlier one, if that still waits.
	repeatKey string
	// about is set before a reply that shows one person who is not the asker.
	about game.UserID
	// namesOthers is set before a reply that shows more people than the asker.
	namesOthers bool
	// toast is the answer to the press, if this is one.
	toast string
	// jobAnswers is set if the press is left for a job to answer.
	jobAnswers bool
	// answer is set if Telegram was asked about the asker for the sake of this request.
	answer *answer
	// headlines are those of the card before this request.
	headlines headlines
}

func (w *UnitOfWork) request(ctx context.Context, in game.ChatID, origin Origin) (*request, error) {
	c, err := w.chat(ctx, in)
	if err != nil {
		return nil, err
	}
	if c.ID != in { // The old group's messages did not move with it, but a hidden request stays hidden.
		origin.setPlace(chat.Place{Ephemeral: origin.Ephemeral})
	}
	scene := w.host.scene(w.catalogue, c, w.now)
	scene.Dice, scene.Ledger = w.dice(c.ID, origin.Update), w.ledgerOn(scene.Now.In(time.UTC))
	return &request{UnitOfWork: w, ctx: ctx, chat: c, scene: scene, Origin: origin, headlines: headlinesOf(c)}, nil
}

func (r *request) id() chat.ID { return chat.ID(r.chat.ID) }

func (r *request) view() screen.View {
	return screen.For(r.catalogue, r.chat.Preferences.Language)
}

func (r *request) asker() chat.Person { return chat.Person{ID: r.User, Name: r.name} }

// heroOf returns a person's hero, making it if this is their first appearance.
func (r *request) heroOf(person chat.Person) (*storage.Hero, error) {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(person.ID))
	if err != nil {
		return nil, err
	}
	if h == nil {
		h = &storage.Hero{Chat: r.chat.ID}
		h.Hero, h.Inventory = r.scene.NewHero(game.UserID(person.ID), person.Name)
		r.heroes[h.Key()] = h
	}
	h.Name = person.Name
	r.scene.ForgiveFastClock(game.At(r.now), h.Hero, nil)
	return h, nil
}

// open opens a hero's inventory.
func (r *request) open(h *storage.Hero) (*game.Owner, error) {
	err := r.Tx.OpenInventory(r.ctx, h)
	r.scene.ForgiveFastClock(game.At(r.now), h.Hero, h.Inventory)
	return r.scene.Owner(h.Hero, h.Inventory), err
}
