package publish

import (
	"context"
	"errors"
	"path/filepath"

	"slovoboy/content"
	"slovoboy/storage"
)

// ImportFiles writes the files' edits to the tables: all of them, or none if one is in
// conflict or the content would fail its check. It does not publish.
func ImportFiles(ctx context.Context, db *storage.DB, files Files) (result Result, err error) {
	err = db.Update(ctx, func(tx *storage.Tx) error {
		d, err := lockDraft(ctx, tx, content.ShippedTables())
		if err != nil {
			return err
		}
		arrival, err := d.receive(ctx, tx, files)
		if err != nil {
			return err
		}
		plan := arrival.Plan()
		if result = plan.Result; len(result.Refused) > 0 {
			return nil
		}
		if files.Folder != "" && !files.Add {
			if err := d.rememberFolder(ctx, tx, files); err != nil {
				return err
			}
		}
		d.setNotes(plan.Next.Notes)
		d.receipt = plan.receipt
		result.Kept, err = d.replace(ctx, tx, plan.Next.Tables)
		return err
	})
	return result, err
}

func (d *draft) rememberFolder(ctx context.Context, tx *storage.Tx, files Files) error {
	for _, file := range files.Tables {
		last, err := tx.ContentSnapshot(ctx, file.Schema().Name)
		if err != nil {
			return err
		}
		// An import from another folder than the one that a bot reloads from
		// counts as an edit, so the bot's files will not overwrite it.
		if last.Folder == "" || last.Folder == folderName(files.Folder) {
			d.remember(file, files.Folder)
		}
	}
	return nil
}

// takeChangedFiles imports the files that changed since their last import, and adds any
// conflicts and problems to the result.
func (d *draft) takeChangedFiles(ctx context.Context, tx *storage.Tx, dir string, result *Result) error {
	export, warnings, err := content.ReadExport(dir)
	result.Warnings = append(result.Warnings, warnings...)
	if errors.Is(err, content.ErrNoFiles) {
		result.Warnings = append(result.Warnings, err.Error())
		return nil
	} else if err != nil {
		result.Refused = append(result.Refused, err.Error())
		return nil
	}
	changed, imported, err := d.changedFiles(ctx, tx, export, dir)
	if err != nil || len(changed.Tables) == 0 && !changed.ListsSheets {
		return err
	}
	arrival, err := d.receive(ctx, tx, Files{Export: changed, Folder: dir, unattended: true})
	if err != nil {
		return err
	}
	plan := arrival.merge()
	result.Refused = append(result.Refused, plan.Refused...)
	for _, file := range changed.Tables {
		if schema := file.Schema(); arrival.history == nil && file.Sound() {
			result.Refused = append(result.Refused, plan.Next.Tables.Get(schema).Overwrites(imported.Get(schema), d.tables.Get(schema))...)
		}
		d.remember(file, dir)
	}
	d.tables, d.receipt = plan.Next.Tables, plan.receipt
	d.setNotes(plan.Next.Notes)
	return nil
}

// changedFiles leaves out of a folder's export the files that are as they were last imported.
// It also returns the others as they then were.
func (d *draft) changedFiles(ctx context.Context, tx *storage.Tx, export content.Export, dir string) (changed content.Export, imported content.Tables, err error) {
	changed.Version = export.Version
	imported = content.ShippedTables() // A file that was never imported is assumed to be an edit of the shipped one.
	for _, file := range export.Tables {
		name := file.Schema().Name
		last, err := tx.ContentSnapshot(ctx, name)
		if err != nil {
			return changed, nil, err
		}
		if file.Sound() && last.Digest == fileDigest(file) {
			if last.Folder != folderName(dir) {
				last.Folder = folderName(dir)
				d.snapshots[name] = last
			}
			continue
		}
		tables, err := content.Decode(last.Tables)
		if err != nil {
			return changed, nil, err
		}
		changed.Tables, imported = append(changed.Tables, file), append(tables, imported...)
	}
	last, err := tx.ContentSnapshot(ctx, content.SheetsFile)
	if now := digest(encodeNotes(content.Export{Sheets: export.Sheets}.Notes())); export.ListsSheets && last.Digest != now {
		changed.Sheets, changed.ListsSheets = export.Sheets, true
		d.snapshots[content.SheetsFile] = storage.ContentSnapshot{Digest: now}
	}
	return changed, imported, err
}

// remember notes a file as imported.
func (d *draft) remember(file content.Table, dir string) {
	d.snapshots[file.Schema().Name] = storage.ContentSnapshot{
		Folder: folderName(dir),
		Digest: fileDigest(file),
		Tables: content.Tables{d.tables.With(file).Get(file.Schema())}.Encode(), // With gives new enemies their ids.
	}
}

// fileDigest hashes the cells and not the bytes, so a file that was only saved
// again does not count as changed.
func fileDigest(file content.Table) string {
	tables := content.Tables{file}
	return digest(tables.Encode() + encodeNotes(content.Export{Tables: tables}.Notes()))
}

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
