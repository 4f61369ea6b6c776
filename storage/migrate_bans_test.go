package storage_test

import (
	"fmt"
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestAnUpgradeLeavesAJobWhereABanMayBeStoredAsALeaving(t *testing.T) {
	const firstRelease, secondRelease = 3, 10
	for version, want := range map[int64]string{firstRelease: "[]", secondRelease: "[[-1]]"} {
		t.Run(fmt.Sprint("schema ", version), func(t *testing.T) {
			storagetest.Each(t, func(t *testing.T, dsn string) {
				old, err := storage.OpenAt(t.Context(), dsn, version)
				if err != nil {
					t.Fatal(err)
				}
				mustExec(t, old, `INSERT INTO heroes (chat_id, user_id, name, level, xp, week, week_xp, record)
					VALUES (-1, 1, '', 1, 0, 0, 0, ''), (-1, 2, '', 1, 0, 0, 0, ''), (-2, 1, '', 1, 0, 0, 0, '')`)
				if version == secondRelease { // The first knew neither bans nor leavings.
					mustExec(t, old, `UPDATE heroes SET left_at = 1000 WHERE chat_id = -1`)
				}
				old.Close()

				db := storagetest.Open(t, dsn)
				jobs := mustRead(t, db, 1, `SELECT chat_id FROM jobs WHERE kind = 'separate_bans'`)
				if unbanned := mustRead(t, db, 1, `SELECT user_id FROM heroes WHERE banned = 0`); fmt.Sprint(jobs) != want || len(unbanned) != 3 {
					t.Errorf("there are jobs for %v, want %s, and %d of 3 heroes are not banned", jobs, want, len(unbanned))
				}
			})
		})
	}
}
