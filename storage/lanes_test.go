package storage_test

import (
	"fmt"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestNewsLastsUntilItIsShown(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		bar := storage.OutboxEntry{Chat: 1, Slot: "card", Class: storage.Card}
		news := bar
		news.News = true
		queueEntries(t, db, bar, news, bar)
		// Each of these arrives while the one before is being sent.
		for i, next := range []storage.OutboxEntry{news, bar, news, bar} {
			d := nextEntry(t, db, 1, storage.CardEdits)
			queueEntries(t, db, next)
			markDelivered(t, db, d, 11)
			page, err := db.ScanCards(t.Context(), true, storage.Cursor{}, time.Now())
			if i == 0 && !d.News || err != nil || (len(page.Chats) == 1) != next.News {
				t.Errorf("step %d: the cards with news are %v, %v", i, page.Chats, err)
			}
		}
	})
}

func TestForgottenAskerLeavesNoTrace(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		queueEntries(t, db, storage.OutboxEntry{Chat: -1, Slot: "duel", Asker: 7})
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.Forget(t.Context(), 7) })
		if d := nextEntry(t, db, -1, storage.Urgent); d == nil || d.Asker != 0 {
			t.Errorf("got %+v, want the entry without its asker", d)
		}
	})
}

func TestRewindOutbox(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		ctx := t.Context()
		queueEntries(t, db,
			storage.OutboxEntry{Chat: 1, Slot: "reply"},
			storage.OutboxEntry{Chat: 2, Slot: "delayed", Delay: time.Minute},
			storage.OutboxEntry{Chat: 3, Slot: "silenced"},
			storage.OutboxEntry{Chat: 4, Slot: "card", Class: storage.Card, News: true})
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.Silence(ctx, 3, time.Now().Add(10*time.Minute)) })
		rewind := func(now time.Time, want bool) {
			t.Helper()
			if corrected, err := db.RewindOutbox(ctx, now); corrected != want || err != nil {
				t.Fatalf("got %v, %v, want %v", corrected, err, want)
			}
		}
		rewind(time.Now(), false)

		// The clock turns out to have been an hour fast.
		now := time.Now().Add(-time.Hour)
		rewind(now, true)
		rewind(now, false)
		for after, want := range map[time.Duration]int{0: 1, 59 * time.Second: 1, time.Minute: 2, 9 * time.Minute: 2, 10 * time.Minute: 3} {
			if page, err := db.ScanUrgent(ctx, storage.Cursor{}, now.Add(after)); len(page.Chats) != want || err != nil {
				t.Errorf("after %v the chats due are %v, %v, want %d", after, page.Chats, err, want)
			}
		}
		if page, err := db.ScanCards(ctx, true, storage.Cursor{}, now); len(page.Chats) != 1 || err != nil {
			t.Errorf("the cards due are %v, %v, want one", page.Chats, err)
		}
	})
}

// BenchmarkOutboxLook times all that the sender reads in one look, and the turns
// of one chat, in an outbox of 1,000 entries and in one of 100,000.
func BenchmarkOutboxLook(b *testing.B) {
	shapes := []struct {
		name  string
		entry func(i int) storage.OutboxEntry
	}{
		{"many_chats", func(i int) storage.OutboxEntry { return storage.OutboxEntry{Chat: game.ChatID(1 + i), Slot: "reply"} }},
		{"one_chat", func(i int) storage.OutboxEntry { return storage.OutboxEntry{Chat: 1, Slot: fmt.Sprint(i), About: 7} }},
		{"cards", func(i int) storage.OutboxEntry {
			return storage.OutboxEntry{Chat: game.ChatID(1 + i), Slot: "card", Class: storage.Card, News: i%4 == 0}
		}},
		{"delayed", func(i int) storage.OutboxEntry {
			return storage.OutboxEntry{Chat: game.ChatID(1 + i), Slot: "reply", Delay: time.Hour}
		}},
	}
	for _, engine := range []struct {
		name  string
		fresh func(testing.TB) string
	}{{"sqlite", storagetest.SQLite}, {"postgres", storagetest.Postgres}} {
		for _, shape := range shapes {
			b.Run(engine.name+"/"+shape.name, func(b *testing.B) {
				looks := [2]func() time.Duration{
					timedLook(b, engine.fresh(b), 1000, shape.entry), timedLook(b, engine.fresh(b), 100_000, shape.entry),
				}
				var spent [2]time.Duration
				for b.Loop() {
					for i, look := range looks {
						spent[i] += look()
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(spent[1].Seconds()*1000/float64(b.N), "100k-ms")
				b.ReportMetric(float64(spent[1])/float64(spent[0]), "times-cost")
			})
		}
	}
}

// timedLook fills an outbox, and returns a function that looks at it once.
func timedLook(b *testing.B, dsn string, rows int, entry func(int) storage.OutboxEntry) func() time.Duration {
	ctx, db := b.Context(), storagetest.Open(b, dsn)
	must := func(_ any, err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	entries := make([]storage.OutboxEntry, rows)
	for i := range entries {
		entries[i] = entry(i)
	}
	must(nil, db.Update(ctx, func(tx *storage.Tx) error { return tx.Queue(ctx, entries) }))
	var from storage.Cursor
	return func() time.Duration {
		now := time.Now()
		page, err := db.ScanUrgent(ctx, from, now)
		must(nil, err)
		from = page.Next
		must(db.ScanCards(ctx, true, storage.Cursor{}, now))
		must(db.ScanCards(ctx, false, storage.Cursor{}, now))
		must(db.RewindOutbox(ctx, now))
		must(db.Turns(ctx, 1, now))
		return time.Since(now)
	}
}
