package storage

import (
	"context"
	"time"
)

// CronDue returns when the named schedule is next due. If the schedule is new,
// or was stored with another spec, it is first set to be due at first.
func (tx *Tx) CronDue(ctx context.Context, name, spec string, first time.Time) (time.Time, error) {
	_, err := tx.exec(ctx, `
		INSERT INTO crons AS c (name, spec, due_at) VALUES ($1, $2, $3)
		ON CONFLICT (name) DO UPDATE SET spec = excluded.spec, due_at = excluded.due_at WHERE c.spec <> excluded.spec`,
		name, spec, first.UnixMilli())
	var due int64
	if err == nil {
		err = tx.queryRow(ctx, `SELECT CAST(due_at AS BIGINT) FROM crons WHERE name = $1`, name).Scan(&due)
	}
	return time.UnixMilli(due), failed("read a schedule", err)
}

// AdvanceCron moves a schedule from due to next, and reports whether it did.
// Of all the processes that try for one due time, exactly one succeeds.
func (tx *Tx) AdvanceCron(ctx context.Context, name string, due, next time.Time) (bool, error) {
	n, err := tx.exec(ctx, `UPDATE crons SET due_at = $3 WHERE name = $1 AND CAST(due_at AS BIGINT) = $2`,
		name, due.UnixMilli(), next.UnixMilli())
	return n == 1, failed("advance a schedule", err)
}
