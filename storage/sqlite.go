package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	code "modernc.org/sqlite/lib"
)

const (
	sqliteReaders = 4
	busyTimeout   = 10 * time.Second
	// scrubTimeout is short because the writer waits meanwhile.
	scrubTimeout = 200 * time.Millisecond

	readerOptions = "&_pragma=query_only(1)"
	writerOptions = "&_txlock=immediate&_pragma=synchronous(FULL)&_pragma=secure_delete(1)&_pragma=foreign_keys(1)" +
		"&_pragma=temp_store(MEMORY)&_pragma=journal_size_limit(33554432)" +
		// The cache holds a few thousand busy chats, and a longer log copies each of their pages less often.
		"&_pragma=cache_size(-24576)&_pragma=wal_autocheckpoint(4000)"
)

// sqlite has one connection that writes, and a few that read beside it.
type sqlite struct {
	path            string
	writer, readers *sqlitePool
}

func openSQLite(path string, readOnly bool) (*sqlite, error) {
	if err := prepareFile(path, readOnly); err != nil {
		return nil, err
	}
	// Only a connection that may write removes the -wal and -shm files that it
	// made. Where they are there already, they and the database are left alone.
	mode := "rw"
	if _, err := os.Stat(path + "-wal"); readOnly && err == nil {
		mode = "ro"
	}
	// The leading slash is for a path that begins with a drive letter.
	file := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	if strings.HasPrefix(path, `\\`) {
		file.Path = filepath.ToSlash(path)
	}
	dsn := fmt.Sprintf("%s?mode=%s&_pragma=busy_timeout(%d)", &file, mode, busyTimeout.Milliseconds())

	s := &sqlite{path: path}
	var err error
	if s.readers, err = newSQLitePool(dsn+readerOptions, sqliteReaders); err != nil {
		return nil, s.explain(err)
	}
	if s.writer, err = newSQLitePool(dsn+writerOptions, 1); err != nil {
		return nil, errors.Join(s.explain(err), s.readers.close())
	}
	return s, nil
}

// prepareFile makes sure that the file exists. A new one is for its owner's
// eyes only, as it will hold names and the secret.
func prepareFile(path string, readOnly bool) error {
	preparing.Lock()
	defer preparing.Unlock()
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("%q is a folder; name an SQLite file, such as slovoboy.db in it", path)
	case err == nil:
		return nil
	case !errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot open %q: %w; check the path and its permissions", path, errors.Unwrap(err))
	case readOnly:
		return ErrEmpty
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	switch {
	case err == nil:
		return file.Close()
	case errors.Is(err, fs.ErrExist):
		return nil
	}
	return fmt.Errorf("cannot create %q: %w; check that its folder exists and may be written to", path, errors.Unwrap(err))
}

// preparing keeps this process from using a new file before it is closed,
// since closing a file drops all of a process's POSIX locks on it.
var preparing sync.Mutex

func resultCode(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code() & 0xff
	}
	return code.SQLITE_OK
}

// explain adds the cure to the failures that an operator can cure.
func (s *sqlite) explain(err error) error {
	switch resultCode(err) {
	case code.SQLITE_NOTADB, code.SQLITE_CORRUPT:
		return fmt.Errorf("%q is damaged, or no SQLite database: %w; name another file, or restore a backup", s.path, err)
	case code.SQLITE_BUSY:
		return fmt.Errorf("%q is locked by another program: %w; end its transaction", s.path, err)
	case code.SQLITE_CANTOPEN, code.SQLITE_READONLY, code.SQLITE_PERM:
		return fmt.Errorf("cannot use %q: %w; this user must be able to write to the file and its folder", s.path, err)
	case code.SQLITE_FULL:
		return fmt.Errorf("cannot write to %q: %w; free some disk space", s.path, err)
	}
	return err
}

func (s *sqlite) begin(ctx context.Context, write bool) (session, error) {
	pool, statement := s.readers, "BEGIN"
	if write {
		pool, statement = s.writer, "BEGIN IMMEDIATE"
	}
	conn, err := pool.take(ctx)
	if err != nil {
		return nil, s.explain(err)
	}
	tx := &sqliteSession{engine: s, pool: pool, conn: conn}
	if _, err := tx.exec(ctx, statement, nil); err != nil {
		tx.rollback(context.WithoutCancel(ctx))
		return nil, err
	}
	return tx, nil
}

func (*sqlite) hasTableQuery() string {
	return `SELECT COUNT(*) FROM sqlite_schema WHERE type = 'table' AND name = $1`
}

// forUpdate needs no clause: a transaction that writes has locked everything.
func (*sqlite) forUpdate() string { return "" }

// migrate relies on the write lock, which each migration takes as it begins,
// and on the index that lets each version be recorded only once.
func (s *sqlite) migrate(ctx context.Context, apply func(*sql.DB, dialect) error) error {
	// The switch to WAL does not wait for a lock as other statements do.
	for deadline := time.Now().Add(busyTimeout); ; time.Sleep(10 * time.Millisecond) {
		_, err := s.writer.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if err == nil {
			return apply(s.writer.db, goose.DialectSQLite3)
		}
		if resultCode(err) != code.SQLITE_BUSY || time.Now().After(deadline) {
			return s.explain(err)
		}
	}
}

// scrub empties the write-ahead log, where secure_delete leaves old pages. It
// gives way to a long reader, and leaves the work to the next Prune.
func (s *sqlite) scrub(ctx context.Context) {
	conn, err := s.writer.take(ctx)
	if err != nil {
		return
	}
	_, err = conn.conn.ExecContext(ctx, fmt.Sprintf(
		`PRAGMA busy_timeout = %d; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = %d`,
		scrubTimeout.Milliseconds(), busyTimeout.Milliseconds()))
	s.writer.give(conn, err == nil)
}

func (s *sqlite) close() error {
	return errors.Join(s.readers.close(), s.writer.close())
}

type sqliteSession struct {
	engine *sqlite
	pool   *sqlitePool
	// conn is nil once the transaction has ended.
	conn *sqliteConn
}

func (s *sqliteSession) exec(ctx context.Context, query string, args []any) (int64, error) {
	query, args = expandSets(query, args, asJSON)
	statement, err := s.conn.prepare(ctx, query)
	if err != nil {
		return 0, s.engine.explain(err)
	}
	result, err := statement.ExecContext(ctx, args...)
	if err != nil {
		return 0, s.engine.explain(err)
	}
	return result.RowsAffected()
}

func (s *sqliteSession) query(ctx context.Context, query string, args []any, each func(row) error) error {
	query, args = expandSets(query, args, asJSON)
	statement, err := s.conn.prepare(ctx, query)
	if err != nil {
		return s.engine.explain(err)
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return s.engine.explain(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return s.engine.explain(rows.Err())
}

func (s *sqliteSession) commit(ctx context.Context) error { return s.end(ctx, "COMMIT") }

func (s *sqliteSession) rollback(ctx context.Context) {
	if s.conn != nil {
		_ = s.end(ctx, "ROLLBACK") // If it fails, the connection is closed, which rolls back too.
	}
}

func (s *sqliteSession) end(ctx context.Context, statement string) error {
	_, err := s.exec(ctx, statement, nil)
	s.pool.give(s.conn, err == nil)
	s.conn = nil
	return err
}
