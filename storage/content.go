package storage

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// ContentTable describes a table that operators edit. Its names go into SQL as
// they are, so they must come from code.
type ContentTable struct {
	Name    string
	Columns []ContentColumn
}

// ContentColumn is a column of a [ContentTable].
type ContentColumn struct {
	Name    string
	Numeric bool
}

// readableColumns returns what to select for each column. A database that was
// opened without migrating it may be older than a column, which is then NULL, or
// than the table, which gives nil.
func (tx *Tx) readableColumns(ctx context.Context, table ContentTable) ([]string, error) {
	columns := make([]string, len(table.Columns))
	for i, column := range table.Columns {
		columns[i] = column.Name
	}
	if tx.db.version == latestVersion() {
		return columns, nil
	}
	older, err := knownTables(ctx, tx.db.version)
	if err != nil {
		return nil, failed("list the tables", err)
	}
	found := slices.IndexFunc(older, func(shape tableShape) bool { return shape.Name == table.Name })
	if found < 0 {
		return nil, nil
	}
	for i, name := range columns {
		if !slices.Contains(older[found].Columns, name) {
			columns[i] = "NULL"
		}
	}
	return columns, nil
}

// tablesByVersion holds the result of backedUpTables for each version asked about.
var tablesByVersion sync.Map

// knownTables is backedUpTables, worked out once for each version.
func knownTables(ctx context.Context, version int64) ([]tableShape, error) {
	if tables, ok := tablesByVersion.Load(version); ok {
		return tables.([]tableShape), nil
	}
	tables, err := backedUpTables(ctx, version)
	if err == nil {
		tablesByVersion.Store(version, tables)
	}
	return tables, err
}

// ContentSize counts a table's rows and the bytes of its cells, without fetching them.
func (tx *Tx) ContentSize(ctx context.Context, table ContentTable) (rows, bytes int64, err error) {
	columns, err := tx.readableColumns(ctx, table)
	if err != nil || columns == nil {
		return 0, 0, err
	}
	sums := make([]string, len(columns))
	for i, column := range columns {
		sums[i] = "coalesce(sum(octet_length(CAST(" + column + " AS TEXT))), 0)"
	}
	err = tx.query(ctx, `SELECT count(*), `+strings.Join(sums, " + ")+` FROM `+table.Name,
		func(r row) error { return r.Scan(&rows, &bytes) })
	return rows, bytes, failed("measure the table "+table.Name, err)
}

// ContentRows returns a table's cells as text, whatever type they have, with ""
// for NULL. Rows come in the order they were written in; those that an operator
// inserted follow, in the same order on both engines.
func (tx *Tx) ContentRows(ctx context.Context, table ContentTable) ([][]string, error) {
	columns, err := tx.readableColumns(ctx, table)
	if err != nil || columns == nil {
		return nil, err
	}
	type placed struct {
		order int64
		cells []string
	}
	var found []placed
	values, targets := make([]any, len(table.Columns)+1), make([]any, len(table.Columns)+1)
	for i := range values {
		targets[i] = &values[i]
	}
	err = tx.query(ctx, `SELECT `+strings.Join(columns, ", ")+`, sort_order FROM `+table.Name, func(r row) error {
		if err := r.Scan(targets...); err != nil {
			return err
		}
		p := placed{order: math.MaxInt64, cells: make([]string, len(table.Columns))}
		for i := range p.cells {
			p.cells[i] = cellText(values[i])
		}
		if order, ok := values[len(p.cells)].(int64); ok {
			p.order = order
		}
		found = append(found, p)
		return nil
	})
	slices.SortFunc(found, func(a, b placed) int {
		return cmp.Or(cmp.Compare(a.order, b.order), slices.Compare(a.cells, b.cells))
	})
	rows := make([][]string, len(found))
	for i, p := range found {
		rows[i] = p.cells
	}
	return rows, failed("read the table "+table.Name, err)
}

func cellText(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case []byte:
		return string(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		return fmt.Sprint(value)
	}
}

// ReplaceContentRows makes the rows a table's only ones, in their order.
func (tx *Tx) ReplaceContentRows(ctx context.Context, table ContentTable, rows [][]string) error {
	filler := tableFiller{tx: tx, table: tableShape{Name: table.Name, Columns: []string{"sort_order"}}}
	for _, column := range table.Columns {
		filler.table.Columns = append(filler.table.Columns, column.Name)
	}
	if err := tx.emptyTables(ctx, []tableShape{filler.table}); err != nil {
		return err
	}
	for n, row := range rows {
		cells := []any{int64(n + 1)}
		for i, cell := range row {
			cells = append(cells, cellValue(cell, table.Columns[i].Numeric))
		}
		if err := filler.add(ctx, cells); err != nil {
			return err
		}
	}
	return filler.flush(ctx)
}

// cellValue is the inverse of cellText. What is no finite number stays text, so
// that an operator's mistake is written back as it was found.
func cellValue(cell string, numeric bool) any {
	if cell == "" {
		return nil
	}
	if numeric {
		if whole, err := strconv.ParseInt(cell, 10, 64); err == nil {
			return whole
		}
		if number, err := strconv.ParseFloat(cell, 64); err == nil && !math.IsNaN(number) && !math.IsInf(number, 0) {
			return number
		}
	}
	return cell
}

// hasTable reports whether the database has a table. One that was opened without migrating it may not.
func (tx *Tx) hasTable(ctx context.Context, name string) (bool, error) {
	columns, err := tx.readableColumns(ctx, ContentTable{Name: name, Columns: []ContentColumn{{}}})
	return columns != nil, err
}
