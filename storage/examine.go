package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"slovoboy/internal/setting"
)

// Condition is the state of a database, as found without changing it.
type Condition struct {
	// Where is "PostgreSQL", or the whole path of the SQLite file.
	Where string
	// Empty says that the bot has never set the database up.
	Empty bool
	// Version is that of the schema, and Latest the one that this release uses.
	Version, Latest int64
	// Unwritable is why a trial write failed, or nil.
	Unwritable error
}

// Examine looks at a database and tries a write. Unlike [Open], it creates and
// migrates nothing.
func Examine(ctx context.Context, dsn string) (Condition, error) {
	found := Condition{Where: "PostgreSQL", Latest: latestVersion()}
	probe, err := openEngine(ctx, dsn, true)
	switch {
	case errors.Is(err, ErrEmpty) && !isPostgres(dsn):
		return examineMissingFile(dsn)
	case errors.Is(err, ErrEmpty): // Connecting for writing words this better.
	case err != nil:
		return found, err
	default:
		if file, ok := probe.(*sqlite); ok {
			found.Where = file.path
		}
		if err := probe.close(); err != nil {
			return found, err
		}
	}
	db, err := connect(ctx, dsn, false)
	if err != nil {
		return found, err
	}
	defer db.Close()
	found.Version, found.Empty = db.version, db.version == 0
	if !found.Empty {
		found.Unwritable = db.CheckWrites(ctx)
		return found, nil
	}
	tried := errors.New("the trial is rolled back")
	err = db.Update(ctx, func(tx *Tx) error {
		if _, err := tx.exec(ctx, `CREATE TABLE trial_write (n BIGINT)`); err != nil {
			return err
		}
		return tried
	})
	if !errors.Is(err, tried) {
		found.Unwritable = err
	}
	return found, nil
}

// examineMissingFile reports whether the bot could create its SQLite file.
func examineMissingFile(dsn string) (Condition, error) {
	path, err := sqlitePath(dsn)
	if err != nil {
		return Condition{}, err
	}
	trial, err := os.CreateTemp(filepath.Dir(path), ".slovoboy-trial-")
	if err != nil {
		return Condition{}, fmt.Errorf("cannot create %q: %w; check that its folder exists and may be written to", path, errors.Unwrap(err))
	}
	return Condition{Where: path, Empty: true, Latest: latestVersion()}, errors.Join(trial.Close(), os.Remove(trial.Name()))
}

func isPostgres(dsn string) bool { return postgresDSN.MatchString(setting.Clean(dsn)) }
