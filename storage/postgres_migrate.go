package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	lockMigrations = `; SELECT pg_advisory_xact_lock(hashtext('slovoboy ' || current_schema()))`

	// The rows that every message rewrites need room for their next version on the
	// same page, which spares the indexes. And a chat is not worth compressing each
	// time. SQLite would refuse these, so they are not in the migrations.
	tableSettings = `ALTER TABLE chats SET (fillfactor = 70, toast_tuple_target = 8160);
		ALTER TABLE heroes SET (fillfactor = 85); ALTER TABLE outbox SET (fillfactor = 70)`
)

// migrate applies all the migrations in one transaction, whose lock makes other
// processes wait. Goose's own lock belongs to a session, which a pooler does not keep.
func (p *postgres) migrate(ctx context.Context, apply func(*sql.DB, dialect) error) error {
	db := sql.OpenDB(&migrationConnector{Connector: stdlib.GetConnector(*p.pool.Config().ConnConfig)})
	defer db.Close() // This rolls back whatever was not committed.
	db.SetMaxOpenConns(1)
	if _, err := db.ExecContext(ctx, `BEGIN ISOLATION LEVEL READ COMMITTED`+p.localSettings+lockMigrations); err != nil {
		return explainPostgres(err)
	}
	if err := apply(db, goose.DialectPostgres); err != nil {
		return err
	}
	_, err := db.ExecContext(ctx, tableSettings+`; COMMIT`)
	return err
}

// migrationConnector connects only once, since a second connection would be
// outside the transaction and its lock.
type migrationConnector struct {
	driver.Connector
	used bool
}

func (c *migrationConnector) Connect(ctx context.Context) (driver.Conn, error) {
	if c.used {
		return nil, errors.New("the connection broke during the migration")
	}
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	c.used = true
	return migrationConn{conn.(*stdlib.Conn)}, nil
}

// migrationConn stays in one transaction, and makes those that goose begins part of it.
type migrationConn struct{ *stdlib.Conn }

func (migrationConn) BeginTx(context.Context, driver.TxOptions) (driver.Tx, error) {
	return innerTx{}, nil
}

// ResetSession keeps the connection, which the driver would discard for being in a transaction.
func (migrationConn) ResetSession(context.Context) error { return nil }

// innerTx leaves both the commit and the rollback to the outer transaction.
type innerTx struct{}

func (innerTx) Commit() error   { return nil }
func (innerTx) Rollback() error { return nil }
