package storage

import (
	"context"
	"errors"
	"time"

	"slovoboy/game"
)

// Delivery is an entry as the sender read it. If the entry is replaced while it
// is being sent, Delivered, Discard and Lost leave the replacement in the outbox.
// Each of them may safely be called twice.
type Delivery struct {
	OutboxEntry
	// Message is the message to edit, or zero if there is none or Anew is set.
	Message int
	// Digest is the hash of what Message shows, as given to Delivered, or zero.
	Digest int64
	// Superseded is the slot's earlier message, which this new post replaces, or zero.
	Superseded int

	place, revision, releases int64
}

// NextDelivery returns the first entry that is due in a chat's lane. It
// returns nil if there is none, or if the chat is silenced.
func (db *DB) NextDelivery(ctx context.Context, chat game.ChatID, lane Lane, now time.Time) (*Delivery, error) {
	return db.readEntry(ctx, chat, laneTests[lane]+` AND `+isDue+` ORDER BY o.place LIMIT 1`, now.UnixMilli())
}

// DeliveryIn returns the entry that waits in a slot, or nil if there is none.
func (db *DB) DeliveryIn(ctx context.Context, chat game.ChatID, slot string) (*Delivery, error) {
	return db.readEntry(ctx, chat, `o.slot = $1 AND o.parked = 0`, slot)
}

// readEntry returns the chat's entry that passes a test, in which $1 is arg.
func (db *DB) readEntry(ctx context.Context, chat game.ChatID, test string, arg any) (*Delivery, error) {
	d := &Delivery{OutboxEntry: OutboxEntry{Chat: chat}}
	err := db.queryRow(ctx, `
		SELECT o.slot, o.class, o.about, o.post, o.topic, o.reply_to, o.target, o.anew <> 0, o.keep <> 0,
			o.asker, o.unprompted <> 0, o.news <> 0,
			o.place, o.revision, o.releases, COALESCE(s.message_id, 0), COALESCE(s.digest, 0)
		FROM outbox AS o LEFT JOIN slots AS s ON s.chat_id = o.chat_id AND s.slot = o.slot
		WHERE o.chat_id = $2 AND `+test, arg, chat,
	).Scan(&d.Slot, &d.Class, &d.About, &d.Post, &d.Topic, &d.ReplyTo, &d.Target, &d.Anew, &d.Keep,
		&d.Asker, &d.Unprompted, &d.News,
		&d.place, &d.revision, &d.releases, &d.Message, &d.Digest)
	if errors.Is(err, errNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, failed("read an entry", err)
	}
	switch {
	case d.Anew:
		d.Superseded, d.Message, d.Digest = d.Message, 0, 0
	case d.Target != 0 && d.Target != d.Message:
		d.Message, d.Digest = d.Target, 0
	}
	return d, nil
}

// Delivered records that message now shows the entry, whose digest is given.
func (tx *Tx) Delivered(ctx context.Context, d *Delivery, message int, digest int64) error {
	var err error
	if d.Keep {
		// The row is copied from the outbox, so nothing is stored for an entry that
		// was moved or forgotten while it was being sent.
		_, err = tx.exec(ctx, `
			INSERT INTO slots (chat_id, slot, class, message_id, digest, used_at)
			SELECT chat_id, slot, class, $3, $4, $5 FROM outbox WHERE chat_id = $1 AND slot = $2
			ON CONFLICT (chat_id, slot) DO UPDATE
			SET message_id = excluded.message_id, digest = excluded.digest, used_at = excluded.used_at`,
			d.Chat, d.Slot, message, digest, time.Now().UnixMilli())
	} else {
		err = tx.forgetMessage(ctx, d)
	}
	if err == nil && d.Keep && message != d.Message {
		// An edit that came meanwhile is for the new message.
		_, err = tx.exec(ctx, `UPDATE outbox SET target = 0 WHERE chat_id = $1 AND slot = $2 AND target <> 0`, d.Chat, d.Slot)
	}
	if err != nil {
		return failed("record a delivery", err)
	}
	return tx.Discard(ctx, d)
}

// Discard takes an entry out of the outbox. If an edit has replaced it
// meanwhile, that stays, and no longer asks for a new post. A card's edit goes to
// the end of its lane, so that a busy chat cannot keep the front, and counts as
// news only if news came after the entry was read.
func (tx *Tx) Discard(ctx context.Context, d *Delivery) error {
	n, err := tx.exec(ctx, `DELETE FROM outbox WHERE chat_id = $1 AND slot = $2 AND place = $3 AND revision = $4`,
		d.Chat, d.Slot, d.place, d.revision)
	if err == nil && n == 0 {
		_, err = tx.exec(ctx, `
			UPDATE outbox SET anew = 0, place = CASE WHEN class = $4 THEN $5 ELSE place END,
				news = CASE WHEN class = $4 AND news_revision > $6 THEN CAST($5 AS BIGINT) ELSE 0 END
			WHERE chat_id = $1 AND slot = $2 AND place = $3`, d.Chat, d.Slot, d.place, Card, tx.db.stamps(1), d.revision)
	}
	return failed("remove an entry", err)
}

// Lost discards an entry whose message no longer exists, and forgets the message.
func (tx *Tx) Lost(ctx context.Context, d *Delivery) error {
	if err := tx.forgetMessage(ctx, d); err != nil {
		return failed("forget a message", err)
	}
	return tx.Discard(ctx, d)
}

func (tx *Tx) forgetMessage(ctx context.Context, d *Delivery) error {
	_, err := tx.exec(ctx, `DELETE FROM slots WHERE chat_id = $1 AND slot = $2`, d.Chat, d.Slot)
	return err
}

// CancelEntry takes whatever waits in a slot out of the outbox.
func (tx *Tx) CancelEntry(ctx context.Context, chat game.ChatID, slot string) error {
	_, err := tx.exec(ctx, `DELETE FROM outbox WHERE chat_id = $1 AND slot = $2`, chat, slot)
	return failed("cancel an entry", err)
}

// HastenEntry ends the Delay of whatever waits in a slot.
func (tx *Tx) HastenEntry(ctx context.Context, chat game.ChatID, slot string, now time.Time) error {
	_, err := tx.exec(ctx, `UPDATE outbox SET due_at = $3, delay = 0 WHERE chat_id = $1 AND slot = $2 AND due_at > $3`,
		chat, slot, now.UnixMilli())
	return failed("hasten an entry", err)
}
