package command

import (
	"context"

	"slovoboy/bot/chat"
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

func (r *request) chronicle(*chat.Command) error {
	post, err := r.bookPage(screen.Deeds, 0)
	if err == nil {
		r.say(post)
	}
	return err
}

func (r *request) turnBook(press chat.ButtonData) error {
	post, err := r.bookPage(screen.BookPart(press.Object), int(press.Detail))
	if err == nil {
		r.redraw(post)
	}
	return err
}

func (r *request) bookPage(part screen.BookPart, page int) (chat.Post, error) {
	book, err := r.readableBook()
	if book == nil {
		return r.view().Notice("book.unreadable"), err
	}
	names, err := r.namesOf(screen.NamedIn(book, part, page))
	r.namesOthers = true
	return r.view().Chronicle(r.scene, book, names, part, page), err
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

// voteOnRoad plays one of the card's two buttons.
func (r *request) voteOnRoad(press chat.ButtonData) error {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(r.User))
	if err != nil {
		return err
	}
	if h == nil {
		r.toast = r.view().Plain("road.stranger")
		return nil
	}
	if err := r.scene.VoteOnRoad(h.Hero, press.Revision, int(press.Object)); err != nil {
		return err
	}
	r.toast = r.view().Voted(r.scene, int(press.Object))
	r.refreshCard()
	return nil
}
