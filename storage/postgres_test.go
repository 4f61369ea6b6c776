package storage_test

import (
	"math"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// withOption returns a DSN in which the option replaces any earlier one of that name.
func withOption(t *testing.T, dsn, name, value string) string {
	t.Helper()
	parsed, err := url.Parse(dsn)
	if err != nil {
		t.Fatal(err)
	}
	options := parsed.Query()
	options.Del(name)
	if value != "" {
		options.Set(name, value)
	}
	parsed.RawQuery = options.Encode()
	return parsed.String()
}

func TestEveryQueryModeStoresTheSameValues(t *testing.T) {
	const text = `Дарья "'\x41 {NULL}, $1 --`
	backup := populate(t, storagetest.SQLite(t))
	for _, mode := range []string{"exec", "simple_protocol"} {
		t.Run(mode, func(t *testing.T) {
			dsn := withOption(t, storagetest.Postgres(t), "default_query_exec_mode", mode)
			mustRestore(t, dsn, backup)
			lines := func(file []byte) []string { return slices.Sorted(strings.Lines(gunzip(t, file))) }
			if !slices.Equal(lines(takeBackup(t, dsn)), lines(backup)) {
				t.Error("the restored database gives another backup")
			}
			db := storagetest.Open(t, dsn)
			mustExec(t, db, createPairs)
			mustExec(t, db, savePairs, storage.PairSet([]storage.Pair{{math.MinInt64, text}, {1, "NULL"}}))
			// A month stands for any integer that has a String method.
			mustExec(t, db, `INSERT INTO pairs VALUES ($1, $2, $3)`, time.March, text, []byte{})
			want := [][]any{
				{int64(math.MinInt64), text, []byte(text + "\x00\xff")},
				{int64(1), "NULL", []byte("NULL\x00\xff")},
				{int64(3), text, []byte{}},
			}
			if got := mustRead(t, db, 3, `SELECT * FROM pairs ORDER BY id`); !reflect.DeepEqual(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestArgumentsThatAnotherModeWouldGarbleAreRefused(t *testing.T) {
	db := storagetest.Open(t, withOption(t, storagetest.Postgres(t), "default_query_exec_mode", ""))
	for _, value := range []any{[]byte("Дарья"), midday, true} {
		err := db.Update(t.Context(), func(tx *storage.Tx) error {
			return tx.Exec(t.Context(), `INSERT INTO secrets VALUES ('name', $1)`, value)
		})
		if err == nil {
			t.Errorf("a TEXT column took a %T", value)
		}
	}
}

func TestNothingOutlivesATransaction(t *testing.T) {
	dsn := withOption(t, storagetest.Postgres(t), "pool_max_conns", "1")
	db := storagetest.Open(t, withOption(t, dsn, "pgbouncer", "true"))
	const state = `SELECT current_setting('enable_seqscan'), current_schema() LIKE 'test%', (SELECT COUNT(*) FROM pg_prepared_statements)`
	if got, want := mustRead(t, db, 3, state)[0], []any{"off", true, int64(0)}; !slices.Equal(got, want) {
		t.Errorf("in a transaction: got %v, want %v", got, want)
	}
	mustWrite(t, db, func(tx *storage.Tx) error {
		if err := tx.Exec(t.Context(), `COMMIT`); err != nil {
			return err
		}
		got, err := tx.Rows(t.Context(), 3, state)
		if want := [][]any{{"on", false, int64(0)}}; !reflect.DeepEqual(got, want) {
			t.Errorf("after it: got %v, want %v", got, want)
		}
		return err
	})
}
