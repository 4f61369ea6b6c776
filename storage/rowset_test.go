package storage_test

import (
	"math"
	"reflect"
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const (
	createPairs = `CREATE TABLE pairs (id BIGINT NOT NULL PRIMARY KEY, body TEXT NOT NULL, bytes BYTEA NOT NULL)`
	savePairs   = `INSERT INTO pairs SELECT id, body, bytes FROM $1 AS r`
	loadPairs   = `SELECT p.id, p.body, p.bytes FROM $1 AS r CROSS JOIN pairs AS p WHERE p.id = r.id`
)

// mustWrite runs work in a transaction that has to succeed.
func mustWrite(t testing.TB, db *storage.DB, work func(*storage.Tx) error) {
	t.Helper()
	if err := db.Update(t.Context(), work); err != nil {
		t.Fatal(err)
	}
}

func mustExec(t testing.TB, db *storage.DB, query string, args ...any) {
	t.Helper()
	mustWrite(t, db, func(tx *storage.Tx) error { return tx.Exec(t.Context(), query, args...) })
}

func mustRead(t testing.TB, db *storage.DB, columns int, query string, args ...any) (rows [][]any) {
	t.Helper()
	err := db.View(t.Context(), func(tx *storage.Tx) (err error) {
		rows, err = tx.Rows(t.Context(), columns, query, args...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func countRows(t testing.TB, db *storage.DB, table string) int64 {
	t.Helper()
	return mustRead(t, db, 1, `SELECT COUNT(*) FROM `+table)[0][0].(int64)
}

func TestRowSetCarriesValuesExactly(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		mustExec(t, db, createPairs)
		for _, pairs := range [][]storage.Pair{
			nil,
			{{1, ""}},
			{{math.MinInt64, `Анна 🐸 "'\` + "\t\n$1"}, {0, ""}, {7, "NULL"}, {8, "007"}, {math.MaxInt64, `{"a":[1]}`}},
		} {
			mustExec(t, db, `DELETE FROM pairs`)
			mustExec(t, db, savePairs, storage.PairSet(pairs))
			var want [][]any
			for _, p := range pairs {
				want = append(want, []any{p.ID, p.Text, []byte(p.Text + "\x00\xff")})
			}
			if got := mustRead(t, db, 3, loadPairs+` ORDER BY 1`, storage.PairSet(pairs)); !reflect.DeepEqual(got, want) {
				t.Errorf("read back %q, want %q", got, want)
			}
		}
	})
}

func TestRowSetsStandBesideOtherArguments(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		got := mustRead(t, db, 2, `
			SELECT a.body, b.body FROM $1 AS a CROSS JOIN $2 AS b
			WHERE a.id = b.id AND a.id IN ($3, $4, $5, $6, $7, $8, $9, $10)`,
			storage.PairSet([]storage.Pair{{1, "a"}, {10, "b"}}), storage.PairSet([]storage.Pair{{1, "c"}, {10, "d"}}),
			3, 4, 5, 6, 7, 8, 9, 10)
		if want := [][]any{{"b", "d"}}; !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
