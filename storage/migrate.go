package storage

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"sync"

	"github.com/pressly/goose/v3"

	"slovoboy/migrations"
)

type dialect = goose.Dialect

const versionQuery = `SELECT COALESCE(MAX(version_id), 0) FROM ` + goose.DefaultTablename

// latestVersion is the version of the schema that this release uses.
var latestVersion = sync.OnceValue(func() (latest int64) {
	files, _ := fs.ReadDir(migrations.Files, ".") // Embedded, so it cannot fail.
	for _, file := range files {
		if version, err := goose.NumericComponent(file.Name()); err == nil {
			latest = max(latest, version)
		}
	}
	return latest
})

// loadVersion reads the schema's version, which is 0 for an empty database,
// and refuses one that is too new. Goose's own way to ask would create a table.
func (db *DB) loadVersion(ctx context.Context) error {
	var version int64
	err := db.View(ctx, func(tx *Tx) error {
		var tables int
		err := tx.queryRow(ctx, db.engine.hasTableQuery(), goose.DefaultTablename).Scan(&tables)
		if err != nil || tables == 0 {
			return err
		}
		return tx.queryRow(ctx, versionQuery).Scan(&version)
	})
	if err != nil {
		return err
	}
	if version > latestVersion() {
		return fmt.Errorf("the database is from a newer release (its schema is version %d, and this release knows %d); "+
			"run the newer release, or restore an older backup into an empty database", version, latestVersion())
	}
	db.version = version
	return nil
}

// migrate brings the schema up to the target version.
func (db *DB) migrate(ctx context.Context, target int64) error {
	for db.version < target {
		before := db.version
		failure := db.engine.migrate(ctx, func(conn *sql.DB, d dialect) error {
			return applyMigrations(ctx, conn, d, target)
		})
		if err := db.loadVersion(ctx); err != nil {
			return err
		}
		// A failure beside progress may only mean that another process was first.
		if db.version == before {
			return fmt.Errorf("cannot bring the tables up from version %d: %w; "+
				"give the bot a database of its own, with the right to create tables", before, failure)
		}
	}
	return nil
}

func applyMigrations(ctx context.Context, conn *sql.DB, d dialect, target int64) error {
	provider, err := goose.NewProvider(d, conn, migrations.Files, goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.UpTo(ctx, target)
	}
	return err
}
