package storage

import (
	"context"
	"time"
)

// Announcement is an operator's line for the cards of all chats.
type Announcement struct {
	// Line is empty if there is none.
	Line   string
	MadeAt time.Time
}

// Announcement returns the latest one.
func (tx *Tx) Announcement(ctx context.Context) (a Announcement, err error) {
	var madeAt int64
	err = tx.queryRow(ctx, `SELECT line, made_at FROM announcements WHERE id = 1`).Scan(&a.Line, &madeAt)
	a.MadeAt = time.UnixMilli(madeAt)
	return a, failed("read the announcement", ignoreAbsence(err))
}

// Announce replaces the announcement.
func (tx *Tx) Announce(ctx context.Context, a Announcement) error {
	_, err := tx.exec(ctx, `INSERT INTO announcements (id, line, made_at) VALUES (1, $1, $2)
		ON CONFLICT (id) DO UPDATE SET line = excluded.line, made_at = excluded.made_at`, a.Line, a.MadeAt.UnixMilli())
	return failed("store the announcement", err)
}

// EditsOfCardsSince returns an edit for each card that has been posted or edited since a
// time, or may be on its way now. Only those can show an announcement that was made then.
func (tx *Tx) EditsOfCardsSince(ctx context.Context, since time.Time) (edits []OutboxEntry, err error) {
	err = tx.query(ctx, `SELECT chat_id, slot FROM slots WHERE class = $1 AND used_at >= $2
		UNION SELECT chat_id, slot FROM outbox WHERE class = $1`, func(r row) error {
		edit := OutboxEntry{Class: Card}
		err := r.Scan(&edit.Chat, &edit.Slot)
		edits = append(edits, edit)
		return err
	}, Card, since.Add(-clockTolerance).UnixMilli())
	return edits, failed("list the latest cards", err)
}
