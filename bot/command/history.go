package command

import (
	"context"

	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/storage"
)

// book returns a locked chat's chronicle. One that the unit of work holds is saved with it.
func (w *UnitOfWork) book(ctx context.Context, c *storage.Chat) (*chronicle.Book, error) {
	book := w.books[c.ID]
	if book == nil {
		return w.Tx.Book(ctx, c)
	}
	c.History.File(book)
	return book, nil
}

// readableBook returns the chat's chronicle, or nil if it cannot be read. That is
// logged, and stops nobody's play.
func (r *request) readableBook() (*chronicle.Book, error) {
	book, err := r.book(r.ctx, r.chat)
	if storage.IsUnreadable(err) {
		r.afterCommit.Warnings = append(r.afterCommit.Warnings, err)
		return nil, nil
	}
	return book, err
}

// namesOf returns the names of those people who have a hero here, and have neither left nor been banned.
func (r *request) namesOf(users []int64) (screen.Names, error) {
	names := screen.Names{}
	var keys []storage.HeroKey
	for _, user := range users {
		key := storage.HeroKey{Chat: r.chat.ID, User: game.UserID(user)}
		if h := r.candidate(key); h != nil { // Loading them would have them saved, too.
			names[key.User] = r.view().PersonName(h.Name)
		} else {
			keys = append(keys, key)
		}
	}
	if err := r.load(r.ctx, keys...); err != nil && !storage.IsUnreadable(err) {
		return nil, err
	}
	for _, key := range keys {
		if h := r.heroes[key]; h != nil && h.Listed() {
			names[key.User] = r.view().PersonName(h.Name)
		}
	}
	return names, nil
}

// forgetInBook takes a person out of a chat's chronicle.
func (w *UnitOfWork) forgetInBook(ctx context.Context, c *storage.Chat, user game.UserID) error {
	book, err := w.book(ctx, c)
	if err != nil {
		return err
	}
	book.Forget(int64(user))
	return w.Tx.SaveBook(ctx, c, book)
}
