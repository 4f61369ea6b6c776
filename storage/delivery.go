package storage

import (
	"context"
	"errors"
	"time"

	"slovoboy/game"
)

// Lane is one of the outbox's two queues.
type Lane int

// The lanes.
const (
	// Urgent holds replies, reports and cards to be posted anew.
	Urgent Lane = iota
	// CardEdits holds the rest.
	CardEdits
)

// laneTests are written as the conditions of the outbox's partial indexes are.
var laneTests = [...]string{
	Urgent:    `o.parked = 0 AND (o.class <> 1 OR o.anew = 1)`,
	CardEdits: `o.parked = 0 AND o.class = 1 AND o.anew = 0`,
}

// maxCardEdits bounds one look at that lane. It is more than can be sent in the
// time that one card has to rest.
const maxCardEdits = 1000

// isDue tests that a letter may be sent at the time $1.
const isDue = ` AND o.due_at <= $1
	AND NOT EXISTS (SELECT 1 FROM silences AS q WHERE q.chat_id = o.chat_id AND q.ends_at > $1)`

// WaitingChat is a chat that has a letter to be sent.
type WaitingChat struct {
	Chat game.ChatID
	// Asked says that a person waits for one of its urgent letters: a reply, or
	// anything with a ReplyTo.
	Asked bool
}

// WaitingChats lists the chats that have a letter due in a lane and are not
// silenced, the one that has waited longest first.
func (db *DB) WaitingChats(ctx context.Context, lane Lane, now time.Time) ([]WaitingChat, error) {
	query := `SELECT o.chat_id, MAX(CASE WHEN o.class = 0 OR o.reply_to <> 0 THEN 1 ELSE 0 END) FROM outbox AS o
		WHERE ` + laneTests[Urgent] + isDue + ` GROUP BY o.chat_id ORDER BY MIN(o.place)`
	args := []any{now.UnixMilli()}
	if lane == CardEdits {
		query = `SELECT o.chat_id, 0 FROM outbox AS o WHERE ` + laneTests[CardEdits] + isDue + ` ORDER BY o.place LIMIT $2`
		args = append(args, maxCardEdits)
	}
	var chats []WaitingChat
	err := db.View(ctx, func(tx *Tx) error {
		return tx.query(ctx, query, func(r row) error {
			var chat game.ChatID
			var asked int64
			err := r.Scan(&chat, &asked)
			chats = append(chats, WaitingChat{Chat: chat, Asked: asked == 1})
			return err
		}, args...)
	})
	return chats, failed("look at the outbox", err)
}

// Delivery is one revision of a letter, in the sender's hands. The methods that
// end it leave a later revision waiting, and may safely be called again.
type Delivery struct {
	Letter
	// Message is the message to edit, or zero if there is none or Anew is set.
	Message int
	// Digest is what Delivered was last told that Message shows, or zero.
	Digest int64
	// Superseded is the message that the slot was before this new post, or zero.
	Superseded int

	place, revision, releases int64
}

// NextLetter returns the first letter that is due in a chat's lane. It
// returns nil if there is none, or if the chat is silenced.
func (db *DB) NextLetter(ctx context.Context, chat game.ChatID, lane Lane, now time.Time) (*Delivery, error) {
	d := &Delivery{Letter: Letter{Chat: chat}}
	var anew, keep int64
	err := db.View(ctx, func(tx *Tx) error {
		return tx.queryRow(ctx, `
			SELECT o.slot, o.class, o.about, o.post, o.topic, o.reply_to, o.target, o.anew, o.keep,
				o.place, o.revision, o.releases, COALESCE(s.message_id, 0), COALESCE(s.digest, 0)
			FROM outbox AS o LEFT JOIN slots AS s ON s.chat_id = o.chat_id AND s.slot = o.slot
			WHERE o.chat_id = $2 AND `+laneTests[lane]+isDue+` ORDER BY o.place LIMIT 1`,
			now.UnixMilli(), chat,
		).Scan(&d.Slot, &d.Class, &d.About, &d.Post, &d.Topic, &d.ReplyTo, &d.Target, &anew, &keep,
			&d.place, &d.revision, &d.releases, &d.Message, &d.Digest)
	})
	if errors.Is(err, errNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, failed("read a letter", err)
	}
	d.Anew, d.Keep = anew == 1, keep == 1
	switch {
	case d.Anew:
		d.Superseded, d.Message, d.Digest = d.Message, 0, 0
	case d.Target != 0 && d.Target != d.Message:
		d.Message, d.Digest = d.Target, 0
	}
	return d, nil
}

// Delivered records that message now shows the letter, whose digest is given.
func (tx *Tx) Delivered(ctx context.Context, d *Delivery, message int, digest int64) error {
	// A letter that was moved or forgotten on its way leaves no memory behind.
	var err error
	if d.Keep {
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

// Discard takes a letter out of the outbox. If an edit has replaced it, the
// edit stays, without the wish for a new post that it inherited; and a card's
// goes to the end of its lane, so that a busy chat cannot keep the front.
func (tx *Tx) Discard(ctx context.Context, d *Delivery) error {
	n, err := tx.exec(ctx, `DELETE FROM outbox WHERE chat_id = $1 AND slot = $2 AND place = $3 AND revision = $4`,
		d.Chat, d.Slot, d.place, d.revision)
	if err == nil && n == 0 {
		_, err = tx.exec(ctx, `
			UPDATE outbox SET anew = 0, place = CASE WHEN class = $4 THEN $5 ELSE place END
			WHERE chat_id = $1 AND slot = $2 AND place = $3`, d.Chat, d.Slot, d.place, Card, tx.db.stamps(1))
	}
	return failed("remove a letter", err)
}

// Lost discards a letter whose message no longer exists, and forgets the message.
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

// Park sets a report aside until ReleaseLetters, unless that was called while
// the report was on its way.
func (tx *Tx) Park(ctx context.Context, d *Delivery) error {
	_, err := tx.exec(ctx, `UPDATE outbox SET parked = 1 WHERE chat_id = $1 AND slot = $2 AND releases = $3`,
		d.Chat, d.Slot, d.releases)
	return failed("park a report", err)
}

// ParkChat sets all of a chat's letters aside until MoveLetters.
func (tx *Tx) ParkChat(ctx context.Context, chat game.ChatID) error {
	_, err := tx.exec(ctx, `UPDATE outbox SET parked = 1 WHERE chat_id = $1`, chat)
	return failed("park a chat's letters", err)
}

// CancelLetter takes whatever waits in a slot out of the outbox.
func (tx *Tx) CancelLetter(ctx context.Context, chat game.ChatID, slot string) error {
	_, err := tx.exec(ctx, `DELETE FROM outbox WHERE chat_id = $1 AND slot = $2`, chat, slot)
	return failed("cancel a letter", err)
}

// HastenLetter ends the Delay of whatever waits in a slot.
func (tx *Tx) HastenLetter(ctx context.Context, chat game.ChatID, slot string, now time.Time) error {
	_, err := tx.exec(ctx, `UPDATE outbox SET due_at = $3 WHERE chat_id = $1 AND slot = $2 AND due_at > $3`,
		chat, slot, now.UnixMilli())
	return failed("hasten a letter", err)
}

// Silence tells every process to make no call to a chat before ends.
func (tx *Tx) Silence(ctx context.Context, chat game.ChatID, ends time.Time) error {
	_, err := tx.exec(ctx, `
		INSERT INTO silences AS s (chat_id, ends_at) VALUES ($1, $2)
		ON CONFLICT (chat_id) DO UPDATE SET ends_at = excluded.ends_at WHERE s.ends_at < excluded.ends_at`,
		chat, ends.UnixMilli())
	return failed("silence a chat", err)
}

// SilentUntil returns the end of a chat's silence, which may be long past.
func (db *DB) SilentUntil(ctx context.Context, chat game.ChatID) (time.Time, error) {
	var ends int64
	err := db.View(ctx, func(tx *Tx) error {
		return tx.queryRow(ctx, `SELECT COALESCE(MAX(ends_at), 0) FROM silences WHERE chat_id = $1`, chat).Scan(&ends)
	})
	return time.UnixMilli(ends), failed("read a chat's silence", err)
}
