package storage_test

import (
	"bytes"
	"context"
	"errors"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestOpenFromManyProcessesAtOnce(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		secrets := make([][]byte, 6)
		var all sync.WaitGroup
		for i := range secrets {
			all.Go(func() {
				db, err := storage.Open(t.Context(), dsn)
				if err != nil {
					t.Error(err)
					return
				}
				secrets[i] = db.Secret()
				db.Close()
			})
		}
		all.Wait()
		db := storagetest.Open(t, dsn)
		for _, secret := range secrets {
			if len(secret) != 32 || !bytes.Equal(secret, db.Secret()) {
				t.Errorf("one process has the secret %x, and another %x", secret, db.Secret())
			}
		}
	})
}

func TestNewerDatabaseIsRefused(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		db := storagetest.Open(t, dsn)
		mustExec(t, db, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
		versions := countRows(t, db, "goose_db_version")
		for _, open := range []func(context.Context, string) (*storage.DB, error){storage.Open, storage.OpenExisting} {
			if _, err := open(t.Context(), dsn); err == nil || !strings.Contains(err.Error(), "newer release") {
				t.Errorf("got %v, want a refusal", err)
			}
		}
		if now := countRows(t, db, "goose_db_version"); now != versions {
			t.Errorf("%d versions became %d", versions, now)
		}
	})
}

func TestOpenExistingOnlyReads(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		for range 2 {
			if _, err := storage.OpenExisting(t.Context(), dsn); !errors.Is(err, storage.ErrEmpty) {
				t.Fatalf("got %v, want ErrEmpty", err)
			}
		}
		bot := storagetest.Open(t, dsn)
		mustWrite(t, bot, func(tx *storage.Tx) error {
			if err := tx.Exec(t.Context(), `INSERT INTO chats VALUES (1, '')`); err != nil {
				return err
			}
			reader, err := storage.OpenExisting(t.Context(), dsn)
			if err != nil {
				return err
			}
			defer reader.Close()
			if n := countRows(t, reader, "chats"); n != 0 {
				t.Errorf("the reader sees %d rows that are not committed", n)
			}
			if reader.Update(t.Context(), func(*storage.Tx) error { return nil }) == nil {
				t.Error("the reader may write")
			}
			_, err = reader.JobCount(t.Context())
			return err
		})
	})
}

func TestOpenExistingLeavesNoFile(t *testing.T) {
	path := storagetest.SQLite(t)
	expect := func(want error, files int) {
		t.Helper()
		db, err := storage.OpenExisting(t.Context(), path)
		if err == nil {
			db.Close()
		}
		if found, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, want) || len(found) != files {
			t.Errorf("got %v and the files %v, want %v and %d files", err, found, want, files)
		}
	}
	expect(storage.ErrEmpty, 0)
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	expect(storage.ErrEmpty, 1)
	storagetest.Open(t, path).Close()
	expect(nil, 1)
}

func TestOddPaths(t *testing.T) {
	names := []string{"моя игра.db", "100%25 #1&mode=ro.db"}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=memory", "a:b.db")
	}
	for _, name := range names {
		folder := t.TempDir()
		storagetest.Open(t, filepath.Join(folder, name)).Close()
		files, _ := os.ReadDir(folder)
		if len(files) != 1 || files[0].Name() != name {
			t.Fatalf("%q made the files %v", name, files)
		}
		if info, _ := files[0].Info(); info.Size() == 0 {
			t.Errorf("%q is empty", name)
		}
	}
}

func TestBadDSNIsExplainedWithoutThePassword(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	closed := listener.Addr().String()
	listener.Close()
	_, port, _ := net.SplitHostPort(closed)
	t.Chdir(t.TempDir())
	if err := os.WriteFile("notes.txt", bytes.Repeat([]byte("not a database\n"), 100), 0o600); err != nil {
		t.Fatal(err)
	}

	for dsn, want := range map[string]string{
		"postgres://game:hunter2@" + closed + "/game":       "check that it is running",
		"postgres://" + closed + "/game?password=hunter2":   "check that it is running",
		"postgres://" + closed + "/hunter2@127.0.0.1/game":  "check that it is running",
		"host=127.0.0.1 port=" + port + " password=hunter2": "check that it is running",
		"postgres://game:hunter2@127.0.0.1:port/game":       "cannot read the PostgreSQL URL",
		"postgres://game:hunter2%zz@" + closed + "/game":    "cannot read the PostgreSQL URL",
		"mysql://game:hunter2@" + closed + "/game":          "postgres://",
		"postgres:/game:hunter2@" + closed + "/game":        "postgres://",
		`"postgres://game:hunter2@` + closed + `/game`:      "postgres://",
		"game:hunter2@" + closed + "/game":                  "postgres://",
		":memory:":                                          "plain path",
		"":                                                  "plain path",
		".":                                                 "is a folder",
		"missing/slovoboy.db":                               "folder exists",
		"notes.txt":                                         "no SQLite database",
	} {
		_, err := storage.Open(t.Context(), dsn)
		if err == nil || !strings.Contains(err.Error(), want) ||
			strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %q, want one line with %q", dsn, err, want)
		}
	}
	if files, _ := os.ReadDir("."); len(files) != 1 {
		t.Errorf("the failures left the files %v", files)
	}
}

func TestUpdateRollsBack(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		for name, end := range map[string]func(cancel func(), tx *storage.Tx) error{
			"error":      func(func(), *storage.Tx) error { return errors.New("no") },
			"panic":      func(func(), *storage.Tx) error { panic("no") },
			"broken SQL": func(_ func(), tx *storage.Tx) error { return tx.Exec(t.Context(), `SELECT nonsense`) },
			"cancelled": func(cancel func(), _ *storage.Tx) error {
				cancel()
				return context.Canceled
			},
		} {
			func() {
				defer func() { _ = recover() }()
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				err := db.Update(ctx, func(tx *storage.Tx) error {
					if err := tx.Exec(ctx, `INSERT INTO chats VALUES (1, '')`); err != nil {
						t.Errorf("%s: %v", name, err)
					}
					return end(cancel, tx)
				})
				if err == nil {
					t.Errorf("%s: no error", name)
				}
			}()
			if n := countRows(t, db, "chats"); n != 0 {
				t.Fatalf("%s: a row was committed", name)
			}
		}
	})
}

func TestViewIsASnapshot(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		err := db.View(t.Context(), func(tx *storage.Tx) error {
			for chat := range 2 {
				if rows, err := tx.Rows(t.Context(), 1, `SELECT chat_id FROM chats`); err != nil || len(rows) != 0 {
					t.Errorf("got %v, %v, want no rows", rows, err)
				}
				mustExec(t, db, `INSERT INTO chats VALUES ($1, '')`, chat)
			}
			return tx.Exec(t.Context(), `DELETE FROM chats`)
		})
		if err == nil {
			t.Error("a view may write")
		}
	})
}

func TestDeadlockIsRetried(t *testing.T) {
	db := storagetest.Open(t, storagetest.Postgres(t))
	mustExec(t, db, `INSERT INTO chats VALUES (0, ''), (1, '')`)
	var runs atomic.Int32
	var locked, all sync.WaitGroup
	locked.Add(2)
	for first := range 2 {
		meet := sync.OnceFunc(func() {
			locked.Done()
			locked.Wait()
		})
		all.Go(func() {
			err := db.Update(t.Context(), func(tx *storage.Tx) error {
				if err := tx.Exec(t.Context(), `SET LOCAL deadlock_timeout = '20ms'`); err != nil {
					return err
				}
				runs.Add(1)
				for _, chat := range []int{first, 1 - first} {
					if err := tx.Exec(t.Context(), `UPDATE chats SET record = record || 'x' WHERE chat_id = $1`, chat); err != nil {
						return err
					}
					meet()
				}
				return nil
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if n := countRows(t, db, `chats WHERE record = 'xx'`); n != 2 || runs.Load() < 3 {
		t.Errorf("%d rows were changed twice in %d runs, want 2 rows and a third run", n, runs.Load())
	}
}

func TestPostgresLooksRowsUpByKey(t *testing.T) {
	db := storagetest.Open(t, storagetest.Postgres(t))
	mustExec(t, db, createPairs)
	mustExec(t, db, `INSERT INTO pairs VALUES (0, '', '')`)
	mustExec(t, db, `ANALYZE pairs`)
	mustExec(t, db, `INSERT INTO pairs SELECT n, repeat('x', 500), '' FROM generate_series(1, 2000) AS n`)
	var plan string
	for _, line := range mustRead(t, db, 1, `EXPLAIN `+loadPairs, storage.PairSet(make([]storage.Pair, 100))) {
		plan += line[0].(string) + "\n"
	}
	if !strings.Contains(plan, "Index Cond: (id = t.id)") {
		t.Errorf("with stale statistics the plan is\n%s", plan)
	}
}
