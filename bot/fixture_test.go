package bot_test

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"slovoboy/bot"
	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const (
	otherGroup  chat.ID     = -8
	anna, boris chat.UserID = 1, 2
)

// fixture is a bot, and an operator's own connection to its database.
type fixture struct {
	*testing.T
	bot      *bot.Bot
	operator *sql.DB
	lastID   int64
	// date is that of the last update. Each is a minute after the one before.
	date     time.Time
	answers  []chat.Answer
	warnings []error
}

// harmless is the shipped content with monsters that fell and stun nobody, so every message hits.
var harmless = sync.OnceValue(func() *game.Catalogue {
	tables := content.Shipped().Content
	clear(tables.Settings.RankAttack[:])
	tables.Enemies = slices.Clone(tables.Enemies)
	for i := range tables.Enemies {
		tables.Enemies[i].Abilities = nil
	}
	return game.NewCatalogue(tables)
})

func newFixture(t *testing.T, dsn string) *fixture {
	f := &fixture{T: t, bot: newBot(storagetest.Open(t, dsn)), date: time.Now().Add(-12 * time.Hour)}
	f.bot.Host.Committed = func(after command.AfterCommit) {
		f.answers, f.warnings = append(f.answers, after.Answers...), append(f.warnings, after.Warnings...)
	}
	f.bot.Host.Catalogue = func(context.Context, *storage.Tx) (*game.Catalogue, error) { return harmless(), nil }
	f.operator = connect(t, dsn)
	f.handle(f.say(group, anna), f.say(group, boris), f.say(otherGroup, anna))
	return f
}

// connect opens a database as an operator's own client would.
func connect(t testing.TB, dsn string) *sql.DB {
	driver := "sqlite"
	if strings.HasPrefix(dsn, "postgres") {
		driver = "pgx"
	}
	db, err := sql.Open(driver, dsn)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// onBoth gives a test a bot on each engine, to which Anna and Boris have written
// in the group, and Anna in the other group.
func onBoth(t *testing.T, test func(*fixture)) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) { test(newFixture(t, dsn)) })
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) next(in chat.ID) chat.Update {
	f.lastID, f.date = f.lastID+1, f.date.Add(time.Minute)
	return chat.Update{ID: f.lastID, Chat: in, Date: f.date}
}

func person(id chat.UserID) chat.Person {
	return chat.Person{ID: id, Name: fmt.Sprint("Игрок ", id)}
}

func (f *fixture) say(in chat.ID, from chat.UserID) chat.Update {
	u := f.next(in)
	u.Message = &chat.Message{From: person(from), Kind: chat.Text, Content: fmt.Sprint("gooseberry ", u.ID)}
	return u
}

func (f *fixture) command(from chat.UserID, name string, args ...string) chat.Update {
	u := f.next(group)
	u.Command = &chat.Command{From: person(from), Name: name, Args: args, Place: chat.Place{Message: chat.MessageID(u.ID)}}
	return u
}

func (f *fixture) press(in chat.ID, from chat.UserID, action chat.ButtonData) chat.Update {
	u := f.next(in)
	u.Date, u.Press = time.Time{}, &chat.Press{Query: fmt.Sprint(u.ID), From: person(from), Data: action.Data(), Place: chat.Place{Message: 1}}
	return u
}

func (f *fixture) handle(updates ...chat.Update) {
	f.Helper()
	f.must(f.bot.Handle(f.Context(), updates))
}

func (f *fixture) exec(statement string, args ...any) {
	f.Helper()
	_, err := f.operator.ExecContext(f.Context(), statement, args...)
	f.must(err)
}

func (f *fixture) count(rows string) (n int) {
	f.Helper()
	f.must(f.operator.QueryRowContext(f.Context(), `SELECT COUNT(*) FROM `+rows).Scan(&n))
	return n
}

// spoil changes the one record that the condition picks, and returns what puts it back.
func (f *fixture) spoil(table, where string, change func([]byte) []byte) (mend func()) {
	f.Helper()
	var sound []byte
	f.must(f.operator.QueryRowContext(f.Context(), `SELECT record FROM `+table+` WHERE `+where).Scan(&sound))
	update := `UPDATE ` + table + ` SET record = $1 WHERE ` + where
	f.exec(update, change(sound))
	return func() { f.exec(update, sound) }
}

func cut(record []byte) []byte   { return record[:len(record)/2] }
func newer(record []byte) []byte { return append([]byte{0x7f}, record[1:]...) }

// wantHeld plays what can be played, and checks how many updates are left.
func (f *fixture) wantHeld(want int) {
	f.Helper()
	f.must(f.bot.PlayQueues(f.Context()))
	if got := f.count("held_updates"); got != want {
		f.Fatalf("%d updates are held, want %d", got, want)
	}
}

func (f *fixture) change(in chat.ID, user chat.UserID, change func(*storage.Hero)) {
	f.Helper()
	f.must(f.bot.Host.DB.Update(f.Context(), func(tx *storage.Tx) error {
		heroes, err := tx.Heroes(f.Context(), []storage.HeroKey{{Chat: game.ChatID(in), User: game.UserID(user)}})
		if err != nil || len(heroes) != 1 {
			return fmt.Errorf("found %d heroes: %w", len(heroes), err)
		}
		change(heroes[0])
		return tx.SaveHeroes(f.Context(), heroes)
	}))
}

func (f *fixture) wantHero(in chat.ID, user chat.UserID, messages, hits int64) {
	f.Helper()
	f.change(in, user, func(h *storage.Hero) {
		if h.Messages[game.KindText] != messages || h.Hits != hits {
			f.Errorf("hero %d of chat %d has %d messages and %d hits, want %d and %d", user, in, h.Messages[game.KindText], h.Hits, messages, hits)
		}
	})
}
