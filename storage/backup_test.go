package storage_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const insertHero = `INSERT INTO heroes (chat_id, user_id, name, level, xp, week, week_xp, record)
	VALUES (-1, 2, $1, 3, $2, 0, 0, $3)`

func takeBackup(t *testing.T, dsn string) []byte {
	t.Helper()
	db, err := storage.OpenExisting(t.Context(), dsn)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var file bytes.Buffer
	if err := db.Backup(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func mustRestore(t *testing.T, dsn string, backup []byte) {
	t.Helper()
	if err := storage.Restore(t.Context(), dsn, bytes.NewReader(backup)); err != nil {
		t.Fatal(err)
	}
}

func gunzip(t *testing.T, backup []byte) string {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(backup))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func gzipped(text string) []byte {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = io.WriteString(w, text)
	w.Close()
	return file.Bytes()
}

// populate fills a database, and returns its backup.
func populate(t *testing.T, dsn string) []byte {
	db := storagetest.Open(t, dsn)
	mustExec(t, db, insertHero, "Анна 🐸 \"'\\\t\n<\u2028", int64(math.MaxInt64), []byte("\x00\xff\\"))
	mustWrite(t, db, func(tx *storage.Tx) error {
		ids := make([]int64, 1234)
		for i := range ids {
			ids[i] = int64(i * i)
		}
		_, err := tx.MarkSeen(t.Context(), ids, midday)
		return err
	})
	queueEntries(t, db, storage.OutboxEntry{Chat: -1, Slot: "help", Post: "{}"})
	scheduleJobs(t, db, storage.Job{Key: "digest"})
	mustExec(t, db, `INSERT INTO leases VALUES ('sender', 'old machine', 1)`)
	mustExec(t, db, `CREATE TABLE operators_notes (note TEXT)`)
	return takeBackup(t, dsn)
}

func TestBackupRestoresIntoEitherEngine(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, source string) {
		backup := populate(t, source)
		want := slices.Sorted(strings.Lines(gunzip(t, backup)))
		storagetest.Each(t, func(t *testing.T, target string) {
			mustExec(t, storagetest.Open(t, target), `INSERT INTO chats VALUES (5, 'to be replaced')`)
			mustRestore(t, target, backup)
			if got := slices.Sorted(strings.Lines(gunzip(t, takeBackup(t, target)))); !slices.Equal(got, want) {
				t.Errorf("the restored database gives another backup, of %d lines for %d", len(got), len(want))
			}
			from, to := storagetest.Open(t, source), storagetest.Open(t, target)
			const hero = `SELECT name, xp FROM heroes`
			if got, want := mustRead(t, to, 2, hero), mustRead(t, from, 2, hero); !reflect.DeepEqual(got, want) {
				t.Errorf("the hero is %q, want %q", got, want)
			}
			if !bytes.Equal(from.Secret(), to.Secret()) || countRows(t, to, "leases") != 0 {
				t.Error("the secret must move, and the leases must not")
			}
		})
	})
}

func TestBackupOfTheFirstSchemaRestores(t *testing.T) {
	old := storagetest.SQLite(t)
	db, err := storage.OpenAt(t.Context(), old, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	mustExec(t, db, insertHero, "Анна", 5, []byte{1})
	backup := takeBackup(t, old)
	storagetest.Each(t, func(t *testing.T, dsn string) {
		mustRestore(t, dsn, backup)
		db, err := storage.OpenExisting(t.Context(), dsn)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		version := mustRead(t, db, 1, `SELECT MAX(version_id) FROM goose_db_version`)[0][0]
		if heroes := countRows(t, db, "heroes"); heroes != 1 || version != storage.LatestVersion() {
			t.Errorf("got %d heroes at version %v, want 1 at the latest", heroes, version)
		}
	})
}

func TestRestoreRefusesAndChangesNothing(t *testing.T) {
	backup := populate(t, storagetest.SQLite(t))
	text, middle := gunzip(t, backup), len(backup)/2
	edited := func(old, with string) []byte { return gzipped(strings.Replace(text, old, with, 1)) }
	storagetest.Each(t, func(t *testing.T, dsn string) {
		for name, c := range map[string]struct {
			file []byte
			want string
		}{
			"empty":         {nil, "not a backup"},
			"unpacked":      {[]byte(text), "not a backup"},
			"other gzip":    {gzipped("hello"), "not a backup"},
			"cut":           {backup[:middle], "damaged"},
			"no checksum":   {backup[:len(backup)-1], "damaged"},
			"zeroed":        {slices.Concat(backup[:middle], make([]byte, 64), backup[middle+64:]), "damaged"},
			"twice":         {slices.Concat(backup, backup), "damaged"},
			"no last line":  {gzipped(text[:strings.LastIndex(text, "{")]), "damaged"},
			"another table": {edited(`"heroes"`, `"heroes\"; --"`), "damaged"},
			"newer format":  {edited(`"slovoboy_backup":`, `"slovoboy_backup":9`), "newer release"},
			"newer schema":  {edited(`"schema":`, `"schema":999`), "newer release"},
		} {
			err := storage.Restore(t.Context(), dsn, bytes.NewReader(c.file))
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s: got %v, want %q", name, err, c.want)
			}
		}
		if _, err := storage.OpenExisting(t.Context(), dsn); !errors.Is(err, storage.ErrEmpty) {
			t.Fatalf("after the refusals: got %v, want ErrEmpty", err)
		}

		mustExec(t, storagetest.Open(t, dsn), insertHero, "Борис", 1, []byte{1})
		before := takeBackup(t, dsn)
		err := storage.Restore(t.Context(), dsn, bytes.NewReader(backup))
		if err == nil || !strings.Contains(err.Error(), "holds heroes") || !bytes.Equal(takeBackup(t, dsn), before) {
			t.Errorf("got %v, want a refusal and no change", err)
		}
	})
}

func TestBackupKeepsNumbersExact(t *testing.T) {
	amounts := []any{nil, 0.1, 1.0 / 3, 2.0, math.MaxFloat64, math.SmallestNonzeroFloat64, math.Inf(-1), math.NaN()}
	var dbs []*storage.DB
	for _, dsn := range []string{storagetest.Postgres(t), storagetest.SQLite(t), storagetest.Postgres(t)} {
		db := storagetest.Open(t, dsn)
		mustExec(t, db, `CREATE TABLE numbers (id BIGINT, amount DOUBLE PRECISION)`)
		dbs = append(dbs, db)
	}
	var want [][]any
	for i, amount := range amounts {
		want = append(want, []any{math.MinInt64 + int64(i), amount})
		mustExec(t, dbs[0], `INSERT INTO numbers VALUES ($1, $2)`, want[i]...)
	}
	for i, db := range dbs[1:] {
		mustWrite(t, db, func(to *storage.Tx) error {
			return dbs[i].View(t.Context(), func(from *storage.Tx) error { return from.CopyAsBackup(t.Context(), "numbers", to) })
		})
		// As text, because NaN equals nothing. It has the digits to tell any two floats apart.
		if got := mustRead(t, db, 2, `SELECT id, amount FROM numbers ORDER BY id`); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("copy %d is %v, want %v", i+1, got, want)
		}
	}
}
