package storage

import (
	"context"

	"github.com/jackc/pgx/v5"
)

type postgresSession struct {
	tx pgx.Tx
}

func (s postgresSession) exec(ctx context.Context, query string, args []any) (int64, error) {
	query, args = expandSets(query, args, asArrays)
	args, err := postgresArguments(args)
	if err != nil {
		return 0, err
	}
	tag, err := s.tx.Exec(ctx, query, args...)
	return tag.RowsAffected(), s.closeIfReadOnly(ctx, err)
}

func (s postgresSession) query(ctx context.Context, query string, args []any, each func(row) error) error {
	query, args = expandSets(query, args, asArrays)
	args, err := postgresArguments(args)
	if err != nil {
		return err
	}
	rows, err := s.tx.Query(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return s.closeIfReadOnly(ctx, rows.Err())
}

// closeIfReadOnly returns err, and closes a connection that may not write. It
// could stay read-only for an hour after a failover, while a new one would work.
func (s postgresSession) closeIfReadOnly(ctx context.Context, err error) error {
	if sqlState(err) == codeReadOnly {
		_ = s.tx.Conn().Close(ctx) // The pool discards it either way.
	}
	return err
}

func (s postgresSession) commit(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, endTimeout)
	defer cancel()
	return s.tx.Commit(ctx)
}

func (s postgresSession) rollback(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, endTimeout)
	defer cancel()
	_ = s.tx.Rollback(ctx) // If it fails, pgx closes the connection, which rolls back too.
}
