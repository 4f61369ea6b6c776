package publish

import (
	"context"
	"errors"
	"slices"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/storage"
)

// The origins of content, as phrases that can follow "using".
const (
	fromDatabase = "the database's tables"
	fromRelease  = "the shipped content, as the database is missing or empty"
)

// Read returns the database's tables as [upgrade] would leave them, or the
// shipped ones where it is missing or empty. It writes nothing. The origin says
// which, in a phrase that can follow "using".
func Read(ctx context.Context, dsn string) (tables content.Tables, origin string, err error) {
	db, err := storage.OpenExisting(ctx, dsn)
	if errors.Is(err, storage.ErrEmpty) {
		return content.ShippedTables(), fromRelease, nil
	} else if err != nil {
		return nil, "", err
	}
	defer db.Close()
	err = db.View(ctx, func(tx *storage.Tx) error {
		d, err := readDraft(ctx, tx, content.ShippedTables())
		if err != nil {
			return err
		}
		tables, origin = d.tables, fromRelease
		if slices.ContainsFunc(d.stored, func(t content.Table) bool { return len(t.Cells()) > 0 }) {
			origin = fromDatabase
		}
		return nil
	})
	return tables, origin, err
}

// LoadCatalogue is [Read] and the content check, whose errors are its error.
func LoadCatalogue(ctx context.Context, dsn string) (catalogue *game.Catalogue, origin string, err error) {
	tables, origin, err := Read(ctx, dsn)
	if err != nil {
		return nil, "", err
	}
	catalogue, problems := tables.Catalogue()
	return catalogue, origin, problems.Err()
}
