package publish

import (
	"context"
	"errors"
	"time"

	"slovoboy/content"
	"slovoboy/storage"
)

// ReturnTo puts a remembered version back in play, and into the tables. Zero is the one before the current.
func ReturnTo(ctx context.Context, tx *storage.Tx, version int64) (Result, error) {
	d, err := lockDraft(ctx, tx, content.ShippedTables())
	if err != nil {
		return refuseIfTooLarge(ctx, tx, err)
	}
	if version == 0 {
		version = d.current.Parent
	}
	result := Result{Version: d.current.ID}
	earlier, err := published(ctx, tx, version)
	if result.NothingToUndo = earlier == nil; err != nil || result.NothingToUndo {
		return result, err
	}
	if !result.check(earlier) {
		return result, nil
	}
	playing, err := publishedOrShipped(ctx, tx, d.current.ID)
	if err != nil {
		return Result{}, err
	}
	result.Dropped = content.Compare(playing, d.tables)
	result.Version, result.Published, result.Changes = version, true, content.Compare(playing, earlier)
	if result.Kept, err = d.replace(ctx, tx, earlier); err != nil {
		return Result{}, err
	}
	if err := rememberPast(ctx, tx, playing, earlier); err != nil {
		return Result{}, err
	}
	return result, tx.SetCurrentContent(ctx, version)
}

// publishedOrShipped returns a version's tables, or the shipped ones if there is no such version.
func publishedOrShipped(ctx context.Context, tx *storage.Tx, id int64) (content.Tables, error) {
	tables, err := published(ctx, tx, id)
	if tables == nil {
		return content.ShippedTables(), err
	}
	return tables, err
}

// replace saves other tables in place of the draft's. If that overwrites rows which were
// never published, it first keeps the draft as a version, and returns its number.
func (d *draft) replace(ctx context.Context, tx *storage.Tx, next content.Tables) (kept int64, err error) {
	playing, err := publishedOrShipped(ctx, tx, d.current.ID)
	if err == nil && d.tables.HasRowsBeyond(playing, next) {
		encoded := d.tables.Encode()
		kept, err = tx.KeepContent(ctx, digest(encoded), encoded)
	}
	if d.tables = next; err != nil {
		return 0, err
	}
	return kept, d.save(ctx, tx)
}

// Version is one that is remembered.
type Version struct {
	ID     int64
	MadeAt time.Time
	InPlay bool
	// Changes are from the version that was in play when it was made, or else from the shipped content.
	Changes []content.TableChange
}

// Versions lists at most that many, the latest first.
func Versions(ctx context.Context, tx *storage.Tx, limit int) ([]Version, error) {
	current, err := tx.CurrentContent(ctx)
	if err != nil {
		return nil, err
	}
	stored, err := tx.ContentVersions(ctx)
	var versions []Version
	for _, v := range stored[:min(len(stored), limit)] {
		tables, ownErr := published(ctx, tx, v.ID)
		parent, parentErr := publishedOrShipped(ctx, tx, v.Parent)
		if err := errors.Join(ownErr, parentErr); err != nil {
			return nil, err
		}
		versions = append(versions, Version{v.ID, v.MadeAt, v.ID == current.ID, content.Compare(parent, tables)})
	}
	return versions, err
}
