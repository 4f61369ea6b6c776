package storage_test

import (
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// filler sets every field that it meets, so that one which a record forgets, or
// swaps with another, comes back different.
type filler struct {
	next int
	// flag is the number of the only bool that is set, as two true ones could be
	// swapped unseen. Bools counts those met.
	flag, bools int
}

func (f *filler) fill(v reflect.Value) {
	f.next++
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(f.bools == f.flag)
		f.bools++
	case kind == reflect.String:
		v.SetString(fmt.Sprintf(`«%d» "<&>' \ 🐺`, f.next))
	case kind == reflect.Int64:
		v.SetInt(1<<60 + int64(f.next)) // A float64 would lose this.
	case v.CanInt():
		v.SetInt(int64(f.next))
	case v.CanUint():
		v.SetUint(uint64(1 + f.next%255))
	case v.CanFloat():
		v.SetFloat(float64(f.next) + 1.0/3)
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		f.fill(v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			f.fill(v.Field(i))
		}
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fallthrough
	case kind == reflect.Array:
		for i := range v.Len() {
			f.fill(v.Index(i))
		}
	default:
		panic("teach the filler to fill a " + v.Type().String())
	}
}

// specimens returns a filled T for each of its bools, and one with none set.
func specimens[T any]() (all []*T) {
	for flag, bools := 0, 0; flag <= bools; flag++ {
		value, f := new(T), filler{flag: flag}
		f.fill(reflect.ValueOf(value).Elem())
		all, bools = append(all, value), f.bools
	}
	return all
}

// difference returns the path of the first field in which two values differ.
func difference(path string, got, want reflect.Value) string {
	got, want = reflect.Indirect(got), reflect.Indirect(want)
	switch {
	case !got.IsValid() || !want.IsValid():
		if got.IsValid() == want.IsValid() {
			return ""
		}
		return path + ": only one is nil"
	case reflect.DeepEqual(got.Interface(), want.Interface()):
		return ""
	case got.Kind() == reflect.Struct:
		for i := range got.NumField() {
			if d := difference(path+"."+got.Type().Field(i).Name, got.Field(i), want.Field(i)); d != "" {
				return d
			}
		}
	case (got.Kind() == reflect.Slice || got.Kind() == reflect.Array) && got.Len() == want.Len():
		for i := range got.Len() {
			if d := difference(fmt.Sprintf("%s[%d]", path, i), got.Index(i), want.Index(i)); d != "" {
				return d
			}
		}
	}
	return fmt.Sprintf("%s: got %+v, want %+v", path, got, want)
}

func expectSame[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if d := difference(what, reflect.ValueOf(got), reflect.ValueOf(want)); d != "" {
		t.Error(d)
	}
}

// fetch returns what a transaction of its own reads.
func fetch[T any](t *testing.T, db *storage.DB, read func(*storage.Tx) (T, error)) (result T) {
	t.Helper()
	mustWrite(t, db, func(tx *storage.Tx) (err error) {
		result, err = read(tx)
		return err
	})
	return result
}

func TestEveryFieldOfAChatIsStored(t *testing.T) {
	chats := append(specimens[storage.Chat](), new(storage.Chat),
		// A pointer to a zero is not the same as none: this monster fears text.
		&storage.Chat{Chat: game.Chat{Digest: new(game.Digest), Monster: game.Monster{Enemy: game.Enemy{Weakness: new(game.KindText), Stats: new(game.Stats)}}}})
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		for i, c := range chats {
			c.ID = game.ChatID(-1 - i)
		}
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.SaveChats(t.Context(), chats) })
		for _, want := range chats {
			expectSame(t, "Chat", readChat(t, db, want.ID), want)
		}
	})
}

func TestEveryFieldOfAHeroAndTheirInventoryIsStored(t *testing.T) {
	heroes := specimens[storage.Hero]()
	for i, h := range heroes {
		h.User = game.UserID(1 + i)
		for slot, it := range h.Inventory.Worn {
			it.Slot = game.Slot(slot)
		}
	}
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		saveHeroes(t, db, heroes...)
		expectSame(t, "heroes", everyHero(t, db), heroes)
	})
}

func TestEveryFieldOfAFightIsStored(t *testing.T) {
	var fights []storage.Fight
	var want []game.FightRecord
	for i, record := range specimens[game.FightRecord]() {
		fights, want = append(fights, storage.Fight{Chat: game.ChatID(i), FightRecord: record}), append(want, *record)
	}
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		addFights(t, db, midday, fights...)
		expectSame(t, "fights", fetch(t, db, func(tx *storage.Tx) ([]game.FightRecord, error) {
			return tx.FightsSince(t.Context(), midday.Add(-time.Second), 100)
		}), want)
	})
}

func TestADamagedOrNewerRecordIsRefused(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		ctx, hero := t.Context(), plainHero(1, 2)
		readHeroes := func(tx *storage.Tx) error { _, err := tx.Heroes(ctx, []storage.HeroKey{hero.Key()}); return err }
		readAll := func(tx *storage.Tx) error { return tx.EachHero(ctx, func(*storage.Hero) error { return nil }) }
		readInventory := func(tx *storage.Tx) error { return tx.OpenInventory(ctx, &storage.Hero{Chat: 1, Hero: hero.Hero}) }
		expectDamaged := func(column, record string, read func(*storage.Tx) error) {
			t.Helper()
			saveHeroes(t, db, hero)
			mustExec(t, db, `UPDATE `+column+` = $1`, record)
			if err := db.Update(ctx, read); !errors.Is(err, storage.ErrDamaged) {
				t.Errorf("%s = %s: got %v, want ErrDamaged", column, record, err)
			}
		}
		lockChats(t, db, 1)
		addFights(t, db, midday, plainFight(1, 1))
		for _, record := range []string{`{"v":2}`, `{}`, `null`, `[1]`, `{"v":1,"go`, `{"v":1}}`, `{"v":"1"}`} {
			expectDamaged("chats SET record", record, func(tx *storage.Tx) error { _, err := tx.Chat(ctx, 1); return err })
			expectDamaged("chats SET record", record, func(tx *storage.Tx) error { _, err := tx.LockChats(ctx, []game.ChatID{1}); return err })
			expectDamaged("fights SET record", record, func(tx *storage.Tx) error { _, err := tx.FightsSince(ctx, midday.Add(-time.Second), 1); return err })
			expectDamaged("heroes SET record", record, readHeroes)
			expectDamaged("heroes SET inventory", record, readInventory)
			expectDamaged("heroes SET inventory", record, readAll)
		}
		expectDamaged("heroes SET inventory", `{"v":1,"worn":[{"own":{"slot":5}}]}`, readInventory)
	})
}
