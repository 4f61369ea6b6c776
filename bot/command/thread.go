package command

import (
	"fmt"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// replyTo returns the message that a new public post must answer in order to stand
// where it was asked for, or zero. Among the comments under a channel's post,
// Telegram shows only what answers that post or another comment.
func (o Origin) replyTo() chat.MessageID {
	if o.Query == "" && o.Message != 0 {
		return o.Message // In a group it also shows whose screen this is.
	}
	return o.Thread
}

// placeDuel notes where a duel was begun, and forgets that of the duels that are over.
func (r *request) placeDuel(d *game.Duel) {
	p := &r.chat.Presence.Posting
	p.Duels = slices.DeleteFunc(p.Duels, func(at storage.DuelPlace) bool { return r.chat.Duel(at.Duel) == nil })
	if r.Topic != 0 || r.Thread != 0 {
		p.Duels = append(p.Duels, storage.DuelPlace{Duel: d.ID, Topic: int(r.Topic), Thread: int(r.Thread)})
	}
}

// duelEntry returns the outbox entry that edits a duel's one message. If that
// has been deleted, the new one goes where the duel was begun.
func duelEntry(c *storage.Chat, d *game.Duel, post chat.Post) storage.OutboxEntry {
	entry := storage.OutboxEntry{Chat: c.ID, Slot: fmt.Sprintf("duel:%d", d.ID), Post: EncodePost(post)}
	for _, at := range c.Presence.Posting.Duels {
		if at.Duel == d.ID {
			entry.Topic, entry.ReplyTo = at.Topic, at.Thread
		}
	}
	return entry
}
