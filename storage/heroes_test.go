package storage_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func plainHero(chat game.ChatID, user game.UserID) *storage.Hero {
	return &storage.Hero{Chat: chat, Hero: &game.Hero{User: user, Level: 1}, Inventory: &game.Inventory{Revision: 7}}
}

func saveHeroes(t *testing.T, db *storage.DB, heroes ...*storage.Hero) {
	t.Helper()
	mustWrite(t, db, func(tx *storage.Tx) error { return tx.SaveHeroes(t.Context(), heroes) })
}

func everyHero(t *testing.T, db *storage.DB) []*storage.Hero {
	t.Helper()
	return fetch(t, db, func(tx *storage.Tx) (heroes []*storage.Hero, err error) {
		err = tx.EachHero(t.Context(), func(h *storage.Hero) error {
			heroes = append(heroes, h)
			return nil
		})
		return heroes, err
	})
}

func heroKeys(heroes []*storage.Hero) (keys []storage.HeroKey) {
	for _, h := range heroes {
		keys = append(keys, h.Key())
	}
	return keys
}

func TestAnInventoryIsReadOnDemandAndSavedOnlyIfOpen(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		saveHeroes(t, db, plainHero(1, 1), plainHero(1, 2), plainHero(2, 1))
		found := fetch(t, db, func(tx *storage.Tx) ([]*storage.Hero, error) {
			return tx.Heroes(t.Context(), []storage.HeroKey{{Chat: 1, User: 2}, {Chat: 2, User: 2}})
		})
		expectSame(t, "found", found, []*storage.Hero{{Chat: 1, Hero: plainHero(1, 2).Hero}})
		h := found[0]
		h.Gold = 5
		saveHeroes(t, db, h)

		for _, revision := range []int64{7, 8} { // Opening it again must not undo a change.
			mustWrite(t, db, func(tx *storage.Tx) error { return tx.OpenInventory(t.Context(), h) })
			expectSame(t, "revision", h.Inventory.Revision, revision)
			h.Inventory.Revision++
		}
		saveHeroes(t, db, h)
		expectSame(t, "heroes", everyHero(t, db), []*storage.Hero{plainHero(1, 1), h, plainHero(2, 1)})
	})
}

func TestANameStaysText(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		for _, name := range []string{`'); DROP TABLE heroes; --`, `$1 "\u0000" \`, "null", "007", "", strings.Repeat("🐺", 64)} {
			h := plainHero(1, 1)
			h.Name = name
			saveHeroes(t, db, h)
			expectSame(t, "heroes", everyHero(t, db), []*storage.Hero{h})
		}
	})
}

func TestTopsRankOneChatByExperience(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		for user, row := range []struct{ chat, xp, week, weekXP int64 }{
			{1, 0, 9, 0}, {1, 50, 9, 10}, {1, 900, 8, 800}, {1, 50, 9, 40}, {1, 10, 9, 10}, {2, 999, 9, 999},
		} {
			h := plainHero(game.ChatID(row.chat), game.UserID(user))
			h.XP, h.Week, h.WeekXP = row.xp, row.week, row.weekXP
			saveHeroes(t, db, h)
		}
		for limit, want := range map[int][2][]game.UserID{10: {{2, 1, 3, 4}, {3, 1, 4}}, 2: {{2, 1}, {3, 1}}} {
			var got [2][]game.UserID
			for i, top := range []func(*storage.Tx) ([]*storage.Hero, error){
				func(tx *storage.Tx) ([]*storage.Hero, error) { return tx.TopOfAllTime(t.Context(), 1, limit) },
				func(tx *storage.Tx) ([]*storage.Hero, error) { return tx.TopOfWeek(t.Context(), 1, 9, limit) },
			} {
				for _, h := range fetch(t, db, top) {
					got[i] = append(got[i], h.User)
				}
			}
			expectSame(t, "of all time, and of the week", got, want)
		}
	})
}

func TestForgetRemovesOnePersonEverywhere(t *testing.T) {
	const user, friend = 7, 8
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		lockChats(t, db, -2, -1, user, friend)
		saveHeroes(t, db, plainHero(-2, user), plainHero(-1, user), plainHero(user, user), plainHero(-1, friend))
		addFights(t, db, midday, plainFight(user, 1), plainFight(-1, 1))
		chats := fetch(t, db, func(tx *storage.Tx) ([]game.ChatID, error) { return tx.ChatsOf(t.Context(), user) })
		slices.Sort(chats)
		expectSame(t, "their chats", chats, []game.ChatID{-2, -1, user})

		mustWrite(t, db, func(tx *storage.Tx) error { return tx.Forget(t.Context(), user) })
		expectSame(t, "heroes", everyHero(t, db), []*storage.Hero{plainHero(-1, friend)})
		for table, left := range map[string]int64{"chats": 3, "fights": 1} {
			expectSame(t, table, countRows(t, db, table), left)
			expectSame(t, table+" of theirs", countRows(t, db, table+" WHERE chat_id = 7"), 0)
		}
	})
}
