package publish

import (
	"context"
	"errors"

	"slovoboy/content"
	"slovoboy/storage"
)

// ErrChanged says that the content is no longer what an upload was checked against.
var ErrChanged = errors.New("the content has changed since the upload was checked")

// Receive reads all that is needed to preview an upload. It writes nothing.
func Receive(ctx context.Context, tx *storage.Tx, files Files) (Arrival, error) {
	d, err := readDraft(ctx, tx, content.ShippedTables())
	if err != nil {
		return Arrival{}, err
	}
	arrival, err := d.receive(ctx, tx, files)
	if err == nil {
		arrival.Playing, err = publishedOrShipped(ctx, tx, d.current.ID)
	}
	arrival.digest = d.digest()
	return arrival, err
}

// Upload is a plan in the form in which it waits for [Accept].
func (a Arrival) Upload(plan Plan) storage.Upload {
	return storage.Upload{Base: a.digest, Tables: plan.Next.Tables.Encode(), Notes: encodeNotes(plan.Next.Notes), Receipt: plan.receipt}
}

// digest changes with the tables, the notes and the version in play.
func (d *draft) digest() string {
	return digest(d.current.Digest + d.tables.Encode() + encodeNotes(d.notes))
}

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
	notes, err := decodeNotes(upload.Notes)
	if err != nil {
		return Result{}, err
	}
	d.setNotes(notes)
	d.receipt = upload.Receipt
	if result.Kept, err = d.replace(ctx, tx, tables.With()); err != nil {
		return Result{}, err
	}
	return result, result.publish(ctx, tx, d.current, d.tables)
}
