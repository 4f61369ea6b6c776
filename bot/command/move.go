package command

import (
	"context"

	"slovoboy/game"
	"slovoboy/storage"
)

// Move follows a group that has become a supergroup. Telegram signals that in
// three ways and in any order: the first does the work.
func (w *UnitOfWork) Move(ctx context.Context, from, to game.ChatID) error {
	if err := w.lock(ctx, from, to); err != nil {
		return err
	}
	old, successor := w.chats[from], w.chats[to]
	if from == to || successor.Presence.MovedTo != 0 {
		return nil
	}
	w.afterCommit.Entries = true
	if moved := old.Presence.MovedTo; moved != 0 {
		// The sender parks a chat's messages when Telegram says that it has moved.
		return w.Tx.MoveOutbox(ctx, from, moved)
	}
	if err := w.withdrawRepeats(ctx, old, successor); err != nil {
		return err
	}
	w.refreshCard(successor) // A card that it has posted already shows a monster that is about to go.
	if old.Time != 0 {       // The successor's own chronicle is of a game that is about to go.
		if err := w.Tx.DeleteBook(ctx, to); err != nil {
			return err
		}
	}
	successor.Inherit(&old.Chat)
	successor.Presence.Greeted = successor.Presence.Greeted || old.Presence.Greeted
	successor.Presence.Heard = successor.Presence.Heard || old.Presence.Heard
	successor.Presence.PrivacyTold = successor.Presence.PrivacyTold || old.Presence.PrivacyTold
	successor.Presence.LanguageOpenUntil = old.Presence.LanguageOpenUntil
	successor.Presence.Posting.Pin.AwaitsRight = old.Presence.Posting.Pin.AwaitsRight
	successor.Banned = append(successor.Banned, old.Banned...)
	successor.Attendance.Add(old.Attendance)
	*old = storage.Chat{ID: from, Presence: storage.Presence{MovedTo: to}}
	if err := w.mergeTwins(ctx, from, successor); err != nil {
		return err
	}
	if err := w.save(ctx); err != nil {
		return err
	}
	clear(w.heroes)
	if err := w.Tx.MoveChat(ctx, from, to); err != nil {
		return err
	}
	banned, err := w.bannedHeroes(ctx, successor) // A ban in either chat now holds for the heroes of both.
	for _, h := range banned {
		h.Banned = true
	}
	return err
}

// withdrawRepeats cancels the notices that the successor was about to be given
// as a new chat, if the old group has had them. One that still waits in the old
// group moves over afterwards.
func (w *UnitOfWork) withdrawRepeats(ctx context.Context, old, successor *storage.Chat) error {
	err := w.save(ctx)
	if err == nil && old.Presence.Greeted {
		err = w.Tx.CancelEntry(ctx, successor.ID, "greeting")
	}
	if err == nil && old.Presence.PrivacyTold {
		err = w.Tx.CancelEntry(ctx, successor.ID, "privacy")
	}
	return err
}

// mergeTwins folds the heroes that people have made in the successor already
// into their heroes in the old group.
func (w *UnitOfWork) mergeTwins(ctx context.Context, from game.ChatID, successor *storage.Chat) error {
	if err := w.save(ctx); err != nil {
		return err
	}
	twins, err := w.Tx.Twins(ctx, successor.ID, from)
	if err != nil {
		return err
	}
	scene := w.host.scene(w.catalogue, successor, w.now)
	for _, twin := range twins {
		h, err := w.hero(ctx, from, twin.User)
		if err != nil {
			return err
		}
		for _, each := range []*storage.Hero{h, twin} {
			if err := w.Tx.OpenInventory(ctx, each); err != nil {
				return err
			}
		}
		scene.Owner(h.Hero, h.Inventory).Absorb(twin.Hero, twin.Inventory)
		h.LeftAt = twin.LeftAt // What is known from the supergroup is newer.
		h.SitsOut = h.SitsOut || twin.SitsOut
	}
	return nil
}
