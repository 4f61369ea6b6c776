package storage

import (
	"context"
	"fmt"
	"math/rand/v2"

	"slovoboy/game/audience"
)

const (
	// keptDays is how far back the audience's counts go.
	keptDays = 400
	// foldedAtOnce bounds the tallies of one transaction.
	foldedAtOnce = 5000
)

// AddTally appends to the audience's counts. It locks nothing that another writer needs.
func (tx *Tx) AddTally(ctx context.Context, tally audience.Tally) error {
	if len(tally) == 0 {
		return nil
	}
	_, err := tx.exec(ctx, `INSERT INTO audience_tallies (id, record) VALUES ($1, $2)`, rand.Int64(), tallyRecord.encode(&tally))
	return failed("count the audience", err)
}

// Audience returns the counts of each date from first to last, exact as of this
// transaction. Its cost follows the days, and not the heroes.
func (tx *Tx) Audience(ctx context.Context, first, last audience.Date) (audience.Tally, error) {
	var sum audience.Tally
	if exists, err := tx.hasTable(ctx, "audience_days"); !exists {
		return sum.Span(first, last), err
	}
	// One statement, so that a fold in another process cannot fall between two.
	_, err := tx.sumTallies(ctx, &sum, `SELECT record FROM audience_days WHERE day BETWEEN $1 AND $2
		UNION ALL SELECT record FROM audience_tallies`, first, last)
	return sum.Span(first, last), failed("read the audience", err)
}

// sumTallies adds up the records that a query returns, and counts them. One that cannot
// be read is left out, and reported by [Tx.Skipped].
func (tx *Tx) sumTallies(ctx context.Context, sum *audience.Tally, query string, args ...any) (rows int, err error) {
	err = tx.query(ctx, query, func(r row) error {
		var record []byte
		var tally audience.Tally
		if err := r.Scan(&record); err != nil {
			return err
		}
		if rows++; tallyRecord.decode(record, &tally) == nil {
			sum.Add(tally)
		} else {
			tx.skip(fmt.Errorf("a row of the audience's counts: %w", ErrDamaged))
		}
		return nil
	}, args...)
	return rows, err
}

// FoldTallies moves appended tallies into the rows of their days, and drops the days
// that are too old to keep. Several processes may call it at once.
func (db *DB) FoldTallies(ctx context.Context, today audience.Date) error {
	for folded := foldedAtOnce; folded == foldedAtOnce; {
		err := db.Update(ctx, func(tx *Tx) (err error) {
			folded, err = tx.foldTallies(ctx, today)
			return err
		})
		if err != nil {
			return failed("sum the audience", err)
		}
	}
	return nil
}

func (tx *Tx) foldTallies(ctx context.Context, today audience.Date) (int, error) {
	var sum audience.Tally
	folded, err := tx.sumTallies(ctx, &sum,
		`DELETE FROM audience_tallies WHERE id IN (SELECT id FROM audience_tallies ORDER BY id LIMIT $1) RETURNING record`, foldedAtOnce)
	if err != nil || folded == 0 {
		return 0, err
	}
	for i := range sum {
		// The upsert locks the day's row, and returns it as the last writer left it.
		day := audience.Tally{sum[i]}
		_, err := tx.sumTallies(ctx, &day, `INSERT INTO audience_days AS d (day, record) VALUES ($1, $2)
			ON CONFLICT (day) DO UPDATE SET record = d.record RETURNING record`, sum[i].Date, tallyRecord.encode(new(audience.Tally)))
		if err == nil {
			_, err = tx.exec(ctx, `UPDATE audience_days SET record = $2 WHERE day = $1`, sum[i].Date, tallyRecord.encode(&day))
		}
		if err != nil {
			return 0, err
		}
	}
	_, err = tx.exec(ctx, `DELETE FROM audience_days WHERE day < $1`, today-keptDays)
	return folded, err
}

func (c *coder) attendance(a *audience.Attendance) {
	integer(c, &a.First)
	integer(c, &a.Last)
	integer(c, &a.Recent)
}

func (c *coder) rhythm(r *audience.Rhythm) {
	integer(c, &r.LastAt)
	integer(c, &r.LastGap)
	integer(c, &r.Steady)
	integer(c, &r.Counted)
}

func (c *coder) audienceTally(t *audience.Tally) {
	list(c, t, func(c *coder, d *audience.Counts) {
		integer(c, &d.Date)
		for _, count := range []*int64{&d.Chats, &d.Players, &d.Messages, &d.ChatsGained, &d.ChatsLost, &d.Newcomers, &d.Clocks, &d.Purses} {
			integer(c, count)
		}
		array(c, d.Returned[:], integer)
		array(c, d.Flows[:], integer)
		list(c, &d.Perks, func(c *coder, use *audience.Use) {
			integer(c, &use.Perk)
			integer(c, &use.Players)
		})
		if c.since(3) {
			integer(c, &d.ChatsByShade)
		}
	})
}
