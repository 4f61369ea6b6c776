package storage_test

import (
	"cmp"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func readChat(t *testing.T, db *storage.DB, id game.ChatID) *storage.Chat {
	t.Helper()
	return fetch(t, db, func(tx *storage.Tx) (*storage.Chat, error) { return tx.Chat(t.Context(), id) })
}

func lockChats(t *testing.T, db *storage.DB, ids ...game.ChatID) []*storage.Chat {
	t.Helper()
	chats := fetch(t, db, func(tx *storage.Tx) ([]*storage.Chat, error) { return tx.LockChats(t.Context(), ids) })
	slices.SortFunc(chats, func(a, b *storage.Chat) int { return cmp.Compare(a.ID, b.ID) })
	return chats
}

func TestLockChatsGivesEachChatOnceAndNewOnesBlank(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		expectSame(t, "an unknown chat", readChat(t, db, 5), &storage.Chat{ID: 5})
		expectSame(t, "chats after a read", countRows(t, db, "chats"), 0)
		played := &storage.Chat{ID: -100, Chat: game.Chat{GoalsMet: 3}}
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.SaveChats(t.Context(), []*storage.Chat{played}) })
		for range 2 {
			expectSame(t, "locked", lockChats(t, db, 5, -100, 5), []*storage.Chat{played, {ID: 5}})
		}
		expectSame(t, "locked with no ids", len(lockChats(t, db)), 0)
	})
}

func TestLockedChatsLoseNoChange(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		var writers errgroup.Group
		for i := range game.ChatID(20) {
			writers.Go(func() error {
				return db.Update(t.Context(), func(tx *storage.Tx) error {
					chats, err := tx.LockChats(t.Context(), []game.ChatID{1 + i%2, 2 - i%2})
					if err != nil {
						return err
					}
					for _, c := range chats {
						c.GoalsMet++
					}
					return tx.SaveChats(t.Context(), chats)
				})
			})
		}
		if err := writers.Wait(); err != nil {
			t.Fatal(err)
		}
		expectSame(t, "counts", []int64{readChat(t, db, 1).GoalsMet, readChat(t, db, 2).GoalsMet}, []int64{20, 20})
	})
}

func TestMoveChatTakesHeroesAndFightsAlong(t *testing.T) {
	const old, successor, other = -1, -2, -3
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		merged := plainHero(old, 2)
		merged.Gold = 99
		saveHeroes(t, db, plainHero(old, 1), merged, plainHero(successor, 2), plainHero(successor, 3), plainHero(other, 2))
		addFights(t, db, midday, plainFight(old, 1), plainFight(old, 2), plainFight(successor, 1))
		twins := fetch(t, db, func(tx *storage.Tx) ([]*storage.Hero, error) { return tx.Twins(t.Context(), successor, old) })
		expectSame(t, "twins", heroKeys(twins), []storage.HeroKey{{Chat: successor, User: 2}})

		mustWrite(t, db, func(tx *storage.Tx) error { return tx.MoveChat(t.Context(), old, successor) })
		merged.Chat = successor
		expectSame(t, "heroes", everyHero(t, db), []*storage.Hero{plainHero(other, 2), plainHero(successor, 1), merged, plainHero(successor, 3)})
		expectSame(t, "fights", countRows(t, db, "fights WHERE chat_id = -2"), 2)
	})
}
