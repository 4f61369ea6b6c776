package storage

import (
	"context"
	"encoding/json"
)

// These let the external tests, which need storagetest, reach below the API.

func (tx *Tx) Exec(ctx context.Context, query string, args ...any) error {
	_, err := tx.exec(ctx, query, args...)
	return err
}

// Rows returns the result of a query with the given number of columns.
func (tx *Tx) Rows(ctx context.Context, columns int, query string, args ...any) (rows [][]any, err error) {
	err = tx.query(ctx, query, func(r row) error {
		cells, dest := make([]any, columns), make([]any, columns)
		for i := range cells {
			dest[i] = &cells[i]
		}
		rows = append(rows, cells)
		return r.Scan(dest...)
	}, args...)
	return rows, err
}

// Pair is a row of a PairSet.
type Pair struct {
	ID   int64
	Text string
}

// PairSet returns a rowSet with the columns id, body, and bytes: the body
// followed by two bytes that no text may hold.
func PairSet(pairs []Pair) any {
	return rowSet{
		intColumn("id", pairs, func(p Pair) int64 { return p.ID }),
		textColumn("body", pairs, func(p Pair) string { return p.Text }),
		blobColumn("bytes", pairs, func(p Pair) []byte { return []byte(p.Text + "\x00\xff") }),
	}
}

// CopyAsBackup takes each row of a table with the columns id and amount through
// a backup's line, and into the table of that name in another database.
func (tx *Tx) CopyAsBackup(ctx context.Context, name string, to *Tx) error {
	table := tableShape{Name: name, Columns: []string{"id", "amount"}, whole: []string{"id"}}
	filler := tableFiller{tx: to, table: table}
	err := tx.eachRowOf(ctx, table, func(cells []any) error {
		if err := encodeCells(cells); err != nil {
			return err
		}
		line, err := json.Marshal(cells)
		if err == nil {
			cells, err = decodeCells(line, len(table.Columns))
		}
		if err != nil {
			return err
		}
		return filler.add(ctx, cells)
	})
	if err != nil {
		return err
	}
	return filler.flush(ctx)
}

var (
	OpenAt        = openAt
	LatestVersion = latestVersion
)
