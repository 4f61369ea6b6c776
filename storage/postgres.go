package storage

import (
	"context"
	"crypto/tls"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	connectTimeout = 5 * time.Second
	poolSize       = 10

	// Every query here is a handful of look-ups by key, in tables that can grow a
	// thousandfold between two ANALYZEs. So the planner may only use indexes, and
	// may not keep a plan that it made while a table was small.
	plannerSettings = `SET jit = off; SET enable_seqscan = off; SET enable_hashjoin = off;
		SET enable_mergejoin = off; SET plan_cache_mode = force_custom_plan`

	// The rows that every message rewrites need room for their next version on the
	// same page, which spares the indexes. And a chat is not worth compressing each
	// time. SQLite would refuse these, so they are not in the migrations.
	tableSettings = `ALTER TABLE chats SET (fillfactor = 70, toast_tuple_target = 8160);
		ALTER TABLE heroes SET (fillfactor = 85); ALTER TABLE outbox SET (fillfactor = 70)`

	// The time-out frees the chats that a frozen or cut-off process has locked.
	beginWrite = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '1min'`
	beginRead  = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`
)

// The SQLSTATE codes that are told apart.
const (
	codeBadUser     = "28000"
	codeBadPassword = "28P01"
	codeNoDatabase  = "3D000"
	codeDeadlock    = "40P01"
)

type postgres struct {
	pool *pgxpool.Pool
	// beginTimeout leaves room to wait for a free connection and then to make one.
	beginTimeout time.Duration
}

func openPostgres(ctx context.Context, dsn string, readOnly bool) (*postgres, error) {
	config, err := pgxpool.ParseConfig(dsn)
	if err != nil {
		// The library's message quotes the URL, and can miss a password in a broken one.
		return nil, errors.New("cannot read the PostgreSQL URL; write it as postgres://user:password@host:5432/database, " +
			"percent-encode any of @ : / ? # % in the password, and check the options and the files they name")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	if !strings.Contains(dsn, "pool_max_conns") {
		config.MaxConns = poolSize
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, plannerSettings)
		return err
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, explainPostgres(err)
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		if readOnly && sqlState(err) == codeNoDatabase {
			return nil, ErrEmpty
		}
		return nil, explainPostgres(err)
	}
	return &postgres{pool: pool, beginTimeout: 2 * config.ConnConfig.ConnectTimeout}, nil
}

// explainPostgres words a failure to connect. It repeats nothing of the URL,
// since a password with an unescaped character spills into the other parts.
func explainPostgres(err error) error {
	var (
		connect *pgconn.ConnectError
		server  *pgconn.PgError
		lookup  *net.DNSError
		system  *os.SyscallError
		trust   *tls.CertificateVerificationError
	)
	switch code := sqlState(err); {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case code == codeBadUser, code == codeBadPassword:
		return errors.New("PostgreSQL refused the user or the password; check them, and the server's pg_hba.conf")
	case code == codeNoDatabase:
		return errors.New("PostgreSQL has no database of that name; create it with createdb, or correct the name")
	case errors.As(err, &server):
		return fmt.Errorf("PostgreSQL refused the connection (SQLSTATE %s); its log says why", server.Code)
	case errors.As(err, &lookup):
		return errors.New("cannot find the PostgreSQL host; check its name")
	case errors.As(err, &system):
		return fmt.Errorf("cannot reach PostgreSQL (%w); check that it is running, and its host and port", system.Err)
	case errors.Is(err, context.DeadlineExceeded), pgconn.Timeout(err):
		return errors.New("PostgreSQL did not answer in time; check that it is running, its host and port, and the firewall")
	case errors.As(err, &trust):
		return errors.New("PostgreSQL's certificate is not trusted; check sslmode and sslrootcert")
	case errors.As(err, &connect):
		return errors.New("cannot talk to PostgreSQL; check its host and port, and that sslmode suits the server")
	}
	return fmt.Errorf("lost the connection to PostgreSQL: %w", err)
}

func sqlState(err error) string {
	if server, ok := errors.AsType[*pgconn.PgError](err); ok {
		return server.Code
	}
	return ""
}

func isDeadlock(err error) bool { return sqlState(err) == codeDeadlock }

func (p *postgres) begin(ctx context.Context, write bool) (session, error) {
	options := pgx.TxOptions{BeginQuery: beginRead}
	if write {
		options.BeginQuery = beginWrite
	}
	// After a failover an idle connection may neither answer nor close.
	beginning, cancel := context.WithTimeout(ctx, p.beginTimeout)
	defer cancel()
	tx, err := p.pool.BeginTx(beginning, options)
	switch {
	case err == nil:
		return postgresSession{tx}, nil
	case ctx.Err() != nil:
		return nil, fmt.Errorf("wait for PostgreSQL: %w", ctx.Err())
	}
	return nil, explainPostgres(err)
}

func (*postgres) hasTableQuery() string {
	return `SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = $1`
}

func (*postgres) forUpdate() string { return ` FOR UPDATE` }

// migrate works on a connection of its own, whose end also frees the lock.
// Goose's locker is not used, as it makes a waiting process poll.
func (p *postgres) migrate(ctx context.Context, apply func(*sql.DB, dialect) error) error {
	conn := stdlib.OpenDB(*p.pool.Config().ConnConfig)
	defer conn.Close()
	conn.SetMaxOpenConns(1)
	if _, err := conn.ExecContext(ctx, `SELECT pg_advisory_lock(hashtext('slovoboy ' || current_schema()))`); err != nil {
		return explainPostgres(err)
	}
	if err := apply(conn, goose.DialectPostgres); err != nil {
		return err
	}
	_, err := conn.ExecContext(ctx, tableSettings)
	return err
}

// scrub does nothing: dead rows are left to autovacuum.
func (*postgres) scrub(context.Context) {}

func (p *postgres) close() error {
	p.pool.Close()
	return nil
}

type postgresSession struct {
	tx pgx.Tx
}

func (s postgresSession) exec(ctx context.Context, query string, args []any) (int64, error) {
	query, args = expandSets(query, args, asArrays)
	tag, err := s.tx.Exec(ctx, query, args...)
	return tag.RowsAffected(), err
}

func (s postgresSession) query(ctx context.Context, query string, args []any, each func(row) error) error {
	query, args = expandSets(query, args, asArrays)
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
	return rows.Err()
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
