package command

import (
	"cmp"
	"context"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// The newspaper is the one place where a message reads other heroes. On a Monday morning
// most chats of a batch print one, so they share their reads and their write.

// weeksEndedBy returns the weeks whose newspapers these updates will print.
func (w *UnitOfWork) weeksEndedBy(updates []chat.Update) (weeks []storage.ChatWeek) {
	for _, u := range updates {
		c := w.chats[game.ChatID(u.Chat)]
		if c == nil || game.At(u.Date) < c.Day.Ends {
			continue
		}
		week := storage.ChatWeek{Chat: c.ID, Week: c.History.Week.Number}
		if !slices.Contains(weeks, week) && w.host.scene(w.catalogue, c, u.Date).NewspaperDue() {
			weeks = append(weeks, week)
		}
	}
	return weeks
}

// loadWeeks reads the most active heroes of these weeks, and their chats' books.
func (w *UnitOfWork) loadWeeks(ctx context.Context, weeks []storage.ChatWeek) error {
	if len(weeks) == 0 {
		return nil
	}
	ids := make([]game.ChatID, len(weeks))
	for i, week := range weeks {
		w.candidates[week], ids[i] = nil, week.Chat
	}
	if err := w.holdBooks(ctx, ids...); err != nil {
		return err
	}
	heroes, err := w.Tx.TopOfWeeks(ctx, weeks, game.NewspaperCandidates)
	for _, h := range heroes {
		week := storage.ChatWeek{Chat: h.Chat, Week: h.Week}
		w.candidates[week] = append(w.candidates[week], h)
	}
	return err
}

// saveBooks writes the books that were read for posts, and lets go of them and of
// the candidates, since what follows a save may change their rows.
func (w *UnitOfWork) saveBooks(ctx context.Context) error {
	for id, book := range w.books {
		w.chats[id].History.File(book)
	}
	err := w.Tx.SaveBooks(ctx, w.books)
	clear(w.books)
	clear(w.candidates)
	return err
}

// writeNewspaper prints the newspaper if a week has just closed.
func (r *request) writeNewspaper() error {
	history := &r.chat.History
	if history.Closed == nil {
		return nil
	}
	week := storage.ChatWeek{Chat: r.chat.ID, Week: history.Closed.Number}
	if _, loaded := r.candidates[week]; !loaded {
		if err := r.loadWeeks(r.ctx, []storage.ChatWeek{week}); err != nil {
			return err
		}
	}
	book := r.books[r.chat.ID]
	if book != nil { // If it cannot be read, the log tells.
		history.File(book)
	}
	r.scene.WriteNewspaper(book, r.mostActive(week))
	return nil
}

// mostActive is [storage.Tx.TopOfWeek] as it would be after a save.
func (w *UnitOfWork) mostActive(week storage.ChatWeek) (heroes []*game.Hero) {
	for _, h := range w.candidates[week] {
		if w.heroes[h.Key()] == nil {
			heroes = append(heroes, h.Hero)
		}
	}
	for key, h := range w.heroes {
		if key.Chat == week.Chat && h != nil && h.Week == week.Week && h.WeekXP > 0 && h.Listed() {
			heroes = append(heroes, h.Hero)
		}
	}
	slices.SortFunc(heroes, func(a, b *game.Hero) int { return cmp.Or(cmp.Compare(b.WeekXP, a.WeekXP), cmp.Compare(a.User, b.User)) })
	return heroes[:min(len(heroes), game.NewspaperCandidates)]
}

// candidate returns a hero who was read for the chat's latest newspaper and for
// nothing else, or nil.
func (w *UnitOfWork) candidate(key storage.HeroKey) *storage.Hero {
	book := w.books[key.Chat]
	if book == nil || book.Newspaper == nil || w.heroes[key] != nil {
		return nil
	}
	all := w.candidates[storage.ChatWeek{Chat: key.Chat, Week: book.Newspaper.Week.Number}]
	if i := slices.IndexFunc(all, func(h *storage.Hero) bool { return h.User == key.User }); i >= 0 {
		return all[i]
	}
	return nil
}

func (r *request) postNewspaper() error {
	book, err := r.heldBook()
	if book == nil || book.Newspaper == nil {
		return err
	}
	names, err := r.namesOf(book.Newspaper.Users())
	if err == nil {
		script := r.scene.PostNewspaper(book)
		page := r.view().Newspaper(r.scene, book.Newspaper, names, &script)
		r.offerShade(page)
		r.announce("newspaper", storage.AboutSeveral, page.Post())
	}
	return err
}
