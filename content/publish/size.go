package publish

import (
	"context"
	"errors"
	"fmt"

	"slovoboy/content"
	"slovoboy/storage"
)

// The limits of a table in the database. They are above those of a file, as text
// grows when it is converted to UTF-8 and an upgrade adds rows.
const (
	maxTableRows  = 120_000
	maxTableBytes = 64 << 20
)

var errTableTooLarge = errors.New("remove rows or shorten cells with SQL")

// readTable reads a table, unless it is too large to hold in memory.
func readTable(ctx context.Context, tx *storage.Tx, schema *content.Schema) (content.Table, error) {
	table := sqlTable(schema)
	count, size, err := tx.ContentSize(ctx, table)
	if err != nil {
		return content.Table{}, err
	}
	if count > maxTableRows || size > maxTableBytes {
		return content.Table{}, fmt.Errorf("table %s: it has %d rows and %d MB, over the limit of %d rows or %d MB; %w",
			schema.Name, count, size>>20, maxTableRows, maxTableBytes>>20, errTableTooLarge)
	}
	rows, err := tx.ContentRows(ctx, table)
	return content.NewTable(schema, rows), err
}

// refuseIfTooLarge turns the error of an oversized table into a refusal, so that
// the version in play stays. It returns any other error as it is.
func refuseIfTooLarge(ctx context.Context, tx *storage.Tx, err error) (Result, error) {
	if !errors.Is(err, errTableTooLarge) {
		return Result{}, err
	}
	refusal := err.Error()
	current, err := tx.CurrentContent(ctx)
	return Result{Version: current.ID, Refused: []string{refusal}}, err
}
