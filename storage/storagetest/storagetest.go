// Package storagetest gives tests and benchmarks a fresh database of each
// engine. The product must not import it.
package storagetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"slovoboy/storage"
)

// Runner is a *testing.T or a *testing.B.
type Runner[T any] interface {
	testing.TB
	Run(name string, f func(T)) bool
}

// Each runs f once for each engine, as the subtests "sqlite" and "postgres",
// with the DSN of a database that has no tables yet.
func Each[T Runner[T]](t T, f func(t T, dsn string)) {
	t.Helper()
	t.Run("sqlite", func(t T) { f(t, SQLite(t)) })
	t.Run("postgres", func(t T) { f(t, Postgres(t)) })
}

// EachDB is Each with the database open and migrated.
func EachDB[T Runner[T]](t T, f func(t T, db *storage.DB)) {
	t.Helper()
	Each(t, func(t T, dsn string) { f(t, Open(t, dsn)) })
}

// Open opens and migrates a database, and closes it when the test ends.
func Open(t testing.TB, dsn string) *storage.DB {
	t.Helper()
	db, err := storage.Open(t.Context(), dsn)
	if err != nil {
		t.Fatalf("open the database: %v", err)
	}
	t.Cleanup(func() {
		if err := db.Close(); err != nil {
			t.Errorf("close the database: %v", err)
		}
	})
	return db
}

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "slovoboy.db")
}

// Postgres returns the DSN of an empty schema in the database that
// TEST_DATABASE_URL names, and drops the schema when the test ends. Without
// that setting the test is skipped, or fails if SLOVOBOY_NO_SKIP is 1.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("TEST_DATABASE_URL")
	if server == "" {
		const advice = "this test needs PostgreSQL: set TEST_DATABASE_URL=postgres://user@localhost/database"
		if os.Getenv("SLOVOBOY_NO_SKIP") == "1" {
			t.Fatal(advice)
		}
		t.Skip(advice)
	}
	dsn, err := url.Parse(server)
	if err != nil {
		t.Fatal("TEST_DATABASE_URL is not a URL")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	administer(t, server, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { administer(t, server, "DROP SCHEMA "+schema+" CASCADE") })

	options := dsn.Query()
	options.Set("search_path", schema)
	dsn.RawQuery = options.Encode()
	return dsn.String()
}

func administer(t testing.TB, dsn, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context())
	conn, err := pgx.Connect(ctx, dsn)
	if err != nil {
		t.Fatalf("connect to TEST_DATABASE_URL: %v", err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatalf("%s: %v", statement, err)
	}
}
