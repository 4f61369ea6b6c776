package command

import (
	"context"
	"maps"
	"slices"

	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/story"
	"slovoboy/storage"
)

// A post's lines are chosen against the memory in its chat's book, which is saved in the
// transaction that queues the post. So a crash takes back both or neither.

// holdBooks reads those of the chats' books that the unit of work does not hold yet, in
// one statement. They are saved with it. One that cannot be read stays nil, which the log tells.
func (w *UnitOfWork) holdBooks(ctx context.Context, ids ...game.ChatID) error {
	var unread []game.ChatID
	for _, id := range ids {
		if w.books[id] == nil {
			unread = append(unread, id)
		}
	}
	books, err := w.Tx.Books(ctx, unread)
	maps.Copy(w.books, books)
	return err
}

// heldBook returns the chat's book with all its entries, or nil if it cannot be read.
func (r *request) heldBook() (*chronicle.Book, error) {
	err := r.holdBooks(r.ctx, r.chat.ID)
	book := r.books[r.chat.ID]
	if book != nil {
		r.chat.History.File(book)
	}
	return book, err
}

// player returns a person's hero if it is loaded and listed, and otherwise nil. Only
// such a person may be named, as /forgetme finds people by their heroes.
func (w *UnitOfWork) player(in game.ChatID, user game.UserID) *game.Hero {
	if h := w.heroes[storage.HeroKey{Chat: in, User: user}]; h != nil && h.Listed() {
		return h.Hero
	}
	return nil
}

// newCard readies the chat for a card that is posted anew. Its lines wait for the save,
// so the cards of a batch share one read, and each speaks for the monster that it will show.
func (r *request) newCard() {
	r.scene.Summon()
	r.chat.CardPosted()
	r.newCards[r.chat.ID] = game.UserID(r.User)
}

func (w *UnitOfWork) writeCards(ctx context.Context) error {
	if err := w.holdBooks(ctx, slices.Collect(maps.Keys(w.newCards))...); err != nil {
		return err
	}
	for id, user := range w.newCards {
		w.host.scene(w.catalogue, w.chats[id], w.clock).WriteCard(w.books[id], w.player(id, user))
	}
	clear(w.newCards)
	return nil
}

// writeEpilogue writes one if a journey has just ended.
func (r *request) writeEpilogue() error {
	if !r.chat.History.EpilogueDue {
		return nil
	}
	if err := r.save(r.ctx); err != nil {
		return err
	}
	foremost, err := r.Tx.TopOfAllTime(r.ctx, r.chat.ID, game.EpilogueHeroes)
	if err != nil {
		return err
	}
	heroes := make([]*game.Hero, len(foremost))
	for i, h := range foremost {
		heroes[i] = h.Hero
	}
	book, err := r.heldBook()
	if err == nil {
		r.scene.WriteEpilogue(book, heroes)
	}
	return err
}

// occasionsPost takes the occasions that fit a post, and draws it.
func (r *request) occasionsPost() (*screen.Page, error) {
	book, err := r.heldBook()
	if err != nil {
		return nil, err
	}
	occasions := r.chat.TakeOccasions()
	if occasions.Journey() == 0 {
		script := r.scene.WriteOccasions(book, &occasions, r.player(r.chat.ID, game.UserID(r.User)))
		return r.view().Occasions(r.scene, occasions, &script), nil
	}
	epilogue := r.scene.PostEpilogue(book, occasions.Journey())
	names, err := r.namesOf(story.Users(epilogue.People...))
	return r.view().Epilogue(r.scene, epilogue, names), err
}
