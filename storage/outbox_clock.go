package storage

import (
	"context"
	"time"
)

// clockTolerance is how far ahead a time in the outbox may be before it is taken
// for the work of a fast clock. Processes whose clocks differ by less just wait.
const clockTolerance = 2 * time.Second

// RewindOutbox corrects the times that a fast clock wrote into the outbox. A
// delay or a silence that claims to begin in the future begins now instead, and a
// card's edit that claims to be queued in the future is queued now. It reports
// whether there were any, and costs four look-ups and no write if not.
func (db *DB) RewindOutbox(ctx context.Context, now time.Time) (bool, error) {
	limit := now.Add(clockTolerance)
	var found int64
	err := db.queryRow(ctx, `SELECT CASE
		WHEN (SELECT MAX(due_at - delay) FROM outbox) > $1 THEN 1
		WHEN (SELECT MAX(ends_at - pause) FROM silences) > $1 THEN 1
		WHEN (SELECT o.place FROM outbox AS o WHERE `+laneTests[CardEdits]+` ORDER BY o.place DESC LIMIT 1) > $2 THEN 1
		WHEN (SELECT o.news FROM outbox AS o WHERE `+laneTests[CardEdits]+` AND o.news > 0 ORDER BY o.news DESC LIMIT 1) > $2 THEN 1
		ELSE 0 END`, limit.UnixMilli(), limit.UnixNano()).Scan(&found)
	if err != nil || found == 0 {
		return false, failed("check the outbox's times", err)
	}
	err = db.Update(ctx, func(tx *Tx) error {
		for _, statement := range []string{
			`UPDATE outbox SET due_at = $1 + delay WHERE due_at - delay > $2`,
			`UPDATE silences SET ends_at = $1 + pause WHERE ends_at - pause > $2`,
		} {
			if _, err := tx.exec(ctx, statement, now.UnixMilli(), limit.UnixMilli()); err != nil {
				return err
			}
		}
		// Only cards' edits are moved. An entry that is moved while it is being sent
		// is sent again, which would double a post but does no harm to an edit.
		_, err := tx.exec(ctx, `
			UPDATE outbox AS o SET place = CASE WHEN place > $2 THEN $1 ELSE place END,
				news = CASE WHEN news > $2 THEN $1 ELSE news END
			WHERE `+laneTests[CardEdits]+` AND (o.place > $2 OR o.news > $2)`, now.UnixNano(), limit.UnixNano())
		return err
	})
	return true, failed("correct the outbox's times", err)
}
