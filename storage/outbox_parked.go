package storage

import (
	"context"
	"time"

	"slovoboy/game"
)

// JobPostponed tells the game that [Tx.Postpone] has set aside one of a chat's posts. The
// payload is the topic that was closed, or empty if the bot may not post at all.
const JobPostponed = "postponed"

// Park sets a report aside until ReleaseReports, unless that was called while
// the report was on its way.
func (tx *Tx) Park(ctx context.Context, d *Delivery) error {
	_, err := tx.exec(ctx, `UPDATE outbox SET parked = 1 WHERE chat_id = $1 AND slot = $2 AND releases = $3`,
		d.Chat, d.Slot, d.releases)
	return failed("park a report", err)
}

// ParkChat sets all of a chat's entries aside until MoveOutbox.
func (tx *Tx) ParkChat(ctx context.Context, chat game.ChatID) error {
	_, err := tx.exec(ctx, `UPDATE outbox SET parked = 1 WHERE chat_id = $1`, chat)
	return failed("park a chat's entries", err)
}

// Postpone sets aside a new post that its chat refused, until ResendPostponed. It does
// nothing if another new post has taken the slot meanwhile.
func (tx *Tx) Postpone(ctx context.Context, d *Delivery) error {
	_, err := tx.exec(ctx, `UPDATE outbox SET parked = 2 WHERE chat_id = $1 AND slot = $2 AND place = $3`,
		d.Chat, d.Slot, d.place)
	return failed("postpone a post", err)
}

// ResendPostponed lets the posts that Postpone set aside go out, to the given topic.
func (tx *Tx) ResendPostponed(ctx context.Context, chat game.ChatID, topic int) error {
	_, err := tx.exec(ctx, `
		UPDATE outbox SET parked = 0, topic = $2, reply_to = 0, due_at = $3, delay = 0
		WHERE chat_id = $1 AND parked = 2`, chat, topic, time.Now().UnixMilli())
	return failed("resend postponed posts", err)
}
