package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/jackc/pgx/v5/pgconn"

	"slovoboy/internal/setting"
)

var (
	postgresDSN = regexp.MustCompile(`^postgres(ql)?://|(^|\s)(host|user|dbname|password)\s*=`)
	// A scheme has two letters or more, which leaves C:\ a path.
	otherURL = regexp.MustCompile(`^[A-Za-z][\w+.-]+:|://|^:memory:$`)
	// These are legal in a file's name, but mean that something else was intended:
	// a home folder, a driver's options, a list's punctuation or a server's port.
	doubtfulPath = regexp.MustCompile(`^~|\.(db|sqlite3?)\?|[,;]$|:\d+$`)
)

// openEngine opens the engine that a DSN names, as people paste it.
func openEngine(ctx context.Context, dsn string, readOnly bool) (engine, error) {
	if len(dsn) > setting.MaxBytes {
		return nil, fmt.Errorf("it is over the limit of %d bytes", setting.MaxBytes)
	}
	switch clean := setting.Clean(dsn); {
	case postgresDSN.MatchString(clean):
		return openPostgres(ctx, clean, readOnly)
	case otherURL.MatchString(clean), clean == "":
		return nil, errors.New("not a database that the bot can use; give a postgres://user:password@host/database URL, " +
			"or the plain path of an SQLite file")
	}
	path, err := sqlitePath(dsn)
	if err != nil {
		return nil, err
	}
	return openSQLite(path, readOnly)
}

// sqlitePath returns the whole path of the file that a DSN means. A mistake in pasting
// must not start a new, empty game, nor must cleaning the name of a file that is in use.
func sqlitePath(dsn string) (string, error) {
	if clean := setting.Clean(dsn); fileExists(dsn) {
		if clean != dsn && fileExists(clean) {
			return "", fmt.Errorf("there is both a file %q and a file %q; move away the one that is not your game", dsn, clean)
		}
		return filepath.Abs(dsn)
	}
	path, err := setting.Parse(dsn)
	switch {
	case err != nil:
		return "", fmt.Errorf("%w; give the plain path of an SQLite file", err)
	case doubtfulPath.MatchString(path) && !fileExists(path):
		return "", errors.New("it has a ~, options, a port or punctuation at its end; give the plain path of an SQLite file")
	}
	return filepath.Abs(path)
}

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Describe names a database for a person: a file by its whole path, and a server without its password.
func Describe(dsn string) string {
	if config, err := pgconn.ParseConfig(dsn); err == nil && isPostgres(dsn) {
		return fmt.Sprintf("the PostgreSQL database %s on %s:%d", config.Database, config.Host, config.Port)
	}
	path, err := sqlitePath(dsn)
	if err != nil {
		return "the database"
	}
	return "the SQLite file " + path
}
