package storage

import (
	"context"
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

// laneTests repeat the conditions of the outbox's partial indexes word for word,
// because SQLite uses such an index only then.
var laneTests = [...]string{
	Urgent:    `o.parked = 0 AND (o.class <> 1 OR o.anew = 1)`,
	CardEdits: `o.parked = 0 AND o.class = 1 AND o.anew = 0`,
}

// maxCardEdits is the most chats that WaitingChats lists for that lane.
const maxCardEdits = 1000

// These test the outbox row o at the time $1.
const (
	isSilenced = `EXISTS (SELECT 1 FROM silences AS q WHERE q.chat_id = o.chat_id AND q.ends_at > $1)`
	isDue      = `o.due_at <= $1 AND NOT ` + isSilenced
)

// askedBit is 1 if a person waits for the outbox row o, and otherwise 0.
const askedBit = `CASE WHEN o.class = 0 AND o.unprompted = 0 OR o.reply_to <> 0 THEN 1 ELSE 0 END`

// WaitingChat is a chat that has an entry to be sent.
type WaitingChat struct {
	Chat game.ChatID
	// Asked says that a person waits for one of its urgent entries: a reply, or
	// anything with a ReplyTo.
	Asked bool
}

// WaitingChats lists the chats that have an entry due in a lane and are not
// silenced, the one that has waited longest first. It reads the whole lane,
// so the sender uses [DB.ScanUrgent] and [DB.ScanCards] instead.
func (db *DB) WaitingChats(ctx context.Context, lane Lane, now time.Time) ([]WaitingChat, error) {
	query := `SELECT o.chat_id, MAX(` + askedBit + `) FROM outbox AS o
		WHERE ` + laneTests[Urgent] + ` AND ` + isDue + ` GROUP BY o.chat_id ORDER BY MIN(o.place)`
	args := []any{now.UnixMilli()}
	if lane == CardEdits {
		query = `SELECT o.chat_id, 0 FROM outbox AS o WHERE ` + laneTests[CardEdits] + ` AND ` + isDue + ` ORDER BY o.place LIMIT $2`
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
