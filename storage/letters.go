package storage

import (
	"cmp"
	"context"
	"slices"
	"time"

	"slovoboy/game"
)

// Class says how a letter is treated. The values are stored.
type Class int

// The classes of letters.
const (
	// Reply goes out as soon as it may, and is given up after 15 minutes.
	Reply Class = iota
	// Card is drawn when it is sent. Its edits wait for spare capacity.
	Card
	// Report waits for a recipient to whom the bot may not write yet.
	Report
)

// Several is the About of a letter that may name any of its chat's heroes.
const Several game.UserID = -1

// Letter is a post, or an edit of one, that waits in the outbox.
//
// It edits Target, or else the message that its slot is remembered as. With
// Anew, or with nothing to edit, it is a new post; but a card needs Anew for that.
type Letter struct {
	Chat game.ChatID
	// Slot names the message within its chat. A letter replaces the one that
	// still waits in its slot.
	Slot  string
	Class Class
	// About is the person whose data the post shows, [Several], or zero.
	About game.UserID
	// Post is opaque here, and empty for a card.
	Post string
	// Topic and ReplyTo say where a new post goes.
	Topic, ReplyTo int
	// Anew asks for a new post. The wish, with its Topic and ReplyTo, outlives
	// later edits of the same slot.
	Anew bool
	// Target is the message to edit, as known from a press.
	Target int
	// Keep remembers the slot's message for later edits, and a letter without it
	// ends that memory. A card is always kept.
	Keep bool
	// Delay holds the letter back for so long. Later letters do not wait for it.
	Delay time.Duration
}

// Lane returns the queue that the letter waits in.
func (l Letter) Lane() Lane {
	if l.Class == Card && !l.Anew {
		return CardEdits
	}
	return Urgent
}

// placedLetter is a letter with its place in the queue.
type placedLetter struct {
	Letter
	place int64
}

// Queue puts letters in the outbox. Those of one chat go out in this order.
func (tx *Tx) Queue(ctx context.Context, letters []Letter) error {
	var nudges, others []*placedLetter
	for _, l := range collapse(letters, tx.db.stamps(len(letters))) {
		if l.Letter == (Letter{Chat: l.Chat, Slot: l.Slot, Class: Card}) {
			nudges = append(nudges, l)
		} else {
			others = append(others, l)
		}
	}
	now := time.Now()
	err := tx.nudgeCards(ctx, nudges, now)
	if err == nil {
		err = tx.replaceLetters(ctx, others, now)
	}
	return failed("queue letters", err)
}

// nudgeCards queues letters that only say that a card is out of date, as nearly
// every message does. One that waits already changes in no indexed column.
func (tx *Tx) nudgeCards(ctx context.Context, all []*placedLetter, now time.Time) error {
	if len(all) == 0 {
		return nil
	}
	set := rowSet{
		intColumn("chat_id", all, func(l *placedLetter) game.ChatID { return l.Chat }),
		textColumn("slot", all, func(l *placedLetter) string { return l.Slot }),
		intColumn("place", all, func(l *placedLetter) int64 { return l.place }),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO outbox AS o (chat_id, slot, class, about, topic, reply_to, target, anew, keep, due_at, place, revision, post)
		SELECT chat_id, slot, $2, 0, 0, 0, 0, 0, 1, $3, place, place, '' FROM $1 AS r WHERE true
		ON CONFLICT (chat_id, slot) DO UPDATE SET revision = o.revision + 1`, set, Card, now.UnixMilli())
	return err
}

func (tx *Tx) replaceLetters(ctx context.Context, all []*placedLetter, now time.Time) error {
	if len(all) == 0 {
		return nil
	}
	set := rowSet{
		intColumn("chat_id", all, func(l *placedLetter) game.ChatID { return l.Chat }),
		textColumn("slot", all, func(l *placedLetter) string { return l.Slot }),
		intColumn("class", all, func(l *placedLetter) Class { return l.Class }),
		intColumn("about", all, func(l *placedLetter) game.UserID { return l.About }),
		intColumn("topic", all, func(l *placedLetter) int { return l.Topic }),
		intColumn("reply_to", all, func(l *placedLetter) int { return l.ReplyTo }),
		intColumn("target", all, func(l *placedLetter) int { return l.Target }),
		intColumn("anew", all, func(l *placedLetter) int64 { return bit(l.Anew) }),
		intColumn("keep", all, func(l *placedLetter) int64 { return bit(l.Keep || l.Class == Card) }),
		intColumn("due_at", all, func(l *placedLetter) int64 { return now.Add(l.Delay).UnixMilli() }),
		intColumn("place", all, func(l *placedLetter) int64 { return l.place }),
		textColumn("post", all, func(l *placedLetter) string { return l.Post }),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO outbox AS o (chat_id, slot, class, about, topic, reply_to, target, anew, keep, due_at, place, revision, post)
		SELECT chat_id, slot, class, about, topic, reply_to, target, anew, keep, due_at, place, place, post FROM $1 AS r WHERE true
		ON CONFLICT (chat_id, slot) DO UPDATE SET
			class = excluded.class, about = excluded.about, target = excluded.target, keep = excluded.keep,
			due_at = excluded.due_at, post = excluded.post, revision = o.revision + 1, parked = 0,
			anew     = o.anew | excluded.anew,
			topic    = CASE WHEN o.anew > excluded.anew THEN o.topic ELSE excluded.topic END,
			reply_to = CASE WHEN o.anew > excluded.anew THEN o.reply_to ELSE excluded.reply_to END,
			place    = CASE WHEN excluded.anew = 1 THEN excluded.place ELSE o.place END`, set)
	return err
}

// collapse leaves one letter for each slot, by the rules of replaceLetters, and
// sorts them by key so that two transactions lock rows in the same order.
func collapse(letters []Letter, firstPlace int64) []*placedLetter {
	type key struct {
		chat game.ChatID
		slot string
	}
	var all []*placedLetter
	bySlot := make(map[key]*placedLetter, len(letters))
	for i, letter := range letters {
		place := firstPlace + int64(i)
		earlier := bySlot[key{letter.Chat, letter.Slot}]
		switch {
		case earlier == nil:
			earlier = &placedLetter{place: place}
			bySlot[key{letter.Chat, letter.Slot}] = earlier
			all = append(all, earlier)
		case letter.Anew:
			earlier.place = place
		case earlier.Anew:
			letter.Anew, letter.Topic, letter.ReplyTo = true, earlier.Topic, earlier.ReplyTo
		}
		earlier.Letter = letter
	}
	slices.SortFunc(all, func(a, b *placedLetter) int {
		return cmp.Or(cmp.Compare(a.Chat, b.Chat), cmp.Compare(a.Slot, b.Slot))
	})
	return all
}

// stamps reserves n rising numbers and returns the first. They follow the clock
// in nanoseconds, so they order the letters of several processes too, and a
// slot that is emptied and filled again never repeats a revision.
func (db *DB) stamps(n int) int64 {
	for {
		last := db.lastStamp.Load()
		first := max(last+1, time.Now().UnixNano())
		if db.lastStamp.CompareAndSwap(last, first+int64(n)-1) {
			return first
		}
	}
}

// DropLetters empties the outbox of a chat that has shut the bot out. Reports
// stay, to be delivered if it is let in again.
func (tx *Tx) DropLetters(ctx context.Context, chat game.ChatID) error {
	_, err := tx.exec(ctx, `DELETE FROM outbox WHERE chat_id = $1 AND class <> $2`, chat, Report)
	return failed("drop letters", err)
}

// ReleaseLetters lets the parked reports of these chats go out.
func (tx *Tx) ReleaseLetters(ctx context.Context, chats ...game.ChatID) error {
	if len(chats) == 0 {
		return nil
	}
	_, err := tx.exec(ctx, `
		UPDATE outbox SET parked = 0, releases = releases + 1
		WHERE chat_id IN (SELECT chat_id FROM $1 AS r) AND class = $2`, idSet("chat_id", chats), Report)
	return failed("release letters", err)
}

// MoveLetters follows a group to its supergroup. New posts and jobs move; edits
// and everything else that names a message of the old chat are dropped.
func (tx *Tx) MoveLetters(ctx context.Context, from, to game.ChatID) error {
	if from == to {
		return nil
	}
	_, err := tx.exec(ctx, `
		INSERT INTO outbox AS o (chat_id, slot, class, about, topic, reply_to, target, anew, keep, due_at, place, revision, post)
		SELECT $2, slot, class, about, 0, 0, 0, anew, keep, due_at, place, revision, post FROM outbox AS l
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
		_, err = tx.exec(ctx, `UPDATE jobs SET chat_id = $2 WHERE chat_id = $1 AND kind <> $3`, from, to, JobMoved)
	}
	return failed("move letters", err)
}

// forgetLetters removes the letters and jobs about a person, and all those of
// their private chat, with its remembered messages.
func (tx *Tx) forgetLetters(ctx context.Context, user game.UserID) error {
	if user == 0 {
		return nil // Zero marks what is about nobody.
	}
	tx.forgets = true
	for _, statement := range []string{
		`DELETE FROM outbox WHERE about = $1 OR chat_id = $1`,
		`DELETE FROM jobs WHERE about = $1 OR chat_id = $1`,
		`DELETE FROM slots WHERE chat_id = $1`,
		`DELETE FROM silences WHERE chat_id = $1`,
	} {
		if _, err := tx.exec(ctx, statement, user); err != nil {
			return failed("forget letters", err)
		}
	}
	return nil
}

// ForgetSharedLetters removes these chats' letters that are about [Several].
func (tx *Tx) ForgetSharedLetters(ctx context.Context, chats []game.ChatID) error {
	_, err := tx.exec(ctx, `DELETE FROM outbox WHERE chat_id IN (SELECT chat_id FROM $1 AS r) AND about = $2`, idSet("chat_id", chats), Several)
	return failed("forget letters", err)
}

// OutboxDepth counts the letters that wait, parked ones aside.
func (db *DB) OutboxDepth(ctx context.Context) (n int, err error) {
	err = db.View(ctx, func(tx *Tx) error {
		return tx.queryRow(ctx, `SELECT COUNT(*) FROM outbox WHERE parked = 0`).Scan(&n)
	})
	return n, failed("count letters", err)
}
