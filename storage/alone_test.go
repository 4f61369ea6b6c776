package storage_test

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// secondRelease is the version of the schema in the second release.
const secondRelease = 10

func eachDSNOnFakeClock(t *testing.T, f func(t *testing.T, dsn string)) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		synctest.Test(t, func(t *testing.T) { f(t, dsn) })
	})
}

func openOld(t *testing.T, dsn string) *storage.DB {
	t.Helper()
	db, err := storage.OpenAt(t.Context(), dsn, secondRelease)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// inBackground runs a process, and returns what stops it and gives its error.
func inBackground(t *testing.T, process func(context.Context) error) (stop func() error) {
	ctx, cancel := context.WithCancel(t.Context())
	result := make(chan error, 1)
	go func() { result <- process(ctx) }()
	synctest.Wait()
	return func() error {
		cancel()
		return <-result
	}
}

const releasedClaim = `INSERT INTO leases AS l (name, owner, ends_at) VALUES ('leader', 'released', $1)
	ON CONFLICT (name) DO UPDATE SET owner = excluded.owner, ends_at = excluded.ends_at
	WHERE l.owner = excluded.owner OR l.ends_at <= $2`

// runReleased claims the lease as the first two releases do. Stopping it is a kill.
func runReleased(t *testing.T, db *storage.DB) (kill func() error) {
	return inBackground(t, func(ctx context.Context) error {
		for ctx.Err() == nil {
			mustExec(t, db, releasedClaim, time.Now().Add(8*time.Second).UnixMilli(), time.Now().UnixMilli())
			time.Sleep(500 * time.Millisecond)
		}
		return nil
	})
}

func attend(t *testing.T, db *storage.DB) (stop func() error) {
	return inBackground(t, func(ctx context.Context) error {
		return storage.Attend(ctx, db, zerolog.Nop(), func(ctx context.Context) error {
			<-ctx.Done()
			return nil
		})
	})
}

func wantUpgradeRefused(t *testing.T, dsn, beside string) {
	t.Helper()
	if _, err := storage.Open(t.Context(), dsn); !errors.Is(err, storage.ErrInUse) || !strings.Contains(err.Error(), "stop every process") {
		t.Errorf("beside %s: got %v", beside, err)
	}
	if found, err := storage.Examine(t.Context(), dsn); err != nil || found.Version != secondRelease || found.Unwritable != nil {
		t.Errorf("beside %s the database became %+v: %v", beside, found, err)
	}
}

func TestAnUpgradeSeesAnEarlierRelease(t *testing.T) {
	eachDSNOnFakeClock(t, func(t *testing.T, dsn string) {
		old := openOld(t, dsn)
		kill := runReleased(t, old)
		wantUpgradeRefused(t, dsn, "the leader")

		mustExec(t, old, `UPDATE leases SET owner = 'killed'`)
		wantUpgradeRefused(t, dsn, "a process that waits for a dead leader's lease")

		time.Sleep(50 * time.Millisecond)
		mustExec(t, old, `DELETE FROM leases`)
		wantUpgradeRefused(t, dsn, "a process that has yet to take a free lease")

		_ = kill()
		mustExec(t, old, `UPDATE leases SET ends_at = ends_at + 3600000`) // Its clock was fast, too.
		began := time.Now()
		storagetest.Open(t, dsn)
		if waited := time.Since(began); waited > 10*time.Second {
			t.Errorf("a killed process held the upgrade up for %v", waited)
		}
	})
}

func TestAReleasedProcessThatWasMissedCanNeitherLeadNorPlay(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		for _, statement := range []string{releasedClaim, `INSERT INTO seen_updates (update_id, seen_at) VALUES ($1, $2)`} {
			if db.Update(t.Context(), func(tx *storage.Tx) error { return tx.Exec(t.Context(), statement, 1, 1) }) == nil {
				t.Errorf("this still works: %s", statement)
			}
		}
	})
}

// anotherDatabase returns the backup of a new database, and its secret.
func anotherDatabase(t *testing.T) (backup, secret []byte) {
	t.Helper()
	db := storagetest.Open(t, storagetest.SQLite(t))
	var file bytes.Buffer
	if err := db.Backup(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), db.Secret()
}

func TestARestoreNeedsTheDatabaseAlone(t *testing.T) {
	eachDSNOnFakeClock(t, func(t *testing.T, dsn string) {
		backup, secret := anotherDatabase(t)
		db := storagetest.Open(t, dsn)
		stop := attend(t, db)
		err := storage.Restore(t.Context(), dsn, bytes.NewReader(backup))
		if !errors.Is(err, storage.ErrInUse) || !strings.Contains(err.Error(), "stop every process") {
			t.Errorf("beside a bot: got %v", err)
		}
		if err := stop(); err != nil || countRows(t, db, "leases") != 0 {
			t.Errorf("the bot ended with %v, and left %d leases", err, countRows(t, db, "leases"))
		}

		mustExec(t, db, `INSERT INTO leases VALUES ('process killed', '', $1)`, time.Now().Add(8*time.Second).UnixMilli())
		began := time.Now()
		if err := storage.Restore(t.Context(), dsn, bytes.NewReader(backup)); err != nil || time.Since(began) > 9*time.Second {
			t.Errorf("after a kill: got %v in %v", err, time.Since(began))
		}

		// A process that had opened the database before the restore goes on with what was restored.
		time.Sleep(time.Second)
		if err := attend(t, db)(); err != nil || !bytes.Equal(db.Secret(), secret) || countRows(t, db, "leases") != 0 {
			t.Errorf("got %v, %d leases, and the secret %x", err, countRows(t, db, "leases"), db.Secret())
		}
	})
}

func TestAProcessStopsIfItsDatabaseIsReplaced(t *testing.T) {
	eachDSNOnFakeClock(t, func(t *testing.T, dsn string) {
		db := storagetest.Open(t, dsn)
		for _, change := range []string{
			`UPDATE secrets SET value = '00'`,
			`INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, true)`,
		} {
			err := storage.Attend(t.Context(), db, zerolog.Nop(), func(ctx context.Context) error {
				mustExec(t, db, change)
				select {
				case <-ctx.Done():
				case <-time.After(3 * time.Second):
				}
				return ctx.Err()
			})
			if err == nil || !strings.Contains(err.Error(), "start the bot again") {
				t.Errorf("%s: got %v", change, err)
			}
		}
	})
}
