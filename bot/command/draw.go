package command

import (
	"context"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

const (
	// announcementLife is how long an announcement waits for a chat's next card.
	announcementLife = 7 * 24 * time.Hour
	// announcementStay is how long it shows on a card that is only ever edited.
	announcementStay = 24 * time.Hour
)

// DrawCard returns a chat's fight card as it stands, or false if it has none.
// Cards are drawn as they are sent, not as they change: a chat changes far more
// often than Telegram lets its card be edited. Anew is true for a new post, and false for an edit.
func (h *Host) DrawCard(ctx context.Context, id chat.ID, anew bool) (card chat.Post, ok bool, err error) {
	err = h.DB.View(ctx, func(tx *storage.Tx) error {
		c, err := tx.Chat(ctx, game.ChatID(id))
		if err != nil || c.Monster.Number == 0 {
			return err
		}
		catalogue, err := h.Catalogue(ctx, tx)
		if err != nil {
			return err
		}
		announcement, err := tx.Announcement(ctx)
		if !carries(c, announcement, h.Clock()) {
			announcement.Line = ""
		}
		scene := h.scene(catalogue, c, h.Now())
		script := scene.EditedCard()
		if anew {
			script = scene.PostedCard()
		}
		card, ok = h.card(scene, c, script, announcement.Line), err == nil
		card.Pin, card.UnpinOld = c.Preferences.Pinned, c.Presence.Posting.WasPinned
		return err
	})
	return card, ok, err
}

func (h *Host) card(scene *game.Scene, c *storage.Chat, script game.CardScript, announcement string) chat.Post {
	var link string
	if h.AppLink != nil {
		link = h.AppLink(chat.ID(c.ID))
	}
	return screen.For(scene.Catalogue, c.Preferences.Language).Card(scene, script, link, announcement).Post()
}

// carries reports whether the chat's card is the first since an announcement.
func carries(c *storage.Chat, a storage.Announcement, now time.Time) bool {
	posting, age := &c.Presence.Posting, now.Sub(a.MadeAt)
	isNext := posting.CardBeforeAt <= a.MadeAt.UnixMilli() && a.MadeAt.UnixMilli() <= posting.CardAt
	onlyEdited := c.Preferences.Pinned || c.Preferences.Voice == game.Silent
	return a.Line != "" && (isNext && age < announcementLife || onlyEdited && age < announcementStay)
}

// DrawOldCard returns what a chat's earlier card becomes if it cannot be deleted.
func (h *Host) DrawOldCard(ctx context.Context, id chat.ID) (post chat.Post, err error) {
	err = h.DB.View(ctx, func(tx *storage.Tx) error {
		c, err := tx.Chat(ctx, game.ChatID(id))
		if err != nil {
			return err
		}
		catalogue, err := h.Catalogue(ctx, tx)
		if err == nil {
			post = screen.For(catalogue, c.Preferences.Language).Notice("card.old")
		}
		return err
	})
	return post, err
}
