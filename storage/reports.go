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
	// Strays are the slugs of the monsters out of band.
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

type reportRecord struct {
	versioned
	Content  int64           `json:"content"`
	Digest   string          `json:"digest"`
	Strays   []string        `json:"strays,omitzero"`
	Findings []findingRecord `json:"findings,omitzero"`
}

type findingRecord struct {
	Measure   string  `json:"of"`
	Fights    int     `json:"fights"`
	Real      float64 `json:"real"`
	Predicted float64 `json:"predicted"`
	Margin    float64 `json:"margin"`
	Gap       bool    `json:"gap,omitzero"`
}

// AddReport stores a report. [DB.Prune] forgets the oldest.
func (tx *Tx) AddReport(ctx context.Context, r *BalanceReport) error {
	findings := convert(r.Findings, func(f Finding) findingRecord { return findingRecord(f) })
	_, err := tx.exec(ctx, `
		INSERT INTO reports (made_at, record) VALUES ($1, $2) ON CONFLICT (made_at) DO UPDATE SET record = excluded.record`,
		r.MadeAt.UnixMilli(), encode(&reportRecord{current, r.Version, r.Digest, r.Strays, findings}))
	return failed("store the report", err)
}

// LastReport returns the latest report, or nil if there is none.
func (tx *Tx) LastReport(ctx context.Context) (*BalanceReport, error) {
	var madeAt int64
	var data []byte
	if err := tx.queryRow(ctx, `SELECT made_at, record FROM reports ORDER BY made_at DESC LIMIT 1`).Scan(&madeAt, &data); err != nil {
		return nil, failed("read the last report", ignoreAbsence(err))
	}
	r, err := decode[reportRecord](data)
	if err != nil {
		return nil, failed("read the last report", err)
	}
	findings := convert(r.Findings, func(f findingRecord) Finding { return Finding(f) })
	return &BalanceReport{time.UnixMilli(madeAt), r.Content, r.Digest, r.Strays, findings}, nil
}
