package publish

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"slovoboy/content"
	"slovoboy/storage"
)

// The names of the snapshots that hold the rows last shipped, and the operator's notes.
// The snapshot of a file is named after its table.
const shippedSnapshot, notesSnapshot = "shipped", "notes"

// draft is the database's content in memory. Nothing is written before save,
// so a refusal has nothing to roll back.
type draft struct {
	// stored is what the database holds, and tables what it is to hold.
	stored, tables content.Tables
	// snapshots are those that are to be written.
	snapshots map[string]storage.ContentSnapshot
	current   storage.ContentVersion
	notes     content.Notes
	// receipt is to be written, if it has a name.
	receipt storage.Receipt
}

func lockDraft(ctx context.Context, tx *storage.Tx, release content.Tables) (*draft, error) {
	if err := tx.LockContent(ctx); err != nil {
		return nil, err
	}
	return readDraft(ctx, tx, release)
}

// readDraft reads the tables, and upgrades them to the release.
func readDraft(ctx context.Context, tx *storage.Tx, release content.Tables) (*draft, error) {
	d := &draft{snapshots: map[string]storage.ContentSnapshot{}}
	for _, schema := range content.StoredSchemas() {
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
	if d.notes, err = readNotes(ctx, tx); err != nil {
		return nil, err
	}
	d.current, err = tx.CurrentContent(ctx)
	return d, err
}

func (d *draft) state() content.State { return content.State{Tables: d.tables, Notes: d.notes} }

func (d *draft) setNotes(notes content.Notes) {
	if !slices.Equal(notes, d.notes) {
		d.notes, d.snapshots[notesSnapshot] = notes, storage.ContentSnapshot{Tables: encodeNotes(notes)}
	}
}

func readNotes(ctx context.Context, tx *storage.Tx) (content.Notes, error) {
	stored, err := tx.ContentSnapshot(ctx, notesSnapshot)
	if err != nil {
		return nil, err
	}
	return decodeNotes(stored.Tables)
}

// encodeNotes returns "" for none.
func encodeNotes(notes content.Notes) string {
	if len(notes) == 0 {
		return ""
	}
	text, _ := json.Marshal(notes) // Any strings can be encoded.
	return string(text)
}

func decodeNotes(text string) (notes content.Notes, err error) {
	if err := json.Unmarshal([]byte(cmp.Or(text, "[]")), &notes); err != nil {
		return nil, fmt.Errorf("the stored notes are damaged: %w; restore a backup", err)
	}
	return notes, nil
}

// save writes the tables that differ, the snapshots and the receipt.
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
	if d.receipt.Name == "" {
		return nil
	}
	return tx.SaveReceipt(ctx, d.receipt)
}

func sqlTable(schema *content.Schema) storage.ContentTable {
	table := storage.ContentTable{Name: schema.Name}
	for _, column := range schema.Columns {
		table.Columns = append(table.Columns, storage.ContentColumn{Name: column.Name, Numeric: column.Type != content.Text})
	}
	return table
}
