package storage_test

import (
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func plainFight(chat game.ChatID, number int64) storage.Fight {
	return storage.Fight{Chat: chat, FightSummary: &game.FightSummary{Number: number}}
}

func addFights(t *testing.T, db *storage.DB, now time.Time, fights ...storage.Fight) {
	t.Helper()
	mustWrite(t, db, func(tx *storage.Tx) error { return tx.AddFights(t.Context(), fights, now) })
}

func TestFightsSinceGivesTheLatestFirstAndEachOnce(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		for _, number := range []int64{1, 2, 3, 3} {
			addFights(t, db, midday.Add(time.Duration(number)*time.Hour), plainFight(1, number))
		}
		since := func(after time.Duration, limit int) []game.FightSummary {
			return fetch(t, db, func(tx *storage.Tx) ([]game.FightSummary, error) {
				return tx.FightsSince(t.Context(), midday.Add(after), limit)
			})
		}
		expectSame(t, "after the first", since(time.Hour, 10), []game.FightSummary{{Number: 3}, {Number: 2}})
		expectSame(t, "at most one", since(0, 1), []game.FightSummary{{Number: 3}})
		expectSame(t, "after the last", since(3*time.Hour, 10), nil)
	})
}
