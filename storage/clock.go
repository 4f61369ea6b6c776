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
	`UPDATE seen_updates SET played_at = $2 WHERE played_at > $1`,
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
	err := db.queryRow(ctx, `
		SELECT 1 FROM jobs WHERE due_at - delay > $1 OR leased_until > $1
		UNION ALL SELECT 1 FROM seen_updates WHERE played_at > $1
		UNION ALL SELECT 1 FROM fights WHERE ended_at > $1
		UNION ALL SELECT 1 FROM reports WHERE made_at > $1 LIMIT 1`, believed).Scan(new(int))
	for _, statement := range clockCorrections {
		if err == nil {
			_, err = db.exec(ctx, statement, believed, now.UnixMilli())
		}
	}
	return failed("correct times that lie in the future", ignoreAbsence(err))
}

// delayUntil returns the milliseconds that are stored beside a job's due time, so
// that a long wait can be told from a fast clock.
func delayUntil(due time.Time) int64 { return max(0, time.Until(due).Milliseconds()) }
