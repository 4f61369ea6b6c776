package publish

import (
	"context"
	"maps"
	"slices"

	"slovoboy/content"
	"slovoboy/storage"
)

// shippedSnapshot is the name of the snapshot of the rows last shipped. The
// snapshot of a file is named after its table.
const shippedSnapshot = "shipped"

// draft is the database's content in memory. Nothing is written before save,
// so a refusal has nothing to roll back.
type draft struct {
	release content.Tables
	// stored is what the database holds, and tables what it is to hold.
	stored, tables content.Tables
	// snapshots are those that are to be written.
	snapshots map[string]storage.ContentSnapshot
	current   storage.ContentVersion
}

func lockDraft(ctx context.Context, tx *storage.Tx, release content.Tables) (*draft, error) {
	if err := tx.LockContent(ctx); err != nil {
		return nil, err
	}
	return readDraft(ctx, tx, release)
}

// readDraft reads the tables, and upgrades them to the release.
func readDraft(ctx context.Context, tx *storage.Tx, release content.Tables) (*draft, error) {
	d := &draft{release: release, snapshots: map[string]storage.ContentSnapshot{}}
	for _, schema := range content.Schemas() {
		table, err := readTable(ctx, tx, schema)
		if err != nil {
			return nil, err
		}
		d.stored = append(d.stored, table)
	}
	last, err := tx.ContentSnapshot(ctx, shippedSnapshot)
	if err != nil {
		return nil, err
	}
	shipped, err := content.Decode(last.Tables)
	if err != nil {
		return nil, err
	}
	d.tables, shipped = d.stored.Upgrade(shipped, release)
	if encoded := shipped.Encode(); encoded != last.Tables {
		d.snapshots[shippedSnapshot] = storage.ContentSnapshot{Tables: encoded}
	}
	d.current, err = tx.CurrentContent(ctx)
	return d, err
}

// save writes the tables that differ, and the snapshots.
func (d *draft) save(ctx context.Context, tx *storage.Tx) error {
	for _, table := range d.tables {
		if table.Equal(d.stored.Get(table.Schema())) {
			continue
		}
		if err := tx.ReplaceContentRows(ctx, sqlTable(table.Schema()), table.Cells()); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.snapshots)) {
		if err := tx.SaveContentSnapshot(ctx, name, d.snapshots[name]); err != nil {
			return err
		}
	}
	return nil
}

func sqlTable(schema *content.Schema) storage.ContentTable {
	table := storage.ContentTable{Name: schema.Name}
	for _, column := range schema.Columns {
		table.Columns = append(table.Columns, storage.ContentColumn{Name: column.Name, Numeric: column.Type != content.Text})
	}
	return table
}
