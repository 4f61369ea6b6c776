package storage

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
)

// tableShape is a table that a backup carries.
type tableShape struct {
	Name    string   `json:"table"`
	Columns []string `json:"columns"`
	// whole names the columns of integers.
	whole []string
}

// backedUpTables lists the tables of a version of the schema, in the order in
// which they were made. It runs the migrations in memory and looks, so a table
// added later cannot be forgotten, and an operator's own tables are left alone.
func backedUpTables(ctx context.Context, version int64) ([]tableShape, error) {
	conn, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	conn.SetMaxOpenConns(1) // Each connection would have a database of its own.
	if err := applyMigrations(ctx, conn, goose.DialectSQLite3, version); err != nil {
		return nil, err
	}
	rows, err := conn.QueryContext(ctx, `
		SELECT t.name, c.name, c.type FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND t.name NOT IN ($1, 'leases', 'sqlite_sequence') ORDER BY t.rowid, c.cid`,
		goose.DefaultTablename)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var tables []tableShape
	for rows.Next() {
		var table, column, kind string
		if err := rows.Scan(&table, &column, &kind); err != nil {
			return nil, err
		}
		if len(tables) == 0 || tables[len(tables)-1].Name != table {
			tables = append(tables, tableShape{Name: table})
		}
		last := &tables[len(tables)-1]
		if last.Columns = append(last.Columns, column); kind == "BIGINT" {
			last.whole = append(last.whole, column)
		}
	}
	return tables, rows.Err()
}

func (t tableShape) quotedName() string    { return `"` + t.Name + `"` }
func (t tableShape) quotedColumns() string { return `"` + strings.Join(t.Columns, `", "`) + `"` }

// eachRowOf streams a table. The callback must not keep the slice.
func (tx *Tx) eachRowOf(ctx context.Context, t tableShape, each func(cells []any) error) error {
	cells, dest := make([]any, len(t.Columns)), make([]any, len(t.Columns))
	for i := range cells {
		dest[i] = &cells[i]
	}
	return tx.query(ctx, `SELECT `+t.quotedColumns()+` FROM `+t.quotedName(), func(r row) error {
		if err := r.Scan(dest...); err != nil {
			return err
		}
		return each(cells)
	})
}

// tableFiller inserts rows of any shape, several to a statement.
type tableFiller struct {
	tx    *Tx
	table tableShape
	cells []any
	size  int
}

const (
	fillCells = 500
	fillBytes = 1 << 20
)

func (f *tableFiller) add(ctx context.Context, cells []any) error {
	for i, cell := range cells {
		switch value := cell.(type) {
		case string:
			f.size += len(value)
		case []byte:
			f.size += len(value)
		case float64:
			// As text, SQLite keeps a NaN that it would turn into NULL, and
			// PostgreSQL refuses a fraction that its driver would cut off.
			if math.IsNaN(value) || slices.Contains(f.table.whole, f.table.Columns[i]) {
				cell = fmt.Sprint(value)
			}
		}
		f.cells = append(f.cells, cell)
	}
	if len(f.cells) < fillCells && f.size < fillBytes {
		return nil
	}
	return f.flush(ctx)
}

func (f *tableFiller) flush(ctx context.Context) error {
	if len(f.cells) == 0 {
		return nil
	}
	var values strings.Builder
	for i := range f.cells {
		separator := ", "
		if i%len(f.table.Columns) == 0 {
			separator = "), ("
		}
		if i > 0 {
			values.WriteString(separator)
		}
		fmt.Fprintf(&values, "$%d", i+1)
	}
	_, err := f.tx.exec(ctx,
		`INSERT INTO `+f.table.quotedName()+` (`+f.table.quotedColumns()+`) VALUES (`+values.String()+`)`, f.cells...)
	f.cells, f.size = f.cells[:0], 0
	return failed("fill the table "+f.table.Name, err)
}

// emptyTables deletes every row, from the tables that may refer to others first.
func (tx *Tx) emptyTables(ctx context.Context, tables []tableShape) error {
	for _, t := range slices.Backward(tables) {
		if _, err := tx.exec(ctx, `DELETE FROM `+t.quotedName()); err != nil {
			return failed("empty the table "+t.Name, err)
		}
	}
	return nil
}
