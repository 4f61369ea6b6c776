// Package migrations embeds the schema, as goose migrations that run unchanged
// on SQLite and on PostgreSQL. It holds no code that touches a database.
//
// Columns are BIGINT, DOUBLE PRECISION, TEXT or BYTEA. Ids and times, which are
// Unix milliseconds, come from Go. A released migration is never edited.
package migrations

import "embed"

// Files holds the migrations, each named for its version.
//
//go:embed *.sql
var Files embed.FS
