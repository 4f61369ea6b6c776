package storage

import (
	"context"
	"time"
)

const (
	day = 24 * time.Hour
	// pruneChunk bounds the rows of one transaction, so that play goes on between.
	pruneChunk  = 2000
	keptReports = 60
)

// retentions say what is kept for how long. In each statement $1 is the
// youngest time that is too old, and $2 the most rows to delete. Some repeat
// their condition outside the subquery, so that a row which another transaction
// has renewed meanwhile is not deleted.
var retentions = []struct {
	age       time.Duration
	statement string
}{
	{3 * day, `DELETE FROM seen_updates WHERE update_id IN
		(SELECT update_id FROM seen_updates WHERE played_at <= $1 LIMIT $2)`},
	{14 * day, `DELETE FROM fights WHERE (chat_id, number, ended_at) IN
		(SELECT chat_id, number, ended_at FROM fights WHERE ended_at <= $1 LIMIT $2)`},
	// Replies that nobody waits for any more.
	{15 * time.Minute, `DELETE FROM outbox WHERE due_at <= $1 AND (chat_id, slot) IN
		(SELECT chat_id, slot FROM outbox WHERE class = 0 AND unprompted = 0 AND due_at <= $1 LIMIT $2)`},
	// Any other entry, such as a report whose recipient never wrote. A postponed post
	// that names nobody, such as the greeting, waits for as long as it takes.
	{7 * day, `DELETE FROM outbox WHERE due_at <= $1 AND (chat_id, slot) IN
		(SELECT chat_id, slot FROM outbox WHERE due_at <= $1 AND (parked <> 2 OR about <> 0) LIMIT $2)`},
	// Remembered messages other than cards.
	{2 * day, `DELETE FROM slots WHERE (chat_id, slot) IN
		(SELECT chat_id, slot FROM slots WHERE class <> 1 AND used_at <= $1 LIMIT $2)`},
	{0, `DELETE FROM silences WHERE ends_at <= $1 AND chat_id IN
		(SELECT chat_id FROM silences WHERE ends_at <= $1 LIMIT $2)`},
}

// Prune deletes what is no longer needed, so that the database grows with its
// heroes and not with messages. Any process may call it, every few minutes.
func (db *DB) Prune(ctx context.Context, now time.Time) error {
	for _, r := range retentions {
		for deleted := int64(pruneChunk); deleted == pruneChunk; {
			var err error
			if deleted, err = db.exec(ctx, r.statement, now.Add(-r.age).UnixMilli(), pruneChunk); err != nil {
				return failed("prune", err)
			}
		}
	}
	// A job that failed for good stays for a day, for an operator to look at.
	_, err := db.exec(ctx, `DELETE FROM jobs WHERE attempts >= $1 AND due_at <= $2 AND leased_until <= $2`,
		MaxAttempts, now.Add(-day).UnixMilli())
	if err == nil {
		_, err = db.exec(ctx, `DELETE FROM reports WHERE made_at <=
			(SELECT made_at FROM reports ORDER BY made_at DESC LIMIT 1 OFFSET $1)`, keptReports)
	}
	db.engine.scrub(ctx)
	return failed("prune", err)
}
