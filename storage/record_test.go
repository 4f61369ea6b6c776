package storage_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/game/lang"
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
	case v.Type() == reflect.TypeFor[game.Text]():
		wordings := game.Text{}.Wordings()
		f.fill(reflect.ValueOf(&wordings).Elem())
		v.Set(reflect.ValueOf(lang.NewText(wordings[:]...)))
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
	case got.Kind() == reflect.Struct && got.Type() != reflect.TypeFor[game.Text]():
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
		&storage.Chat{Chat: game.Chat{Monster: game.Monster{Enemy: game.Enemy{Weakness: new(game.KindText), Stats: new(game.Stats)}}}})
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
	var want []game.FightSummary
	for i, record := range specimens[game.FightSummary]() {
		fights, want = append(fights, storage.Fight{Chat: game.ChatID(i), FightSummary: record}), append(want, *record)
	}
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		addFights(t, db, midday, fights...)
		expectSame(t, "fights", fetch(t, db, func(tx *storage.Tx) ([]game.FightSummary, error) {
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
		readChat := func(tx *storage.Tx) error { _, err := tx.Chat(ctx, 1); return err }
		lockChat := func(tx *storage.Tx) error { _, err := tx.LockChats(ctx, []game.ChatID{1}); return err }
		readFights := func(tx *storage.Tx) error { _, err := tx.FightsSince(ctx, midday.Add(-time.Second), 1); return err }
		expectDamaged := func(what string, reads ...func(*storage.Tx) error) {
			t.Helper()
			for _, read := range reads {
				err := db.Update(ctx, read)
				named, _ := errors.AsType[*storage.RecordError](err)
				newer := strings.HasSuffix(what, "newer") || strings.HasSuffix(what, "text")
				if named == nil || errors.Is(err, storage.ErrDamaged) == newer || errors.Is(err, storage.ErrNewerFormat) != newer {
					t.Errorf("%s: got %v, want a RecordError that tells damage from a newer format", what, err)
				}
			}
		}
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.SaveChats(ctx, []*storage.Chat{{ID: 1}}) })
		saveHeroes(t, db, hero)
		addFights(t, db, midday, plainFight(1, 1))
		for table, reads := range map[string][]func(*storage.Tx) error{
			"chats": {readChat, lockChat}, "fights": {readFights}, "heroes": {readHeroes, readAll}, "inventories": {readInventory, readAll},
		} {
			sound := mustRead(t, db, 1, `SELECT record FROM `+table)[0][0].([]byte)
			for damage, record := range map[string][]byte{
				"newer": slices.Concat([]byte{sound[0] + 1}, sound[1:]), "cut": sound[:len(sound)-1], "lengthened": slices.Concat(sound, []byte{0}),
				"text": []byte(`{"v":1}`), "huge counts": slices.Concat(sound[:1], bytes.Repeat([]byte{0xff, 0xff, 0xff, 0xff, 0xff, 0x7f}, 50)),
			} {
				mustExec(t, db, `UPDATE `+table+` SET record = $1`, record)
				expectDamaged(table+", "+damage, reads...)
			}
			mustExec(t, db, `UPDATE `+table+` SET record = $1`, sound)
		}
		hero.Inventory.Worn[0] = &game.Item{Innate: game.Innate{Slot: game.SlotCount}}
		saveHeroes(t, db, hero)
		expectDamaged("an item worn in an unknown slot", readInventory)
		mustExec(t, db, `DELETE FROM inventories`)
		expectDamaged("no inventory", readInventory, readAll)
	})
}
