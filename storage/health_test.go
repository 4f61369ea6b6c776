package storage_test

import (
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestCheckWritesLeavesNoRow(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		if err := db.CheckWrites(t.Context()); err != nil || countRows(t, db, "leases") != 0 {
			t.Errorf("got %v and %d rows", err, countRows(t, db, "leases"))
		}
	})
}

func TestAFullSQLiteIsDiagnosed(t *testing.T) {
	db := storagetest.Open(t, storagetest.SQLite(t))
	mustExec(t, db, `PRAGMA max_page_count = 1`)
	err := db.Update(t.Context(), func(tx *storage.Tx) error {
		return tx.Exec(t.Context(), `INSERT INTO chats VALUES (1, $1)`, make([]byte, 1<<20))
	})
	if got := storage.Diagnose(err); got != "the database is full" {
		t.Errorf("got %q for %v", got, err)
	}
}

func TestAReadOnlyConnectionIsDiagnosedAndReplaced(t *testing.T) {
	db := storagetest.Open(t, withOption(t, storagetest.Postgres(t), "pool_max_conns", "1"))
	var first [][]any
	const backend = `SELECT pg_backend_pid()`
	err := db.Update(t.Context(), func(tx *storage.Tx) (err error) {
		if first, err = tx.Rows(t.Context(), 1, backend); err != nil {
			return err
		}
		return tx.Exec(t.Context(), `SET TRANSACTION READ ONLY; DELETE FROM chats`)
	})
	if got := storage.Diagnose(err); got != "the database is read-only" {
		t.Fatalf("got %q for %v", got, err)
	}
	if mustRead(t, db, 1, backend)[0][0] == first[0][0] {
		t.Error("the connection was kept")
	}
}
