package storage_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const (
	savePairs = `INSERT INTO chats SELECT id, body FROM $1 AS r WHERE true
		ON CONFLICT (chat_id) DO UPDATE SET record = excluded.record`
	loadPairs = `SELECT c.chat_id, c.record FROM $1 AS r CROSS JOIN chats AS c WHERE c.chat_id = r.id`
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
		for _, pairs := range [][]storage.Pair{
			nil,
			{{1, ""}},
			{{math.MinInt64, `Анна 🐸 "'\` + "\t\n$1"}, {0, ""}, {7, "NULL"}, {8, "007"}, {math.MaxInt64, `{"a":[1]}`}},
		} {
			mustExec(t, db, `DELETE FROM chats`)
			mustExec(t, db, savePairs, storage.PairSet(pairs))
			var want [][]any
			for _, p := range pairs {
				want = append(want, []any{p.ID, p.Text})
			}
			if got := mustRead(t, db, 2, loadPairs+` ORDER BY 1`, storage.PairSet(pairs)); !reflect.DeepEqual(got, want) {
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

// BenchmarkRowSet loads and saves 100 rows of 1.5 KB, in tables of two sizes.
func BenchmarkRowSet(b *testing.B) {
	record := strings.Repeat(`{"name":"Мощное кольцо","level":12345,"a":1},`, 26)
	for _, size := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			storagetest.EachDB(b, func(b *testing.B, db *storage.DB) {
				next := 0
				batch := func(n int) any {
					pairs := make([]storage.Pair, n)
					for i := range pairs {
						next++
						pairs[i] = storage.Pair{ID: int64(next * 7919 % size), Text: fmt.Sprintf("%9d%s", next, record)}
					}
					return storage.PairSet(pairs)
				}
				for next < size {
					mustExec(b, db, savePairs, batch(1000))
				}
				for b.Loop() {
					set := batch(100)
					mustWrite(b, db, func(tx *storage.Tx) error {
						if _, err := tx.Rows(b.Context(), 2, loadPairs, set); err != nil {
							return err
						}
						return tx.Exec(b.Context(), savePairs, set)
					})
				}
			})
		})
	}
}
