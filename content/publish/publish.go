// Package publish moves content between files, the database's tables and the
// version that the bot plays: import, reload, undo and upgrade.
//
// Whatever writes takes the content's lock first, so any number of processes
// may call it at once. Checking the rows is package content's work.
//
//	result, err := publish.Start(ctx, db, dir) // Once, at start-up.
//	catalogue, err := live.Catalogue(ctx, tx)  // In each transaction; live is a Live.
package publish

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"slovoboy/content"
	"slovoboy/content/translation"
	"slovoboy/game"
	"slovoboy/storage"
)

// Result is what an import, a reload or an undo did. A refusal is not an error.
type Result struct {
	// Overwrites is true if files that name no version change or delete rows, which may be someone's later edits.
	Overwrites bool
	// Refused holds a line for each problem. If there are any, nothing was written.
	Refused  []string
	Warnings []string
	// Version is the one in play afterwards, or 0 if none was ever published.
	Version int64
	// Published is true if that is another version than before.
	Published bool
	// NothingToUndo is true if [ReturnTo] found no earlier version.
	NothingToUndo bool
	// Changes are the differences from the version before, or for [ImportFiles] from the
	// tables before.
	Changes []content.TableChange
	// Dropped are the unpublished edits that [ReturnTo] overwrote.
	Dropped []content.TableChange
	// Kept is the version, never played, that holds the rows which were overwritten and
	// existed nowhere else. It is 0 if there were none.
	Kept int64
	// Progress is that of the language whose file was imported.
	Progress translation.Progress
}

// upgrade fills the tables from the shipped files the first time, and later
// brings the rows that the operator has not touched up to this release.
func upgrade(ctx context.Context, tx *storage.Tx) error {
	return Edit(ctx, tx, func(tables content.Tables) (content.Tables, error) { return tables, nil })
}

// Scale writes tuned scales into the table enemies, ready for [Reload].
func Scale(ctx context.Context, tx *storage.Tx, tuned []game.Rescaling) error {
	return Edit(ctx, tx, func(tables content.Tables) (content.Tables, error) { return tables.WithScales(tuned) })
}

// Edit replaces the database's tables by what a function makes of them, ready for [Reload].
func Edit(ctx context.Context, tx *storage.Tx, edit func(content.Tables) (content.Tables, error)) error {
	d, err := lockDraft(ctx, tx, content.ShippedTables())
	if err != nil {
		return err
	}
	if d.tables, err = edit(d.tables); err != nil {
		return err
	}
	return d.save(ctx, tx)
}

// Reload checks the tables whole, and publishes them if they differ from the
// version in play. Unless dir is "", it first imports the files there that have
// changed since their last import, but none that would overwrite a later edit.
func Reload(ctx context.Context, tx *storage.Tx, dir string) (Result, error) {
	d, err := lockDraft(ctx, tx, content.ShippedTables())
	if err != nil {
		return refuseIfTooLarge(ctx, tx, err)
	}
	result := Result{Version: d.current.ID}
	if dir != "" {
		if err := d.takeChangedFiles(ctx, tx, dir, &result); err != nil {
			return Result{}, err
		}
	}
	if !result.check(d.tables) {
		return result, nil
	}
	if err := d.save(ctx, tx); err != nil {
		return Result{}, err
	}
	return result, result.publish(ctx, tx, d.current, d.tables)
}

// Start is [upgrade] and [Reload] for a process that is about to play. After a
// refusal the last good version stays; if there is none, the shipped content is
// published. A dir that cannot be read is an error.
func Start(ctx context.Context, db *storage.DB, dir string) (result Result, err error) {
	if err := checkFolder(dir); err != nil {
		return Result{}, err
	}
	err = db.Update(ctx, func(tx *storage.Tx) error {
		// Reload reports a table that is too large.
		if err := upgrade(ctx, tx); err != nil && !errors.Is(err, errTableTooLarge) {
			return err
		}
		if result, err = Reload(ctx, tx, dir); err != nil || len(result.Refused) == 0 {
			return err
		}
		return result.keepPlayable(ctx, tx)
	})
	return result, err
}

func (r *Result) keepPlayable(ctx context.Context, tx *storage.Tx) error {
	current, err := tx.CurrentContent(ctx)
	if err != nil {
		return err
	}
	last, err := published(ctx, tx, current.ID)
	if err != nil {
		return err
	}
	if catalogue, _ := last.Catalogue(); catalogue != nil {
		return nil
	}
	return r.publish(ctx, tx, current, content.ShippedTables())
}

// check adds the tables' problems, and reports whether nothing is refused.
func (r *Result) check(tables content.Tables) bool {
	_, problems := tables.Catalogue()
	r.Refused, r.Warnings = append(r.Refused, problems.Errors...), append(r.Warnings, problems.Warnings...)
	return len(r.Refused) == 0
}

// publish puts checked tables in play, unless they are already.
func (r *Result) publish(ctx context.Context, tx *storage.Tx, current storage.ContentVersion, tables content.Tables) error {
	before, err := published(ctx, tx, current.ID)
	if err != nil {
		return err
	}
	// The comparison is with the version as this release reads it, so that a new
	// column alone publishes nothing.
	encoded := tables.Encode()
	if before == nil {
		before = content.ShippedTables()
	} else if before.Encode() == encoded {
		return nil
	}
	if err := rememberPast(ctx, tx, before, tables); err != nil {
		return err
	}
	r.Published, r.Changes = true, content.Compare(before, tables)
	r.Version, err = tx.PublishContent(ctx, digest(encoded), encoded)
	return err
}

// published returns a version's tables, or nil if there is no such version. A
// table that is newer than the version has its shipped rows.
func published(ctx context.Context, tx *storage.Tx, id int64) (content.Tables, error) {
	encoded, err := tx.PublishedContent(ctx, id)
	if err != nil || encoded == "" {
		return nil, err
	}
	tables, err := content.Decode(encoded)
	if err != nil {
		return nil, err
	}
	return content.ShippedTables().With(tables...).WithKnownSettings(), nil
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
