package storage

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// maxBackupLine bounds one row of a backup.
const maxBackupLine = 256 << 20

var (
	errNotBackup = errors.New("the file is not a backup; give one that `slovoboy backup` wrote, without unpacking it")
	errBadBackup = errors.New("the backup is cut short or damaged; copy it again, or use another")
	errHasHeroes = errors.New("the database already holds heroes; restore into a new, empty one")
)

// Restore loads a backup into a database of either engine, creating it as Open
// does. The database must hold no hero; whatever else it holds is replaced.
//
// The backup is first unpacked into a temporary SQLite file and migrated there.
// So one from an older release fits, and a bad one is refused before the
// database is touched.
func Restore(ctx context.Context, dsn string, backup io.Reader) error {
	if err := checkVacant(ctx, dsn); err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "slovoboy-restore-")
	if err != nil {
		return fmt.Errorf("no room to unpack the backup: %w; set TMPDIR to a folder that may be written to", err)
	}
	defer os.RemoveAll(folder)
	stage, err := unpack(ctx, backup, filepath.Join(folder, "stage.db"))
	if err != nil {
		return err
	}
	defer stage.Close()

	target, err := Open(ctx, dsn)
	if err != nil {
		return err
	}
	return errors.Join(target.replaceWith(ctx, stage), target.Close())
}

// checkVacant refuses a database with heroes before Open could migrate it.
func checkVacant(ctx context.Context, dsn string) error {
	db, err := OpenExisting(ctx, dsn)
	if errors.Is(err, ErrEmpty) {
		return nil
	} else if err != nil {
		return err
	}
	defer db.Close()
	return db.transact(ctx, false, func(tx *Tx) error { return tx.refuseHeroes(ctx) })
}

func (tx *Tx) refuseHeroes(ctx context.Context) error {
	var one int
	switch err := tx.queryRow(ctx, `SELECT 1 FROM heroes LIMIT 1`).Scan(&one); {
	case err == nil:
		return errHasHeroes
	case errors.Is(err, errNoRows):
		return nil
	default:
		return failed("look for heroes", err)
	}
}

// replaceWith copies every table of source, in one transaction.
func (db *DB) replaceWith(ctx context.Context, source *DB) error {
	tables, err := backedUpTables(ctx, db.version)
	if err != nil {
		return failed("list the tables", err)
	}
	return db.Update(ctx, func(to *Tx) error {
		if err := to.refuseHeroes(ctx); err != nil {
			return err
		}
		if err := to.emptyTables(ctx, tables); err != nil {
			return err
		}
		return source.View(ctx, func(from *Tx) error {
			for _, table := range tables {
				filler := tableFiller{tx: to, table: table}
				err := from.eachRowOf(ctx, table, func(cells []any) error { return filler.add(ctx, cells) })
				if err == nil {
					err = filler.flush(ctx)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// unpack loads a backup into a new SQLite file, and migrates that.
func unpack(ctx context.Context, backup io.Reader, path string) (*DB, error) {
	file, version, err := openBackup(backup)
	if err != nil {
		return nil, err
	}
	tables, err := backedUpTables(ctx, version)
	if err != nil {
		return nil, failed("list the tables", err)
	}
	stage, err := openAt(ctx, path, version)
	if err != nil {
		return nil, failed("unpack the backup", err)
	}
	err = stage.Update(ctx, func(tx *Tx) error {
		if err := tx.emptyTables(ctx, tables); err != nil {
			return err
		}
		return file.load(ctx, tx, tables)
	})
	if err != nil {
		if ctx.Err() == nil {
			// Damage can look like anything, such as a key that comes twice.
			err = cmp.Or(file.checkRest(), err)
		}
		return nil, stage.abandon(err)
	}
	if err := stage.migrate(ctx, latestVersion()); err != nil {
		return nil, stage.abandon(failed("upgrade the backup", err))
	}
	return stage, nil
}

// backupFile reads a backup line by line.
type backupFile struct {
	lines *bufio.Scanner
}

// openBackup reads the header, and returns the version of the backup's schema.
func openBackup(r io.Reader) (backupFile, int64, error) {
	plain, err := gzip.NewReader(r)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return backupFile{}, 0, failed("read the backup", err)
	} else if err != nil {
		return backupFile{}, 0, errNotBackup
	}
	file := backupFile{lines: bufio.NewScanner(plain)}
	file.lines.Buffer(nil, maxBackupLine)

	var header backupHeader
	switch {
	case json.Unmarshal(file.next(), &header) != nil, header.Format < 1:
		err = errNotBackup
	case header.Format > backupFormat, header.Schema > latestVersion():
		err = errors.New("the backup is from a newer release; restore it with that release")
	case header.Schema < 1:
		err = errBadBackup
	default:
		return file, header.Schema, nil
	}
	return backupFile{}, 0, cmp.Or(file.checkRest(), err)
}

// next returns the next line, or nil if there is none.
func (f backupFile) next() []byte {
	if !f.lines.Scan() {
		return nil
	}
	return f.lines.Bytes()
}

// checkRest reads on to the checksum, and reports whether the file is whole.
func (f backupFile) checkRest() error {
	for f.lines.Scan() {
	}
	if err := f.lines.Err(); err != nil {
		return fmt.Errorf("%w (%w)", errBadBackup, err)
	}
	return nil
}

// load reads the file to its end. It must hold exactly these tables.
func (f backupFile) load(ctx context.Context, tx *Tx, tables []tableShape) error {
	var rows int64
	line := f.next()
	for _, table := range tables {
		var found tableShape
		if json.Unmarshal(line, &found) != nil || found.Name != table.Name || !slices.Equal(found.Columns, table.Columns) {
			return fmt.Errorf("%w (it lacks the table %s)", errBadBackup, table.Name)
		}
		filler := tableFiller{tx: tx, table: table}
		for line = f.next(); bytes.HasPrefix(line, []byte("[")); line = f.next() {
			cells, err := decodeCells(line)
			if err != nil || len(cells) != len(table.Columns) {
				return fmt.Errorf("%w (a row of %s cannot be read)", errBadBackup, table.Name)
			}
			if err := filler.add(ctx, cells); err != nil {
				return err
			}
			rows++
		}
		if err := filler.flush(ctx); err != nil {
			return err
		}
	}
	var end backupEnd
	if json.Unmarshal(line, &end) != nil || end.Rows != rows || f.next() != nil {
		return fmt.Errorf("%w (its last line does not agree with its rows)", errBadBackup)
	}
	return f.checkRest()
}
