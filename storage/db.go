// Package storage holds all the SQL: one set of queries for SQLite and
// PostgreSQL. It knows no rule of the game, and never calls Telegram.
//
// [Open] returns a [DB]. Work is done in a transaction, from [DB.Update] or
// [DB.View]. To change a chat or its heroes, lock the chat first:
//
//	err := db.Update(ctx, func(tx *storage.Tx) error {
//		chats, err := tx.LockChats(ctx, []game.ChatID{id})
//		if err != nil {
//			return err
//		}
//		chats[0].Preferences.Paused = true
//		return tx.SaveChats(ctx, chats)
//	})
//
// Chats, heroes and the like are stored as compact records, laid out in the files
// named *_record.go. One that cannot be read is reported by a [RecordError].
package storage

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
)

// DefaultDSN is the database that the programs use when none is named.
const DefaultDSN = "slovoboy.db"

// ErrEmpty says that a database does not exist, or was never set up.
var ErrEmpty = errors.New("the database is missing or empty; `slovoboy serve` creates it")

// DB is an open database. It is safe for concurrent use.
type DB struct {
	engine engine
	// version is the schema's. Only OpenExisting leaves it below the latest.
	version  int64
	readOnly bool
	secret   []byte
	// lastStamp is the last number that stamps has given out.
	lastStamp atomic.Int64
}

// engine is what differs between SQLite and PostgreSQL.
type engine interface {
	begin(ctx context.Context, write bool) (session, error)
	// hasTableQuery returns a query that counts the tables named $1.
	hasTableQuery() string
	// forUpdate returns the clause that makes a SELECT lock its rows.
	forUpdate() string
	// migrate calls apply, and makes it safe for several processes to do so at once.
	migrate(ctx context.Context, apply func(*sql.DB, dialect) error) error
	// scrub erases what is left on disk of deleted rows, as far as the engine allows.
	scrub(ctx context.Context)
	close() error
}

// Open opens the database, creating and migrating it as needed. The dsn is a
// postgres:// URL or the path of an SQLite file. Several processes may call it
// at once. It fails with [ErrInUse] rather than migrate under a running bot.
// No error holds the password.
func Open(ctx context.Context, dsn string) (*DB, error) {
	return openAt(ctx, dsn, latestVersion())
}

// openAt is Open for a schema of the given version.
func openAt(ctx context.Context, dsn string, version int64) (*DB, error) {
	db, err := connect(ctx, dsn, false)
	if err != nil {
		return nil, err
	}
	if err := db.refuseOlderBots(ctx, version); err != nil {
		return nil, db.abandon(err)
	}
	if err := db.migrate(ctx, version); err != nil {
		return nil, db.abandon(err)
	}
	if err := db.ensureSecret(ctx); err != nil {
		return nil, db.abandon(err)
	}
	return db, nil
}

// OpenExisting opens a database for reading only, also beside a running bot.
// It creates nothing, and returns ErrEmpty if there is nothing to read.
func OpenExisting(ctx context.Context, dsn string) (*DB, error) {
	db, err := connect(ctx, dsn, true)
	if err != nil {
		return nil, err
	}
	if db.version == 0 {
		return nil, db.abandon(ErrEmpty)
	}
	if err := db.loadSecret(ctx); errors.Is(err, errNoRows) {
		return nil, db.abandon(ErrEmpty)
	} else if err != nil {
		return nil, db.abandon(err)
	}
	return db, nil
}

// connect picks the engine and reads the schema's version.
func connect(ctx context.Context, dsn string, readOnly bool) (*DB, error) {
	db := &DB{readOnly: readOnly}
	var err error
	if db.engine, err = openEngine(ctx, dsn, readOnly); err != nil {
		return nil, err
	}
	if err := db.loadVersion(ctx); err != nil {
		return nil, db.abandon(err)
	}
	return db, nil
}

// abandon closes a database that could not be made ready, and returns the cause.
func (db *DB) abandon(cause error) error {
	_ = db.Close() // The cause matters more.
	return cause
}

// Close waits for the transactions under way, and closes the database.
func (db *DB) Close() error { return db.engine.close() }

// Secret returns 32 random bytes that were made once for this database, and
// that its backups carry.
func (db *DB) Secret() []byte { return slices.Clone(db.secret) }

func (db *DB) ensureSecret(ctx context.Context) error {
	if err := db.loadSecret(ctx); !errors.Is(err, errNoRows) {
		return err
	}
	secret := make([]byte, 32)
	rand.Read(secret)
	_, err := db.exec(ctx, `INSERT INTO secrets (name, value) VALUES ('database', $1) ON CONFLICT DO NOTHING`,
		hex.EncodeToString(secret))
	if err != nil {
		return fmt.Errorf("store the database's secret: %w", err)
	}
	return db.loadSecret(ctx)
}

const secretQuery = `SELECT value FROM secrets WHERE name = 'database'`

func (db *DB) loadSecret(ctx context.Context) error {
	var text string
	err := db.queryRow(ctx, secretQuery).Scan(&text)
	if err == nil {
		db.secret, err = hex.DecodeString(text)
	}
	if err != nil {
		return fmt.Errorf("read the database's secret: %w", err)
	}
	return nil
}
