package publish

import (
	"context"
	"errors"

	"slovoboy/content"
	"slovoboy/storage"
)

// ErrChanged says that the content is no longer what an upload was checked against.
var ErrChanged = errors.New("the content has changed since the upload was checked")

// Desk is the content as an operator finds it.
type Desk struct {
	// Tables are the database's, with any edits that are not published, and Playing the version in play.
	Tables, Playing content.Tables
	// Digest changes with either.
	Digest string
}

// ReadDesk reads the content. It writes nothing.
func ReadDesk(ctx context.Context, tx *storage.Tx) (Desk, error) {
	d, err := readDraft(ctx, tx, content.ShippedTables())
	if err != nil {
		return Desk{}, err
	}
	playing, err := d.playing(ctx, tx)
	return Desk{d.tables, playing, d.digest()}, err
}

func (d *draft) digest() string { return digest(d.current.Digest + d.tables.Encode()) }

// Accept puts an upload's tables into the database and in play, unless that gives [ErrChanged].
func Accept(ctx context.Context, tx *storage.Tx, upload storage.Upload) (Result, error) {
	d, err := lockDraft(ctx, tx, content.ShippedTables())
	if err != nil {
		return refuseIfTooLarge(ctx, tx, err)
	}
	if d.digest() != upload.Base {
		return Result{}, ErrChanged
	}
	tables, err := content.Decode(upload.Tables)
	result := Result{Version: d.current.ID}
	if err != nil || !result.check(tables) {
		return result, err
	}
	if result.Kept, err = d.replace(ctx, tx, tables.With()); err != nil {
		return Result{}, err
	}
	return result, result.publish(ctx, tx, d.current, d.tables)
}
