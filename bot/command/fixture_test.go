package command

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const (
	basicGroup chat.ID = -7
	supergroup chat.ID = -1_000_000_000_007
)

var (
	anna     = chat.Person{ID: 101, Name: "Анна"}
	boris    = chat.Person{ID: 102, Name: "Борис"}
	operator = chat.Person{ID: 103, Name: "Оператор"}
)

// fixture plays updates on a real database, by a clock that only the test moves.
// Each batch gets a new Host, so whatever a test sees carried from one batch to
// the next would also survive a restart, or reach another process.
type fixture struct {
	testing.TB
	db     *storage.DB
	live   publish.Live
	now    time.Time
	serial int64
	// telegram answers about membership, if it is set.
	telegram *messenger
	// edited is played in place of the published content, if it is set.
	edited *game.Catalogue
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	t.Parallel()
	return &fixture{TB: t, db: storagetest.Open(t, storagetest.SQLite(t)), now: time.Date(2026, time.June, 2, 9, 0, 0, 0, time.UTC)}
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) wait(d time.Duration) { f.now = f.now.Add(d) }

// host returns a new Host, or the one that a test keeps to see what it remembers.
func (f *fixture) host() *Host {
	if f.telegram != nil {
		return f.telegram.host
	}
	return &Host{
		DB: f.db, Catalogue: f.catalogue, Zone: time.UTC, Operators: []chat.UserID{operator.ID},
		Clock: func() time.Time { return f.now }, ReadsAll: func() bool { return true },
		GroupLink:     func(parameter string) string { return "https://t.me/bot?startgroup=" + parameter },
		FallbackDelay: time.Minute, Committed: func(AfterCommit) {},
	}
}

func (f *fixture) catalogue(ctx context.Context, tx *storage.Tx) (*game.Catalogue, error) {
	if f.edited != nil {
		return f.edited, nil
	}
	return f.live.Catalogue(ctx, tx)
}

func (f *fixture) transact(work func(*UnitOfWork) error) (after AfterCommit) {
	f.Helper()
	host := f.host()
	host.Committed = func(a AfterCommit) { after = a }
	f.must(host.Transact(f.Context(), work))
	return after
}

// play plays updates as one batch.
func (f *fixture) play(updates ...chat.Update) AfterCommit {
	f.Helper()
	return f.transact(func(w *UnitOfWork) error {
		for _, u := range updates {
			if err := w.Play(f.Context(), u); err != nil {
				return err
			}
		}
		return nil
	})
}

func (f *fixture) update(in chat.ID) chat.Update {
	f.serial++
	return chat.Update{ID: f.serial, Chat: in, Date: f.now}
}

func (f *fixture) message(in chat.ID, from chat.Person) chat.Update {
	u := f.update(in)
	u.Message = &chat.Message{From: from, Kind: chat.Text, Content: fmt.Sprint("word ", u.ID)}
	return u
}

// command takes a command without its slash, such as "grant gold 5".
func (f *fixture) command(in chat.ID, from chat.Person, text string) chat.Update {
	u, words := f.update(in), strings.Fields(text)
	u.Command = &chat.Command{From: from, Name: words[0], Args: words[1:], Place: chat.Place{Message: chat.MessageID(u.ID)}}
	return u
}

func (f *fixture) press(in chat.ID, from chat.Person, action chat.ButtonData) chat.Update {
	u := f.update(in)
	u.Date, u.Press = time.Time{}, &chat.Press{Query: fmt.Sprint(u.ID), From: from, Data: action.Data(), Place: chat.Place{Message: 1}}
	return u
}

func (f *fixture) status(in chat.ID, was, now chat.Status) chat.Update {
	u := f.update(in)
	u.Status = &chat.StatusChange{Was: was, Now: now}
	return u
}

// hide makes a command ephemeral, or puts a press on an ephemeral message.
func hide(u chat.Update) chat.Update {
	if place := (chat.Place{Ephemeral: 9}); u.Press != nil {
		u.Press.Place = place
	} else {
		u.Command.Place = place
	}
	return u
}

// join adds the bot to the basic group, has people say a word there, and
// empties the outbox.
func (f *fixture) join(as chat.Status, people ...chat.Person) {
	f.Helper()
	f.play(f.status(basicGroup, chat.Gone, as))
	for _, person := range people {
		f.play(f.message(basicGroup, person))
	}
	f.takeOutbox(basicGroup)
}

// takeOutbox removes and returns all that waits for a chat, delayed or not.
func (f *fixture) takeOutbox(in chat.ID) (entries []storage.OutboxEntry) {
	f.Helper()
	for _, lane := range []storage.Lane{storage.Urgent, storage.CardEdits} {
		for {
			next, err := f.db.NextDelivery(f.Context(), game.ChatID(in), lane, time.Now().Add(time.Hour))
			if f.must(err); next == nil {
				break
			}
			entries = append(entries, next.OutboxEntry)
			f.must(f.db.Update(f.Context(), func(tx *storage.Tx) error { return tx.CancelEntry(f.Context(), next.Chat, next.Slot) }))
		}
	}
	return entries
}

func (f *fixture) postOf(entry storage.OutboxEntry) (post chat.Post) {
	f.Helper()
	f.must(json.Unmarshal([]byte(entry.Post), &post))
	return post
}

// hero returns a stored hero with the inventory open, or nil.
func (f *fixture) hero(in chat.ID, p chat.Person) (h *storage.Hero) {
	f.Helper()
	f.transact(func(w *UnitOfWork) (err error) {
		if h, err = w.hero(f.Context(), game.ChatID(in), game.UserID(p.ID)); h == nil {
			return err
		}
		return w.Tx.OpenInventory(f.Context(), h)
	})
	return h
}

func (f *fixture) chat(in chat.ID) (c *storage.Chat) {
	f.Helper()
	f.must(f.db.View(f.Context(), func(tx *storage.Tx) (err error) {
		c, err = tx.Chat(f.Context(), game.ChatID(in))
		return err
	}))
	return c
}
