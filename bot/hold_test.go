package bot_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const annaInGroup = "chat_id = -7 AND user_id = 1"

func TestAnUnreadableHeroLosesNothingAndStopsNobody(t *testing.T) {
	onBoth(t, func(f *fixture) {
		for round, spoil := range []func() func(){
			func() func() { return f.spoil("heroes", annaInGroup, cut) },
			func() func() { return f.spoil("heroes", annaInGroup, newer) },
			func() func() {
				f.exec(`UPDATE heroes SET level = -level WHERE ` + annaInGroup)
				return func() { f.exec(`UPDATE heroes SET level = -level WHERE ` + annaInGroup) }
			},
		} {
			mend := spoil()
			var batch []chat.Update
			for range 5 {
				batch = append(batch, f.say(group, anna), f.say(group, boris), f.say(otherGroup, anna))
			}
			f.handle(batch...)
			f.handle(batch...)
			f.wantHeld(5)
			n := int64(1 + 5*(round+1))
			f.wantHero(group, boris, n, n)
			f.wantHero(otherGroup, anna, n, n)

			mend()
			f.wantHeld(0)
			f.handle(batch...)
			f.wantHero(group, anna, n, n)
		}
	})
}

func TestAFractionInAColumnIsDamage(t *testing.T) {
	f := newFixture(t, storagetest.SQLite(t))
	f.exec(`UPDATE heroes SET xp = 15.25, week_xp = 15.25 WHERE ` + annaInGroup)
	f.handle(f.say(group, anna), f.command(boris, "top"))
	f.wantHeld(1)
	if f.count(`outbox WHERE post LIKE '%Игрок 2%'`) != 1 || !strings.Contains(fmt.Sprint(f.warnings), "hero 1 of chat -7") {
		t.Errorf("want /top answered, and the bad hero named in %v", f.warnings)
	}
	f.exec(`UPDATE heroes SET xp = 15, week_xp = 15 WHERE ` + annaInGroup)
	f.wantHeld(0)
	f.wantHero(group, anna, 2, 2)
}

func TestHeldUpdatesKeepTheirOrderAndNoText(t *testing.T) {
	onBoth(t, func(f *fixture) {
		mendHero, mendChat := f.spoil("heroes", annaInGroup, cut), f.spoil("chats", "chat_id = -7", newer)
		first, repeat := f.say(group, anna), f.say(group, anna)
		first.Message.Album, repeat.Message.Content = "gooseberry", strings.ToUpper(first.Message.Content)
		f.handle(first, repeat, f.say(group, boris), f.command(boris, "gooseberry"), f.command(boris, "help", "gooseberry"))
		f.handle(f.press(group, boris, chat.ButtonData{Verb: chat.ShowHero}))
		f.wantHeld(5)
		if n := f.count(`held_updates WHERE LOWER(payload) LIKE '%gooseberry%'`); n != 0 {
			f.Errorf("%d held updates keep their text", n)
		}
		if len(f.answers) != 1 || !strings.Contains(f.answers[0].Text, "позже") {
			f.Errorf("the press got %+v, want one refusal", f.answers)
		}

		mendChat()
		f.handle(f.say(group, boris))
		f.wantHero(group, boris, 1, 1)
		f.wantHeld(2)
		f.wantHero(group, boris, 3, 3)

		mendHero()
		renamed := f.say(group, anna)
		renamed.Message.From.Name = "Аня"
		f.handle(renamed)
		f.wantHeld(0)
		f.wantHero(group, anna, 4, 3)
		if f.count(`heroes WHERE name = 'Аня'`) != 1 {
			f.Error("the last message was not played last")
		}
	})
}

// Every text in an update is stored while the update is held, unless UnitOfWork.Hold blanks it.
func TestEveryTextOfAnUpdateIsAccountedFor(t *testing.T) {
	const blanked = " Message.Content Message.Album Command.Name Command.Args Command.Text Press.Query Press.Data "
	const harmless = " Person.Name Person.Language StatusChange.ByLanguage Upload.FileID Upload.Name " // Only operators' files are held.
	listed := strings.Fields(blanked + harmless)
	var check func(name string, typ reflect.Type)
	check = func(name string, typ reflect.Type) {
		switch kind := typ.Kind(); {
		case kind == reflect.Pointer, kind == reflect.Slice:
			check(name, typ.Elem())
		case kind == reflect.Struct && typ != reflect.TypeFor[time.Time]():
			for field := range typ.Fields() {
				check(typ.Name()+"."+field.Name, field.Type)
			}
		case typ == reflect.TypeFor[string]() && !slices.Contains(listed, name):
			t.Errorf("%s would be stored: blank it in bot/command/held.go if people write it, and list it here", name)
		}
	}
	check("", reflect.TypeFor[chat.Update]())
}

func TestALockedChatStopsNoOther(t *testing.T) {
	t.Parallel()
	f := newFixture(t, storagetest.Postgres(t))
	lock, err := f.operator.BeginTx(t.Context(), nil)
	f.must(err)
	_, err = lock.ExecContext(t.Context(), `SELECT 1 FROM chats WHERE chat_id = -7 FOR UPDATE`)
	f.must(err)
	// A frozen process has also begun to mark the next update as seen.
	_, err = lock.ExecContext(t.Context(), `INSERT INTO seen_updates VALUES ($1, 0)`, f.lastID+1)
	f.must(err)
	f.handle(f.say(group, anna), f.say(otherGroup, anna), f.say(group, boris), f.say(otherGroup, anna))
	f.wantHeld(2)
	f.wantHero(otherGroup, anna, 3, 3)
	f.must(lock.Rollback())
	f.wantHeld(0)
	f.wantHero(group, anna, 2, 2)
	f.wantHero(group, boris, 2, 2)
}

func TestForgettingGetsPastUnreadableRecords(t *testing.T) {
	onBoth(t, func(f *fixture) {
		f.spoil("heroes", annaInGroup, cut)
		f.spoil("chats", "chat_id = -8", newer)
		f.handle(f.say(group, anna), f.say(otherGroup, anna), f.say(otherGroup, boris), f.command(anna, "forgetme"))
		f.wantHeld(3)
		f.handle(f.press(group, anna, chat.ButtonData{Verb: chat.Forget, OnlyFor: anna, Object: 1, Revision: time.Now().Unix()}))
		f.wantHeld(1)
		if heroes, jobs := f.count(`heroes WHERE user_id = 1`), f.count(`jobs WHERE kind = '`+command.JobForget+`' AND chat_id = -8`); heroes != 0 || jobs != 1 {
			f.Errorf("%d heroes are left, and %d jobs for the unreadable chat; want 0 and 1", heroes, jobs)
		}
	})
}

func TestAnUnreadableDuellistStopsNobodyElse(t *testing.T) {
	onBoth(t, func(f *fixture) {
		challenge := f.command(boris, "duel")
		challenge.Command.Answered = new(person(anna))
		f.handle(challenge)
		f.spoil("heroes", annaInGroup, cut)
		f.date = time.Now().Add(time.Hour)
		f.handle(f.say(group, boris))
		f.wantHero(group, boris, 2, 2)
	})
}

func TestWhatAFastClockLeftInAHeroDoesNotLast(t *testing.T) {
	f := newFixture(t, storagetest.SQLite(t))
	f.change(group, anna, func(h *storage.Hero) { h.Stamina.Rested = game.At(time.Now().Add(time.Hour)) })
	f.handle(f.say(group, anna))
	f.wantHero(group, anna, 2, 2)
}
