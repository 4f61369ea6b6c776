package publish

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"slovoboy/content"
	"slovoboy/storage"
)

// Import replaces each table that has a file in dir: all of them, or none if
// the content would then fail its check. It does not publish.
func Import(ctx context.Context, db *storage.DB, dir string) (Result, error) {
	files, warnings, err := content.ReadFolder(dir)
	if err != nil {
		return Result{Warnings: warnings}, err
	}
	return ImportFiles(ctx, db, Files{Tables: files, Warnings: warnings, Folder: dir})
}

// Files are tables on their way in.
type Files struct {
	Tables content.Tables
	// Warnings are those of reading them.
	Warnings []string
	// Folder is where they were read from, and is empty for any other source.
	Folder string
	// Add has their rows added to the tables, which then lose none.
	Add bool
}

// Over returns what the files would make of the tables, with the changes and the problems.
func (f Files) Over(tables content.Tables) (content.Tables, Result) {
	next := tables.With(f.Tables...)
	if f.Add {
		next = tables.Adding(f.Tables...)
	}
	result := Result{Warnings: slices.Clone(f.Warnings)}
	if result.check(next) {
		result.Changes = content.Compare(tables, next)
		result.Warnings = append(content.Shrinkage(tables, result.Changes), result.Warnings...)
	}
	return next, result
}

// ImportFiles is [Import] for files that have been read.
func ImportFiles(ctx context.Context, db *storage.DB, files Files) (result Result, err error) {
	err = db.Update(ctx, func(tx *storage.Tx) error {
		d, err := lockDraft(ctx, tx, content.ShippedTables())
		if err != nil {
			return err
		}
		var next content.Tables
		next, result = files.Over(d.tables)
		if result.Version = d.current.ID; len(result.Refused) > 0 {
			return nil
		}
		if files.Folder != "" && !files.Add {
			if err := d.rememberFolder(ctx, tx, files, next); err != nil {
				return err
			}
		}
		result.Kept, err = d.replace(ctx, tx, next)
		return err
	})
	return result, err
}

func (d *draft) rememberFolder(ctx context.Context, tx *storage.Tx, files Files, imported content.Tables) error {
	for _, file := range files.Tables {
		last, err := tx.ContentSnapshot(ctx, file.Schema().Name)
		if err != nil {
			return err
		}
		// An import from another folder than the one that a bot reloads from
		// counts as an edit, so the bot's files will not overwrite it.
		if last.Folder == "" || last.Folder == folderName(files.Folder) {
			d.remember(file, imported, files.Folder)
		}
	}
	return nil
}

// takeChangedFiles puts the files that changed since their last import in place
// of their tables, and adds any conflicts and problems to the result.
func (d *draft) takeChangedFiles(ctx context.Context, tx *storage.Tx, dir string, result *Result) error {
	files, warnings, err := content.ReadFolder(dir)
	result.Warnings = append(result.Warnings, warnings...)
	if errors.Is(err, content.ErrNoFiles) {
		result.Warnings = append(result.Warnings, err.Error())
	} else if err != nil {
		result.Refused = append(result.Refused, err.Error())
	}
	for _, file := range files {
		schema := file.Schema()
		last, err := tx.ContentSnapshot(ctx, schema.Name)
		if err != nil {
			return err
		}
		if file.Sound() && last.Digest == fileDigest(file) {
			if last.Folder != folderName(dir) {
				last.Folder = folderName(dir)
				d.snapshots[schema.Name] = last
			}
			continue
		}
		// A file that was never imported is assumed to be an edit of the shipped one.
		imported := d.release
		if last.Tables != "" {
			if imported, err = content.Decode(last.Tables); err != nil {
				return err
			}
		}
		current := d.tables.Get(schema)
		if d.tables = d.tables.With(file); file.Sound() {
			result.Refused = append(result.Refused, d.tables.Get(schema).Overwrites(imported.Get(schema), current)...)
		}
		d.remember(file, d.tables, dir)
	}
	return nil
}

// remember notes a file as imported, with the table that it has become.
func (d *draft) remember(file content.Table, imported content.Tables, dir string) {
	d.snapshots[file.Schema().Name] = storage.ContentSnapshot{
		Folder: folderName(dir),
		Digest: fileDigest(file),
		Tables: content.Tables{imported.Get(file.Schema())}.Encode(),
	}
}

// fileDigest hashes the cells and not the bytes, so a file that was only saved
// again does not count as changed.
func fileDigest(file content.Table) string { return digest(content.Tables{file}.Encode()) }

// folderName identifies a folder, in text that any database takes.
func folderName(dir string) string {
	if whole, err := filepath.Abs(dir); err == nil {
		dir = whole
	}
	return digest(dir)
}

// checkFolder returns the error of a folder that is named and cannot be read.
func checkFolder(dir string) error {
	if dir == "" {
		return nil
	}
	if _, _, err := content.ReadFolder(dir); !errors.Is(err, content.ErrNoFiles) {
		return err
	}
	return nil
}
