package publish

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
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
	exported, origin, err := ReadOrigin(ctx, dsn)
	return exported.State.Tables, origin, err
}

// view shows the draft to work. Where there is no database, the transaction is nil.
func view(ctx context.Context, dsn string, work func(*storage.Tx, *draft) error) (origin string, err error) {
	db, err := storage.OpenExisting(ctx, dsn)
	if errors.Is(err, storage.ErrEmpty) {
		return fromRelease, work(nil, &draft{tables: content.ShippedTables()})
	} else if err != nil {
		return "", err
	}
	defer db.Close()
	origin = fromRelease
	err = db.View(ctx, func(tx *storage.Tx) error {
		d, err := readDraft(ctx, tx, content.ShippedTables())
		if err != nil {
			return err
		}
		if slices.ContainsFunc(d.stored, func(t content.Table) bool { return len(t.Cells()) > 0 }) {
			origin = fromDatabase
		}
		return work(tx, d)
	})
	return origin, err
}

// ReadOrigin is [Read] for an export.
func ReadOrigin(ctx context.Context, dsn string) (exported content.Origin, origin string, err error) {
	origin, err = view(ctx, dsn, func(tx *storage.Tx, d *draft) error {
		exported = d.origin(tx)
		return nil
	})
	return exported, origin, err
}

// Origin returns the content for a new export.
func Origin(ctx context.Context, tx *storage.Tx) (content.Origin, error) {
	d, err := readDraft(ctx, tx, content.ShippedTables())
	if err != nil {
		return content.Origin{}, err
	}
	return d.origin(tx), nil
}

// OriginOf is [Origin] with the tables of a version. It works however large the database's own have grown.
func OriginOf(ctx context.Context, tx *storage.Tx, version int64) (content.Origin, error) {
	tables, tablesErr := published(ctx, tx, version)
	if tables == nil && tablesErr == nil {
		tablesErr = fmt.Errorf("version %d is not remembered; `slovoboy content versions` lists those that are", version)
	}
	notes, notesErr := readNotes(ctx, tx)
	current, err := tx.CurrentContent(ctx)
	return (&draft{tables: tables, notes: notes, current: current}).origin(tx), cmp.Or(tablesErr, notesErr, err)
}

func (d *draft) origin(tx *storage.Tx) content.Origin {
	origin := content.Origin{ID: rand.Text(), Version: d.current.ID, Digest: d.current.Digest, State: d.state()}
	if tx != nil {
		origin.Database = tx.DatabaseID()
	}
	return origin
}

// Check is [Read], and what [ImportFiles] would do.
func Check(ctx context.Context, dsn string, files Files) (plan Plan, origin string, err error) {
	origin, err = view(ctx, dsn, func(tx *storage.Tx, d *draft) error {
		arrival, err := d.receive(ctx, tx, files)
		if err == nil {
			plan = arrival.Plan()
		}
		return err
	})
	return plan, origin, err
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
