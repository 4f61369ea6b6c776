package storage

import (
	"context"
	"time"

	"slovoboy/game"
)

// Class says how an entry is treated. The values are stored.
type Class int

// The classes of entries.
const (
	// Reply goes out as soon as it may, and is given up after 15 minutes.
	Reply Class = iota
	// Card is drawn when it is sent. Its edits wait for spare capacity.
	Card
	// Report waits for a recipient to whom the bot may not write yet.
	Report
	// Cleanup edits its Target or its slot's message, which is out of date. It is
	// never posted as a new message.
	Cleanup
)

// AboutSeveral is the About of an entry that may name any of its chat's heroes.
const AboutSeveral game.UserID = -1

// LiveAsker is the Asker of edits that may come faster than a group takes them, such as a
// duel's moves. They are spread evenly over the minute, so that their post never stands still for long.
const LiveAsker game.UserID = -2

// OutboxEntry is a post, or an edit of one, that waits to be sent.
//
// It edits the message Target if that is set, and otherwise the message that was
// last sent from its slot with Keep. It becomes a new post if Anew is set, or if
// there is nothing to edit. A card becomes a new post only if Anew is set.
type OutboxEntry struct {
	Chat game.ChatID
	// Slot is the entry's key within its chat, such as "card". An entry replaces
	// the one that still waits under the same key.
	Slot  string
	Class Class
	// About is the person whose data the post shows, [AboutSeveral], or zero.
	About game.UserID
	// Post is opaque here, and empty for a card.
	Post string
	// Topic and ReplyTo say where a new post goes.
	Topic, ReplyTo int
	// Anew asks for a new post instead of an edit. If an edit replaces the entry
	// before it is sent, it is still a new post, with this Topic and ReplyTo.
	Anew bool
	// Target is the message to edit, as known from a press.
	Target int
	// Keep stores the id of the message, so that later entries of the slot can edit
	// it. An entry without Keep erases that id. A card's id is always stored.
	Keep bool
	// Delay holds the entry back for so long. Later entries do not wait for it.
	Delay time.Duration
	// Asker is the person who waits for the entry. The askers of one group take
	// turns. If it is zero, a prompted reply takes the turn of its About.
	Asker game.UserID
	// Unprompted marks a post that nobody asked for, and so nobody would ask for
	// again. If the chat refuses it, it is kept: see [Tx.Postpone].
	Unprompted bool
	// News marks an edit of a card that shows more than a moved bar. Such edits
	// are sent before the others.
	News bool
}

func (l OutboxEntry) asker() game.UserID {
	if l.Asker == 0 && l.Class == Reply && !l.Unprompted {
		return max(l.About, 0)
	}
	return l.Asker
}

// Lane returns the queue that the entry waits in.
func (l OutboxEntry) Lane() Lane {
	if l.Class == Card && !l.Anew {
		return CardEdits
	}
	return Urgent
}

// DropOutbox empties the outbox of a chat that has shut the bot out. Reports
// stay, to be delivered if it is let in again.
func (tx *Tx) DropOutbox(ctx context.Context, chat game.ChatID) error {
	_, err := tx.exec(ctx, `DELETE FROM outbox WHERE chat_id = $1 AND class <> $2`, chat, Report)
	return failed("drop entries", err)
}

// ReleaseReports lets the parked reports of these chats go out.
func (tx *Tx) ReleaseReports(ctx context.Context, chats ...game.ChatID) error {
	if len(chats) == 0 {
		return nil
	}
	_, err := tx.exec(ctx, `
		UPDATE outbox SET parked = 0, releases = releases + 1
		WHERE chat_id IN (SELECT chat_id FROM $1 AS r) AND class = $2`, idSet("chat_id", chats), Report)
	return failed("release entries", err)
}

// MoveOutbox follows a group to its supergroup. New posts and jobs move; edits
// and everything else that names a message of the old chat are dropped.
func (tx *Tx) MoveOutbox(ctx context.Context, from, to game.ChatID) error {
	if from == to {
		return nil
	}
	_, err := tx.exec(ctx, `
		INSERT INTO outbox AS o (chat_id, slot, class, about, topic, reply_to, target, anew, keep, due_at, place, revision, post,
			delay, asker, unprompted)
		SELECT $2, slot, class, about, 0, 0, 0, anew, keep, due_at, place, revision, post,
			delay, asker, unprompted FROM outbox AS l
		WHERE chat_id = $1 AND (anew = 1 OR class <> $3 AND target = 0
			AND NOT EXISTS (SELECT 1 FROM slots AS s WHERE s.chat_id = l.chat_id AND s.slot = l.slot))
		ON CONFLICT (chat_id, slot) DO UPDATE SET anew = 1, place = excluded.place, revision = o.revision + 1
		WHERE excluded.anew > o.anew`, from, to, Card)
	if err == nil {
		_, err = tx.exec(ctx, `DELETE FROM outbox WHERE chat_id = $1`, from)
	}
	if err == nil {
		_, err = tx.exec(ctx, `DELETE FROM slots WHERE chat_id = $1`, from)
	}
	if err == nil {
		_, err = tx.exec(ctx, `UPDATE jobs SET chat_id = $2 WHERE chat_id = $1 AND kind NOT IN ($3, $4, $5)`,
			from, to, JobMoved, JobPin, JobUnpin)
	}
	return failed("move entries", err)
}

// forgetEntries removes the entries and jobs about a person, and all those of
// their private chat, with its remembered messages.
func (tx *Tx) forgetEntries(ctx context.Context, user game.UserID) error {
	if user == 0 {
		return nil // Entries that are about nobody have zero in that column, and must stay.
	}
	tx.forgets = true
	for _, statement := range []string{
		`DELETE FROM outbox WHERE about = $1 OR chat_id = $1`,
		`UPDATE outbox SET asker = 0 WHERE asker = $1`,
		`DELETE FROM jobs WHERE about = $1 OR chat_id = $1`,
		`DELETE FROM slots WHERE chat_id = $1`,
		`DELETE FROM silences WHERE chat_id = $1`,
	} {
		if _, err := tx.exec(ctx, statement, user); err != nil {
			return failed("forget entries", err)
		}
	}
	return nil
}

// ForgetSharedEntries removes these chats' entries that are about [AboutSeveral].
func (tx *Tx) ForgetSharedEntries(ctx context.Context, chats []game.ChatID) error {
	_, err := tx.exec(ctx, `DELETE FROM outbox WHERE chat_id IN (SELECT chat_id FROM $1 AS r) AND about = $2`, idSet("chat_id", chats), AboutSeveral)
	return failed("forget entries", err)
}

// OutboxDepth counts the entries that wait, parked ones aside.
func (db *DB) OutboxDepth(ctx context.Context) (n int, err error) {
	err = db.queryRow(ctx, `SELECT COUNT(*) FROM outbox WHERE parked = 0`).Scan(&n)
	return n, failed("count entries", err)
}
