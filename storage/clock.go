package storage

import (
	"context"
	"time"
)

// clockSlack is how far ahead a stored time may be before it is taken for the
// work of a fast clock. It covers the difference between machines' clocks, and
// the longest lease of a job.
const clockSlack = time.Minute

// clockCorrections bring back what a fast clock wrote. In each statement $1 is
// the latest time that is believed, and $2 is now.
var clockCorrections = []string{
	`UPDATE jobs SET due_at = $2 + delay WHERE due_at - delay > $1`,
	`UPDATE jobs SET leased_until = $2 WHERE leased_until > $1`,
	`UPDATE seen_updates SET seen_at = $2 WHERE seen_at > $1`,
	// The time is part of a fight's key, so of the rows that would become equal only
	// the latest is moved. The next call moves the next one.
	`UPDATE fights SET ended_at = $2 WHERE ended_at > $1 AND ended_at =
		(SELECT MAX(f.ended_at) FROM fights AS f WHERE f.chat_id = fights.chat_id AND f.number = fights.number)`,
	// Each report goes on from the one before, so they keep their order.
	`UPDATE reports SET made_at = $2 - r.later
		FROM (SELECT made_at, ROW_NUMBER() OVER (ORDER BY made_at DESC) - 1 AS later FROM reports WHERE made_at > $1) AS r
		WHERE reports.made_at = r.made_at`,
}

// CorrectTimes brings back to now the jobs, seen ids, fights and reports that a
// fast clock has left in the future. Any process may call it, every few seconds.
// It writes nothing unless there is something to correct.
func (db *DB) CorrectTimes(ctx context.Context, now time.Time) error {
	believed := now.Add(clockSlack).UnixMilli()
	err := db.View(ctx, func(tx *Tx) error {
		var one int
		return tx.queryRow(ctx, `
			SELECT 1 FROM jobs WHERE due_at - delay > $1 OR leased_until > $1
			UNION ALL SELECT 1 FROM seen_updates WHERE seen_at > $1
			UNION ALL SELECT 1 FROM fights WHERE ended_at > $1
			UNION ALL SELECT 1 FROM reports WHERE made_at > $1 LIMIT 1`, believed).Scan(&one)
	})
	for _, statement := range clockCorrections {
		if err == nil {
			_, err = db.exec(ctx, statement, believed, now.UnixMilli())
		}
	}
	return failed("correct times that lie in the future", ignoreAbsence(err))
}

// PostponeJob gives a job back to be run after a delay, without counting the
// attempt. It is for a job whose chat or hero cannot be played just now.
func (db *DB) PostponeJob(ctx context.Context, lease *Lease, now time.Time, delay time.Duration) error {
	return stillLeased(db.exec(ctx, `
		UPDATE jobs SET lease = '', leased_until = 0,
			due_at = CASE WHEN revision = $3 THEN $4 ELSE due_at END,
			delay = CASE WHEN revision = $3 THEN $5 ELSE delay END,
			attempts = CASE WHEN revision = $3 THEN attempts - 1 ELSE attempts END
		WHERE key = $1 AND lease = $2`,
		lease.Key, lease.token, lease.revision, now.Add(delay).UnixMilli(), delay.Milliseconds()))
}
