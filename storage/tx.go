package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"
)

// errNoRows is what a queryRow that found nothing returns, on both engines.
var errNoRows = sql.ErrNoRows

// Tx is a transaction. It is valid only inside the function that Update or
// View gave it to, and runs one statement at a time.
type Tx struct {
	db      *DB
	session session
	// forgets is set once personal data has been deleted.
	forgets bool
	// skipped names the unreadable records that lists have left out.
	skipped []error
}

// session is one engine's transaction. It ends with a commit, even a failed
// one, or with a rollback; a rollback after that does nothing.
type session interface {
	exec(ctx context.Context, query string, args []any) (int64, error)
	query(ctx context.Context, query string, args []any, each func(row) error) error
	commit(ctx context.Context) error
	rollback(ctx context.Context)
}

// row is one row of a result. It scans into pointers to integers, floats and
// strings, named types such as game.ChatID included, and into *[]byte.
type row interface {
	Scan(dest ...any) error
}

const (
	deadlockRetries = 8
	// endTimeout bounds a commit or a rollback, which a caller cannot cancel.
	endTimeout = 15 * time.Second
)

// Update runs work in a transaction, and commits unless work fails or panics.
// After a deadlock work is run again, so it must not keep anything from one run
// to the next. It must not call the DB's own methods: SQLite has one writer.
func (db *DB) Update(ctx context.Context, work func(*Tx) error) error {
	if db.readOnly {
		return errors.New("the database was opened for reading only")
	}
	for attempt := 1; ; attempt++ {
		err := db.transact(ctx, true, work)
		if !isDeadlock(err) || attempt > deadlockRetries {
			return err
		}
		time.Sleep(rand.N(time.Duration(attempt) * 5 * time.Millisecond))
	}
}

// View runs work on a consistent snapshot that cannot be written to.
func (db *DB) View(ctx context.Context, work func(*Tx) error) error {
	err := db.transact(ctx, false, work)
	if err != nil && db.readOnly && db.version > 0 && db.version < latestVersion() {
		return fmt.Errorf("%w (the database is from an older release; `slovoboy serve` upgrades it)", err)
	}
	return err
}

// Read is [DB.View] for work that returns a value.
func Read[T any](ctx context.Context, db *DB, read func(context.Context, *Tx) (T, error)) (value T, err error) {
	err = db.View(ctx, func(tx *Tx) error {
		value, err = read(ctx, tx)
		return err
	})
	return value, err
}

func (db *DB) transact(ctx context.Context, write bool, work func(*Tx) error) error {
	s, err := db.engine.begin(ctx, write)
	if err != nil {
		return err
	}
	lasting := context.WithoutCancel(ctx)
	defer s.rollback(lasting)
	tx := &Tx{db: db, session: s}
	if err := work(tx); err != nil || !write {
		return err
	}
	if err := s.commit(lasting); err != nil {
		return fmt.Errorf("commit: %w", err)
	}
	if tx.forgets {
		db.engine.scrub(ctx)
	}
	return nil
}

// exec runs one statement in a transaction of its own.
func (db *DB) exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	err = db.Update(ctx, func(tx *Tx) error {
		changed, err = tx.exec(ctx, query, args...)
		return err
	})
	return changed, err
}

// queryRow reads one row in a transaction of its own.
func (db *DB) queryRow(ctx context.Context, query string, args ...any) row {
	return lazyRow(func(dest ...any) error {
		return db.View(ctx, func(tx *Tx) error { return tx.queryRow(ctx, query, args...).Scan(dest...) })
	})
}

// exec runs a statement, and returns the number of rows that it changed.
//
// Here and in query and queryRow, parameters are $1, $2 and so on. An argument
// is an integer, a float, a string, a []byte, nil or a rowSet; a bool goes
// through bit. Statements are prepared once and kept, so their text should be
// constant.
func (tx *Tx) exec(ctx context.Context, query string, args ...any) (int64, error) {
	return tx.session.exec(ctx, query, args)
}

// query runs a statement and calls each for every row, until that fails.
// The callback must not use the transaction.
func (tx *Tx) query(ctx context.Context, query string, each func(row) error, args ...any) error {
	return tx.session.query(ctx, query, args, each)
}

// queryRow returns the only row of a statement, which runs when the row is
// scanned. Scan returns errNoRows if there is none.
func (tx *Tx) queryRow(ctx context.Context, query string, args ...any) row {
	return lazyRow(func(dest ...any) error {
		found := false
		err := tx.query(ctx, query, func(r row) error {
			found = true
			return r.Scan(dest...)
		}, args...)
		if err == nil && !found {
			return errNoRows
		}
		return err
	})
}

// queryAll returns a value for each row of a statement. Fields says where a row's columns go.
func queryAll[T any](ctx context.Context, tx *Tx, query string, fields func(*T) []any, args ...any) (all []T, err error) {
	err = tx.query(ctx, query, func(r row) error {
		all = append(all, *new(T))
		return r.Scan(fields(&all[len(all)-1])...)
	}, args...)
	return all, err
}

// queryIDs returns the set of the numbers that a statement of one column returns.
func (tx *Tx) queryIDs(ctx context.Context, query string, args ...any) (map[int64]bool, error) {
	ids := map[int64]bool{}
	var id int64
	err := tx.query(ctx, query, func(r row) error {
		err := r.Scan(&id)
		ids[id] = true
		return err
	}, args...)
	return ids, err
}

type lazyRow func(dest ...any) error

func (r lazyRow) Scan(dest ...any) error { return r(dest...) }

// bit returns a bool as it is stored.
func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// failed names the action in an error, and leaves nil as it is.
func failed(action string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", action, err)
}

// Rehearse runs work and takes back all that it wrote, to learn what it would do.
// After an error the transaction must be given up.
func (tx *Tx) Rehearse(ctx context.Context, work func() error) error {
	if _, err := tx.exec(ctx, `SAVEPOINT rehearsal`); err != nil {
		return failed("begin a rehearsal", err)
	}
	if err := work(); err != nil {
		return err
	}
	_, err := tx.exec(ctx, `ROLLBACK TO SAVEPOINT rehearsal`)
	return failed("end a rehearsal", err)
}

// ignoreAbsence returns nil for the error of a queryRow that found nothing.
func ignoreAbsence(err error) error {
	if errors.Is(err, errNoRows) {
		return nil
	}
	return err
}
