package command

import (
	"context"
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// JobLookAtPin asks Telegram what is pinned in a chat: [UnitOfWork.PinSeen]. It has no payload.
const JobLookAtPin = "look_at_pin"

const (
	// lookAtPinEvery is how often a chat that talks has its pin checked.
	lookAtPinEvery game.Seconds = 60 * 60
	// unpinnedOnPurpose is how soon a restored pin must come off again to show that the
	// admins mean it. The first time may have been "unpin all", which is aimed at nothing.
	unpinnedOnPurpose game.Seconds = 7 * 24 * 60 * 60
)

// mayPin reports whether pinning is worth offering. An admin may still lack the right,
// which [UnitOfWork.PinRefused] deals with.
func (r *request) mayPin() bool {
	return r.id().Private() || chat.Status(r.chat.Presence.Status) == chat.Admin
}

// setPinned switches the pinned card on or off. Either way a new card replaces the old.
func (r *request) setPinned(pinned bool) {
	prefs, posting := &r.chat.Preferences, &r.chat.Presence.Posting
	posting.Pin.AwaitsRight = false
	if was := prefs.Pinned; was != pinned {
		prefs.Pinned = pinned
		r.postCard(r.home(), 0)
		posting.WasPinned = was
	}
}

// watchPin follows each message and command, and looks at the pin now and then.
func (r *request) watchPin() {
	// A time ahead of the chat's own was written by a fast clock, and is not waited for.
	if last := r.chat.Presence.Posting.Pin.LookedAt; r.chat.Time >= last.Add(lookAtPinEvery) || r.chat.Time < last {
		r.lookAtPin()
	}
}

// lookAtPin leaves a [JobLookAtPin], if the chat wants a pinned card.
func (r *request) lookAtPin() {
	pin := &r.chat.Presence.Posting.Pin
	if prefs := r.chat.Preferences; prefs.Paused || !prefs.Pinned && (!pin.AwaitsRight || !r.mayPin()) {
		return
	}
	pin.LookedAt = r.chat.Time
	r.jobs = append(r.jobs, storage.Job{Key: fmt.Sprintf("%s:%d", JobLookAtPin, r.chat.ID), Kind: JobLookAtPin, Chat: r.chat.ID})
}

// PinSeen takes what a [JobLookAtPin] found: the chat's card, and then the newest of
// its pinned messages, or zero. Telegram shows that one above the chat, and names no others.
func (w *UnitOfWork) PinSeen(ctx context.Context, in game.ChatID, card, newest chat.MessageID) error {
	r, err := w.request(ctx, in, Origin{})
	if err != nil {
		return err
	}
	if now, err := w.Tx.SettledCard(ctx, r.chat.ID); err != nil || chat.MessageID(now) != card {
		return err
	}
	prefs, posting := &r.chat.Preferences, &r.chat.Presence.Posting
	pin := &posting.Pin
	r.chat.Noise.PinCovered = prefs.Pinned && newest > card
	switch {
	case pin.AwaitsRight:
		r.jobs = append(r.jobs, storage.PinJob(r.chat.ID, int(card)))
	case !prefs.Pinned || newest >= card: // What the admins pin above the card stays above it.
	case pin.RestoredAt == 0 || r.chat.Time >= pin.RestoredAt.Add(unpinnedOnPurpose):
		pin.RestoredAt = r.chat.Time
		r.jobs = append(r.jobs, storage.PinJob(r.chat.ID, int(card)))
	case posting.CardTopic != 0: // A topic has pins of its own, which Telegram does not promise to name.
		r.chat.Noise.PinCovered = true
	default:
		prefs.Pinned = false
		r.refreshCard() // The edit shows whether the card is still there: see keepPinOfLostCard.
	}
	return nil
}

// keepPinOfLostCard switches pinning on again if [UnitOfWork.PinSeen] has just taken
// a deleted card for an unpinned one. Telegram answers the same for both.
func (r *request) keepPinOfLostCard() {
	if pin := r.chat.Presence.Posting.Pin; pin.RestoredAt != 0 && r.chat.Time < pin.LookedAt.Add(lookAtPinEvery) {
		r.chat.Preferences.Pinned = true
	}
}

// PinMade brings back the pinned card in a chat that was waiting for the bot's right to pin.
func (w *UnitOfWork) PinMade(ctx context.Context, in game.ChatID) error {
	c, err := w.chat(ctx, in)
	if err == nil && c.Presence.Posting.Pin.AwaitsRight {
		c.Preferences.Pinned, c.Presence.Posting.Pin.AwaitsRight = true, false
	}
	return err
}

// PinRefused goes back to posted cards until the bot is given the right to pin, and says so once.
func (w *UnitOfWork) PinRefused(ctx context.Context, in game.ChatID) error {
	r, err := w.request(ctx, in, Origin{})
	if err == nil && r.chat.Preferences.Pinned {
		pin := &r.chat.Presence.Posting.Pin
		r.chat.Preferences.Pinned, pin.AwaitsRight, pin.RestoredAt = false, true, 0
		r.announce("pin", 0, r.view().Notice("settings.cannot_pin"))
	}
	return err
}
