package command

import (
	"context"

	"slovoboy/bot/chat"
	"slovoboy/game"
)

// mayPin reports whether pinning is worth offering. An admin may still lack the right,
// which [UnitOfWork.PinRefused] deals with.
func (r *request) mayPin() bool {
	return r.id().Private() || chat.Status(r.chat.Presence.Status) == chat.Admin
}

// setPinned switches the pinned card on or off. Either way a new card replaces the old.
func (r *request) setPinned(pinned bool) {
	prefs := &r.chat.Preferences
	if was := prefs.Pinned; was != pinned {
		prefs.Pinned = pinned
		r.postCard(r.home(), 0)
		r.chat.Presence.Posting.WasPinned = was
	}
}

// PinRefused goes back to posted cards in a chat that did not let the bot pin one, and says so.
func (w *UnitOfWork) PinRefused(ctx context.Context, in game.ChatID) error {
	r, err := w.request(ctx, in, Origin{})
	if err == nil && r.chat.Preferences.Pinned {
		r.chat.Preferences.Pinned = false
		r.announce("pin", 0, r.view().Notice("settings.cannot_pin"))
	}
	return err
}
