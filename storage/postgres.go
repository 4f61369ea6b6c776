package storage

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	connectTimeout = 5 * time.Second
	poolSize       = 10

	beginWrite = `BEGIN ISOLATION LEVEL READ COMMITTED; ` + lockSettings
	beginRead  = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`
)

// The SQLSTATE codes that are told apart.
const (
	codeBadUser       = "28000"
	codeBadPassword   = "28P01"
	codeNoDatabase    = "3D000"
	codeUnknownOption = "42704"
	codeDeadlock      = "40P01"
)

type postgres struct {
	pool *pgxpool.Pool
	// localSettings are the statements that follow every BEGIN.
	localSettings string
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
	config.AfterConnect = registerBlob
	localSettings := avoidSessionState(config.ConnConfig, dsn)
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
	return &postgres{pool: pool, localSettings: localSettings, beginTimeout: 2 * config.ConnConfig.ConnectTimeout}, nil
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
	case errors.As(err, &server) && (code == codeUnknownOption || strings.Contains(server.Message, "startup parameter")):
		return errors.New("PostgreSQL or its pooler does not know one of the options after the ? in the URL; remove it")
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
	options.BeginQuery += p.localSettings + plannerSettings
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

// scrub does nothing: dead rows are left to autovacuum.
func (*postgres) scrub(context.Context) {}

func (p *postgres) close() error {
	p.pool.Close()
	return nil
}
