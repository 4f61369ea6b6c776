package storage

import "context"

// These bound how long one PostgreSQL transaction can hold up another. Every
// writing transaction begins with them.
//
// A statement gives up after waiting 3 s for a lock, which is far longer than any
// batch takes. The server ends a transaction whose process has been silent for 7 s,
// so a frozen leader's locks are gone by the time that its lease runs out.
const lockSettings = `SET LOCAL lock_timeout = '3s'; SET LOCAL idle_in_transaction_session_timeout = '7s'`

// codeLockTimeout is the SQLSTATE of a statement that gave up waiting.
const codeLockTimeout = "55P03"

// IsLocked reports whether a transaction failed because another one kept some
// row locked. It is never so on SQLite, which locks only the whole database.
func IsLocked(err error) bool { return sqlState(err) == codeLockTimeout }

// FailOnLocks makes the rest of the transaction give up almost at once on a
// locked row. It is for work that has already waited its full time.
func (tx *Tx) FailOnLocks(ctx context.Context) error {
	return tx.setOnPostgres(ctx, `SELECT set_config('lock_timeout', '10ms', true)`)
}

// allowSlowWork lets the rest of the transaction wait for locks without a limit,
// and compute for up to a minute between two statements.
func (tx *Tx) allowSlowWork(ctx context.Context) error {
	return tx.setOnPostgres(ctx,
		`SELECT set_config('lock_timeout', '0', true), set_config('idle_in_transaction_session_timeout', '1min', true)`)
}

func (tx *Tx) setOnPostgres(ctx context.Context, statement string) error {
	if _, ok := tx.db.engine.(*postgres); !ok {
		return nil
	}
	_, err := tx.exec(ctx, statement)
	return failed("set the transaction's time limits", err)
}
