package command

import (
	"context"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/storage"
)

// readableBook returns the chat's chronicle, or nil if it cannot be read. That is
// logged, and stops nobody's play.
func (r *request) readableBook() (*chronicle.Book, error) {
	book, err := r.Tx.Book(r.ctx, r.chat)
	if storage.IsUnreadable(err) {
		r.afterCommit.Warnings = append(r.afterCommit.Warnings, err)
		return nil, nil
	}
	return book, err
}

// writeNewspaper prints the newspaper if a week has just closed. It is the one place
// where a message reads other heroes, once a week.
func (r *request) writeNewspaper() error {
	closed := r.chat.History.Closed
	if closed == nil {
		return nil
	}
	if err := r.save(r.ctx); err != nil {
		return err
	}
	active, err := r.Tx.TopOfWeek(r.ctx, r.chat.ID, closed.Number, game.NewspaperCandidates)
	if err != nil {
		return err
	}
	book, err := r.readableBook()
	if book == nil {
		r.chat.History.Closed = nil
		return err
	}
	heroes := make([]*game.Hero, len(active))
	for i, h := range active {
		heroes[i] = h.Hero
	}
	r.scene.WriteNewspaper(book, heroes)
	return r.Tx.SaveBook(r.ctx, r.chat, book)
}

func (r *request) postNewspaper() error {
	book, err := r.readableBook()
	if book == nil || book.Newspaper == nil {
		return err
	}
	names, err := r.namesOf(book.Newspaper.Users())
	if err == nil {
		r.announce("newspaper", storage.AboutSeveral, r.view().Newspaper(r.scene, book.Newspaper, names))
	}
	return err
}

// namesOf returns the names of those people who have a hero here, and have neither left nor been banned.
func (r *request) namesOf(users []int64) (screen.Names, error) {
	keys := make([]storage.HeroKey, len(users))
	for i, user := range users {
		keys[i] = storage.HeroKey{Chat: r.chat.ID, User: game.UserID(user)}
	}
	if err := r.load(r.ctx, keys...); err != nil && !storage.IsUnreadable(err) {
		return nil, err
	}
	names := screen.Names{}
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
	book, err := w.Tx.Book(ctx, c)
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
