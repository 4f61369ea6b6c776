package storage

import (
	"context"
	"time"
)

// BalanceReport is what a scheduled report found. The next one starts from it.
type BalanceReport struct {
	MadeAt time.Time
	// Version and Digest are those of the content that was measured.
	Version int64
	Digest  string
	// Strays are the keys of the monsters whose figures lie outside the balance targets.
	Strays   []string
	Findings []Finding
}

// Finding is one measure of real fights beside its prediction.
type Finding struct {
	Measure                 string
	Fights                  int
	Real, Predicted, Margin float64
	// Gap is the latest verdict, which is an earlier report's if this one had too
	// few fights.
	Gap bool
}

// report is all of a report but its time, which has a column.
func (c *coder) report(r *BalanceReport) {
	integer(c, &r.Version)
	c.word(&r.Digest)
	list(c, &r.Strays, (*coder).word)
	list(c, &r.Findings, (*coder).finding)
}

func (c *coder) finding(f *Finding) {
	c.word(&f.Measure)
	integer(c, &f.Fights)
	c.float(&f.Real)
	c.float(&f.Predicted)
	c.float(&f.Margin)
	c.flag(&f.Gap)
}

// AddReport stores a report. [DB.Prune] forgets the oldest.
func (tx *Tx) AddReport(ctx context.Context, r *BalanceReport) error {
	_, err := tx.exec(ctx, `
		INSERT INTO reports (made_at, record) VALUES ($1, $2) ON CONFLICT (made_at) DO UPDATE SET record = excluded.record`,
		r.MadeAt.UnixMilli(), reportRecord.encode(r))
	return failed("store the report", err)
}

// LastReport returns the latest report, or nil if there is none.
func (tx *Tx) LastReport(ctx context.Context) (*BalanceReport, error) {
	var madeAt int64
	var data []byte
	if err := tx.queryRow(ctx, `SELECT made_at, record FROM reports ORDER BY made_at DESC LIMIT 1`).Scan(&madeAt, &data); err != nil {
		return nil, failed("read the last report", ignoreAbsence(err))
	}
	r := &BalanceReport{MadeAt: time.UnixMilli(madeAt)}
	if err := reportRecord.decode(data, r); err != nil {
		return nil, failed("read the last report", err)
	}
	return r, nil
}
