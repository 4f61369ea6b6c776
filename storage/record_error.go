package storage

import (
	"context"
	"errors"
	"fmt"

	"slovoboy/game"
)

var (
	// ErrDamaged says that a stored record cannot be read until an operator
	// mends it.
	ErrDamaged = errors.New("a stored record is damaged")
	// ErrNewerFormat says that a record is of a format that only a later release
	// reads. Such a record must be left as it is.
	ErrNewerFormat = errors.New("a stored record is from a newer release")
)

// RecordError names a record that cannot be read. It wraps [ErrDamaged] or
// [ErrNewerFormat]. A method that reads many records goes on past such a one: it
// returns all the others, with a RecordError for each, joined by [errors.Join].
type RecordError struct {
	Chat game.ChatID
	// User is set for a hero or an inventory.
	User game.UserID

	// what names the record within its chat, and is empty for the chat's own.
	what  string
	cause error
}

func (e *RecordError) Error() string {
	if e.what == "" {
		return fmt.Sprintf("chat %d: %v", e.Chat, e.cause)
	}
	return fmt.Sprintf("%s of chat %d: %v", e.what, e.Chat, e.cause)
}

func (e *RecordError) Unwrap() error { return e.cause }

// IsUnreadable reports whether an error is about a damaged or a newer record.
// The transaction can go on after one.
func IsUnreadable(err error) bool {
	return errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewerFormat)
}

// recordError returns nil if the cause is nil, and any cause that is not about
// the record as it is.
func recordError(chat game.ChatID, user game.UserID, what string, cause error) error {
	if !IsUnreadable(cause) {
		return cause
	}
	return &RecordError{Chat: chat, User: user, what: what, cause: cause}
}

// scanRecordRow scans a row, and reports a value of the wrong type as damage.
// SQLite stores any value in any column, such as 15.25 in one of integers.
func scanRecordRow(r row, dest ...any) error {
	err := r.Scan(dest...)
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

// queryRecords is query for rows that hold records. It goes on when each fails
// with a [RecordError], and returns all of those at the end.
func (tx *Tx) queryRecords(ctx context.Context, query string, each func(row) error, args ...any) error {
	var unreadable []error
	err := tx.query(ctx, query, func(r row) error {
		err := each(r)
		if _, ok := errors.AsType[*RecordError](err); ok {
			unreadable = append(unreadable, err)
			return nil
		}
		return err
	}, args...)
	if err != nil {
		return err
	}
	return errors.Join(unreadable...)
}

// Skipped returns the errors of the records that this transaction's rankings
// and other lists have left out, for the caller to log.
func (tx *Tx) Skipped() []error { return tx.skipped }

func (tx *Tx) skip(err error) { tx.skipped = append(tx.skipped, err) }
