package storage

import (
	"context"
	"fmt"
	"math"
	"strings"

	"slovoboy/game/league"
)

// A company's row is written only under its own chat's lock, and read with no lock, so no
// chat ever waits for another.

// SaveCompany stores what the league shows of a group.
func (tx *Tx) SaveCompany(ctx context.Context, c *league.Company) error {
	_, err := tx.exec(ctx, `INSERT INTO companies (company_id, week, form, record) VALUES ($1, $2, $3, $4)
		ON CONFLICT (company_id) DO UPDATE SET week = excluded.week, form = excluded.form, record = excluded.record`,
		int64(c.ID), c.Week, tenths(c.Form), companyRecord.encode(c))
	return failed("save a company", err)
}

// RetireCompany keeps a company from being chosen until it is saved again. The tables that
// it is on already can still read the marks that it has set.
func (tx *Tx) RetireCompany(ctx context.Context, id league.ID) error {
	_, err := tx.exec(ctx, `UPDATE companies SET week = 0 WHERE company_id = $1`, int64(id))
	return failed("retire a company", err)
}

// Companies returns those of the companies that are stored.
func (tx *Tx) Companies(ctx context.Context, ids []league.ID) ([]league.Company, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	return tx.companies(ctx, `SELECT c.company_id, c.week, c.form, c.record FROM $1 AS r CROSS JOIN companies AS c
		WHERE c.company_id = r.company_id`, idSet("company_id", ids))
}

// nearestQuery walks the index up and down from one form, in each of the active weeks. It
// starts among equals at the chat's own id, so that they do not all choose the same five.
// One more than five is read, as a group that has become a supergroup may meet itself.
var nearestQuery = func() string {
	var walks []string
	for _, week := range []string{"$3", "$4", "$5"} {
		for _, way := range [...]struct{ than, order string }{{">", "ASC"}, {"<", "DESC"}} {
			walks = append(walks, fmt.Sprintf(`SELECT * FROM (SELECT company_id, week, form, record FROM companies
				WHERE week = %s AND (form, company_id) %s ($1, $2) ORDER BY form %[3]s, company_id %[3]s LIMIT %d) AS walk`,
				week, way.than, way.order, league.Rivals+1))
		}
	}
	return strings.Join(walks, " UNION ALL ")
}()

// CompaniesNear returns a few dozen at most, among which are the nearest to a form of those
// that can be chosen for a week. It leaves out the company that asks.
func (tx *Tx) CompaniesNear(ctx context.Context, asker league.ID, week int64, form float64) ([]league.Company, error) {
	weeks := league.ActiveWeeks(week)
	return tx.companies(ctx, nearestQuery, tenths(form), int64(asker), weeks[0], weeks[1], weeks[2])
}

// companies leaves out one that cannot be read, which [Tx.Skipped] reports. Its chat writes it anew within a week of play.
func (tx *Tx) companies(ctx context.Context, query string, args ...any) (all []league.Company, err error) {
	err = tx.query(ctx, query, func(r row) error {
		var c league.Company
		var form int64
		var record []byte
		err := scanRecordRow(r, &c.ID, &c.Week, &form, &record)
		if err == nil {
			err = companyRecord.decode(record, &c)
		}
		if IsUnreadable(err) {
			tx.skip(fmt.Errorf("company %d of the league: %w", c.ID, err))
			return nil
		}
		c.Form = float64(form) / 10
		all = append(all, c)
		return err
	}, args...)
	return all, failed("read companies", err)
}

func tenths(steps float64) int64 { return int64(math.Round(steps * 10)) }
