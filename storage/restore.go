package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

var errHasHeroes = errors.New("the database already holds heroes; restore into a new, empty one")

// Restore loads a backup into a database of either engine, creating it as Open
// does. The database must hold no hero, and have no bot running on it; whatever
// else it holds is replaced.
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
	if err = target.replaceWith(ctx, stage); errors.Is(err, ErrInUse) {
		err = fmt.Errorf("%w; stop every process of it (with compose: `docker compose stop bot`), restore, and start it again", err)
	}
	return errors.Join(err, target.Close())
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
	// The schema is this release's, so every process has a lease, and none needs grace.
	leases, err := db.watchLeases(ctx, 0)
	if err != nil {
		return err
	}
	return db.Update(ctx, func(to *Tx) error {
		if err := to.keepBotsOut(ctx, leases); err != nil {
			return err
		}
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
