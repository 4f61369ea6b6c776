package storage

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"time"

	"slovoboy/game"
)

// The kinds of job that the sender schedules.
const (
	// JobCardLost says that Chat has no card to edit.
	JobCardLost = "card_lost"
	// JobMoved says that Chat is now the supergroup whose id is Payload, in
	// decimal. The chat's entries wait for MoveOutbox.
	JobMoved = "moved"
)

// MaxAttempts is how often a job is leased before it has failed for good.
const MaxAttempts = 10

// ErrLeaseLost says that a job was taken over or removed, so that the work done
// under this lease must not be committed.
var ErrLeaseLost = errors.New("the job's lease was lost")

// Job is work that is slow, global or timed.
type Job struct {
	// Key names the job. Scheduling a key again replaces its job.
	Key  string
	Kind string
	// Slow jobs have a queue of their own, so that they hold up no others.
	Slow bool
	// Chat and About, either of which may be zero, let the job follow a chat that
	// moves and vanish with a person who is forgotten.
	Chat    game.ChatID
	About   game.UserID
	Payload string
	// Due is the earliest time to run. Zero is at once.
	Due time.Time
}

// Lease is the right to run a job for a while.
type Lease struct {
	Job
	// Attempt counts from 1, and includes runs that ended in a crash.
	Attempt int
	// Crashes counts the runs whose lease ran out: the process ended, froze or lost the database.
	Crashes int

	token    string
	revision int64
}

// Schedule stores jobs. Of several with one key, the last wins. A job that
// replaces a running one starts only after that has ended.
func (tx *Tx) Schedule(ctx context.Context, jobs []Job) error {
	if len(jobs) == 0 {
		return nil
	}
	byKey := make(map[string]Job, len(jobs))
	for _, job := range jobs {
		if job.Due.IsZero() {
			job.Due = time.Now()
		}
		byKey[job.Key] = job
	}
	keys := slices.Sorted(maps.Keys(byKey))
	set := rowSet{
		textColumn("key", keys, func(key string) string { return key }),
		textColumn("kind", keys, func(key string) string { return byKey[key].Kind }),
		intColumn("slow", keys, func(key string) int64 { return bit(byKey[key].Slow) }),
		intColumn("chat_id", keys, func(key string) game.ChatID { return byKey[key].Chat }),
		intColumn("about", keys, func(key string) game.UserID { return byKey[key].About }),
		intColumn("due_at", keys, func(key string) int64 { return byKey[key].Due.UnixMilli() }),
		textColumn("payload", keys, func(key string) string { return byKey[key].Payload }),
		intColumn("delay", keys, func(key string) int64 { return delayUntil(byKey[key].Due) }),
	}
	_, err := tx.exec(ctx, `
		INSERT INTO jobs AS j (key, kind, slow, chat_id, about, due_at, payload, delay) SELECT * FROM $1 AS r WHERE true
		ON CONFLICT (key) DO UPDATE SET
			kind = excluded.kind, slow = excluded.slow, chat_id = excluded.chat_id, about = excluded.about,
			due_at = excluded.due_at, payload = excluded.payload, delay = excluded.delay,
			revision = j.revision + 1, attempts = 0, crashes = 0`, set)
	return failed("schedule jobs", err)
}

// LeaseJob takes, for ttl, the job that has been due longest in the slow or the
// quick queue. It returns nil if none is due, which costs no write.
func (db *DB) LeaseJob(ctx context.Context, slow bool, now time.Time, ttl time.Duration) (*Lease, error) {
	const ready = `slow = $1 AND due_at <= $2 AND leased_until <= $2 AND attempts < $3`
	for {
		lease := &Lease{Job: Job{Slow: slow}, token: rand.Text()}
		err := db.queryRow(ctx, `SELECT key FROM jobs WHERE `+ready+` ORDER BY due_at LIMIT 1`,
			bit(slow), now.UnixMilli(), MaxAttempts).Scan(&lease.Key)
		if errors.Is(err, errNoRows) {
			return nil, nil
		} else if err != nil {
			return nil, failed("look for a job", err)
		}

		// SQLite lets a fraction be typed into any column. Without the casts, such a
		// job could not be leased and would stay first in its queue for ever.
		var due int64
		err = db.Update(ctx, func(tx *Tx) error {
			return tx.queryRow(ctx, `
				UPDATE jobs SET lease = $5, leased_until = $6, attempts = attempts + 1,
					crashes = crashes + CASE WHEN lease <> '' AND attempts > 0 THEN 1 ELSE 0 END
				WHERE key = $4 AND `+ready+`
				RETURNING kind, CAST(chat_id AS BIGINT), CAST(about AS BIGINT), payload,
					CAST(due_at AS BIGINT), CAST(attempts AS BIGINT), CAST(crashes AS BIGINT), CAST(revision AS BIGINT)`,
				bit(slow), now.UnixMilli(), MaxAttempts, lease.Key, lease.token, now.Add(ttl).UnixMilli(),
			).Scan(&lease.Kind, &lease.Chat, &lease.About, &lease.Payload, &due, &lease.Attempt, &lease.Crashes, &lease.revision)
		})
		if errors.Is(err, errNoRows) {
			continue // Another worker was quicker.
		} else if err != nil {
			return nil, failed("lease a job", err)
		}
		lease.Due = time.UnixMilli(due)
		return lease, nil
	}
}

// RenewJob makes a lease last for ttl from now, or returns ErrLeaseLost.
func (db *DB) RenewJob(ctx context.Context, lease *Lease, now time.Time, ttl time.Duration) error {
	return stillLeased(db.exec(ctx, `UPDATE jobs SET leased_until = $3 WHERE key = $1 AND lease = $2`,
		lease.Key, lease.token, now.Add(ttl).UnixMilli()))
}

// RetryJob gives a job back, to be run again at due unless that was its last
// attempt. A job that has replaced it meanwhile keeps its own time.
func (db *DB) RetryJob(ctx context.Context, lease *Lease, due time.Time) error {
	return stillLeased(db.exec(ctx, `
		UPDATE jobs SET lease = '', leased_until = 0, due_at = CASE WHEN revision = $3 THEN $4 ELSE due_at END,
			delay = CASE WHEN revision = $3 THEN $5 ELSE delay END
		WHERE key = $1 AND lease = $2`, lease.Key, lease.token, lease.revision, due.UnixMilli(), delayUntil(due)))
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

// FinishJob completes a job in the transaction that holds its effect, or
// returns ErrLeaseLost. A job that has replaced it meanwhile is kept.
func (tx *Tx) FinishJob(ctx context.Context, lease *Lease) error {
	n, err := tx.exec(ctx, `DELETE FROM jobs WHERE key = $1 AND lease = $2 AND revision = $3`,
		lease.Key, lease.token, lease.revision)
	if err == nil && n == 0 {
		n, err = tx.exec(ctx, `UPDATE jobs SET lease = '', leased_until = 0 WHERE key = $1 AND lease = $2`,
			lease.Key, lease.token)
	}
	return stillLeased(n, err)
}

// GiveUpJob marks a job as failed for good, or returns ErrLeaseLost. A job that has
// replaced it meanwhile is left to run.
func (tx *Tx) GiveUpJob(ctx context.Context, lease *Lease, now time.Time) error {
	return stillLeased(tx.exec(ctx, `
		UPDATE jobs SET lease = '', leased_until = 0, crashes = 0,
			attempts = CASE WHEN revision = $3 THEN $4 ELSE attempts END,
			due_at = CASE WHEN revision = $3 THEN $5 ELSE due_at END
		WHERE key = $1 AND lease = $2`, lease.Key, lease.token, lease.revision, MaxAttempts, now.UnixMilli()))
}

func stillLeased(changed int64, err error) error {
	if err == nil && changed == 0 {
		return ErrLeaseLost
	}
	return failed("update a job", err)
}

// HasQuickJobs reports whether a job of the quick queue is due or running.
func (db *DB) HasQuickJobs(ctx context.Context, now time.Time) (has bool, err error) {
	err = db.queryRow(ctx, `SELECT EXISTS (SELECT 1 FROM jobs WHERE slow = 0 AND due_at <= $1 AND attempts < $2)`,
		now.UnixMilli(), MaxAttempts).Scan(&has)
	return has, failed("look for quick jobs", err)
}

// JobCount counts the jobs that wait or run, not those that failed for good.
func (db *DB) JobCount(ctx context.Context) (n int, err error) {
	err = db.queryRow(ctx, `SELECT COUNT(*) FROM jobs WHERE attempts < $1`, MaxAttempts).Scan(&n)
	return n, failed("count jobs", err)
}
