package storage_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func queueEntries(t *testing.T, db *storage.DB, entries ...storage.OutboxEntry) {
	t.Helper()
	mustWrite(t, db, func(tx *storage.Tx) error { return tx.Queue(t.Context(), entries) })
}

func nextEntry(t *testing.T, db *storage.DB, chat game.ChatID, lane storage.Lane) *storage.Delivery {
	t.Helper()
	d, err := db.NextDelivery(t.Context(), chat, lane, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func markDelivered(t *testing.T, db *storage.DB, d *storage.Delivery, message int) {
	t.Helper()
	mustWrite(t, db, func(tx *storage.Tx) error { return tx.Delivered(t.Context(), d, message, 1) })
}

// expectEntries empties a chat's outbox, and compares each entry as
// "slot post edit=message topic/reply".
func expectEntries(t *testing.T, db *storage.DB, chat game.ChatID, want ...string) {
	t.Helper()
	var got []string
	for _, lane := range []storage.Lane{storage.Urgent, storage.CardEdits} {
		for d := nextEntry(t, db, chat, lane); d != nil; d = nextEntry(t, db, chat, lane) {
			got = append(got, fmt.Sprintf("%s %s edit=%d %d/%d", d.Slot, d.Post, d.Message, d.Topic, d.ReplyTo))
			markDelivered(t, db, d, 50)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("chat %d has %q, want %q", chat, got, want)
	}
}

func TestEntriesCollapseInOrder(t *testing.T) {
	entries := []storage.OutboxEntry{
		{Chat: 1, Slot: "card", Class: storage.Card, Topic: 1},
		{Chat: 1, Slot: "z", Post: "old", Target: 7},
		{Chat: 1, Slot: "greeting", Post: "hello", ReplyTo: 3},
		{Chat: 1, Slot: "card", Class: storage.Card, Anew: true, Topic: 9, ReplyTo: 4},
		{Chat: 1, Slot: "a", Post: "last"},
		{Chat: 1, Slot: "card", Class: storage.Card, Topic: 2},
		{Chat: 1, Slot: "z", Post: "new", Target: 8},
		{Chat: 1, Slot: "later", Post: "fallback", Delay: time.Hour},
	}
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		for _, batch := range []int{len(entries), 1} {
			for chunk := range slices.Chunk(entries, batch) {
				queueEntries(t, db, chunk...)
			}
			expectEntries(t, db, 1, "z new edit=8 0/0", "greeting hello edit=0 0/3", "card  edit=0 9/4", "a last edit=0 0/0")
		}
		if depth, err := db.OutboxDepth(t.Context()); depth != 1 || err != nil {
			t.Errorf("depth is %d, %v, want the delayed entry", depth, err)
		}
	})
}

func TestEntryReplacedOnItsWay(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		replace := func(later storage.OutboxEntry) {
			queueEntries(t, db, storage.OutboxEntry{Chat: 1, Slot: "duel", Post: "1", Anew: true, Keep: true})
			d := nextEntry(t, db, 1, storage.Urgent)
			queueEntries(t, db, later)
			markDelivered(t, db, d, 11)
			markDelivered(t, db, d, 11)
		}
		replace(storage.OutboxEntry{Chat: 1, Slot: "duel", Post: "2", Anew: true, Keep: true})
		expectEntries(t, db, 1, "duel 2 edit=0 0/0")
		replace(storage.OutboxEntry{Chat: 1, Slot: "duel", Post: "end"})
		expectEntries(t, db, 1, "duel end edit=11 0/0")
		queueEntries(t, db, storage.OutboxEntry{Chat: 1, Slot: "duel", Post: "forgotten"})
		expectEntries(t, db, 1, "duel forgotten edit=0 0/0")
	})
}

func TestCardThatChangesOnItsWayIsEditedAgain(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		nudge := storage.OutboxEntry{Chat: 1, Slot: "card", Class: storage.Card}
		queueEntries(t, db, storage.OutboxEntry{Chat: 1, Slot: "card", Class: storage.Card, Anew: true, Topic: 9})
		queueEntries(t, db, nudge)
		for _, lane := range []storage.Lane{storage.Urgent, storage.CardEdits} {
			d := nextEntry(t, db, 1, lane)
			if d == nil {
				t.Fatalf("no card waits in lane %d", lane)
			}
			queueEntries(t, db, nudge)
			markDelivered(t, db, d, 11)
		}
		expectEntries(t, db, 1, "card  edit=11 9/0")
	})
}

func TestParkedReports(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		ctx := t.Context()
		release := func(tx *storage.Tx) error { return tx.ReleaseReports(ctx, 1, 2) }
		report := storage.OutboxEntry{Chat: 1, Slot: "report", Class: storage.Report, Post: "r"}

		queueEntries(t, db, report, storage.OutboxEntry{Chat: 1, Slot: "reply"})
		d := nextEntry(t, db, 1, storage.Urgent)
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.Park(ctx, d) })
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.DropOutbox(ctx, 1) })
		expectEntries(t, db, 1)
		mustWrite(t, db, release)

		// The recipient writes again while a refusal is on its way.
		d = nextEntry(t, db, 1, storage.Urgent)
		mustWrite(t, db, release)
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.Park(ctx, d) })
		expectEntries(t, db, 1, "report r edit=0 0/0")
	})
}

func TestMoveEntries(t *testing.T) {
	storagetest.EachDB(t, func(t *testing.T, db *storage.DB) {
		ctx := t.Context()
		queueEntries(t, db, storage.OutboxEntry{Chat: -1, Slot: "duel", Keep: true})
		markDelivered(t, db, nextEntry(t, db, -1, storage.Urgent), 5)
		queueEntries(t, db,
			storage.OutboxEntry{Chat: -1, Slot: "duel", Keep: true},
			storage.OutboxEntry{Chat: -1, Slot: "shop", Target: 6},
			storage.OutboxEntry{Chat: -1, Slot: "help", Post: "h", ReplyTo: 7},
			storage.OutboxEntry{Chat: -1, Slot: "card", Class: storage.Card, Anew: true},
			storage.OutboxEntry{Chat: -2, Slot: "card", Class: storage.Card})
		scheduleJobs(t, db, storage.Job{Key: "digest", Chat: -1}, storage.Job{Key: "m", Kind: storage.JobMoved, Chat: -1})
		mustWrite(t, db, func(tx *storage.Tx) error { return tx.ParkChat(ctx, -1) })
		for _, from := range []game.ChatID{-1, -1, -2} {
			mustWrite(t, db, func(tx *storage.Tx) error { return tx.MoveOutbox(ctx, from, -2) })
		}
		if n := countRows(t, db, `slots`) + countRows(t, db, `outbox WHERE chat_id = -1`); n != 0 {
			t.Errorf("%d rows stayed behind", n)
		}
		expectEntries(t, db, -2, "help h edit=0 0/0", "card  edit=0 0/0")
		if got := fmt.Sprint(mustRead(t, db, 2, `SELECT key, chat_id FROM jobs ORDER BY key`)); got != "[[digest -2] [m -1]]" {
			t.Errorf("the jobs are %s", got)
		}
	})
}

func TestForgetEntries(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		db := storagetest.Open(t, dsn)
		queueEntries(t, db,
			storage.OutboxEntry{Chat: 7, Slot: "card", Class: storage.Card, Anew: true},
			storage.OutboxEntry{Chat: 7, Slot: "help"},
			storage.OutboxEntry{Chat: -1, Slot: "hers", About: 7, Post: "Забываемая"},
			storage.OutboxEntry{Chat: -1, Slot: "his", About: 8, Post: "Борис"})
		scheduleJobs(t, db, storage.Job{Key: "a", About: 7}, storage.Job{Key: "b", Chat: 7}, storage.Job{Key: "c"})
		card := nextEntry(t, db, 7, storage.Urgent)
		for _, user := range []game.UserID{0, 7} {
			mustWrite(t, db, func(tx *storage.Tx) error { return tx.Forget(t.Context(), user) })
		}
		markDelivered(t, db, card, 5)

		if slots, jobs := countRows(t, db, "slots"), countRows(t, db, "jobs"); slots != 0 || jobs != 1 {
			t.Errorf("%d slots and %d jobs are left, want 0 and 1", slots, jobs)
		}
		expectEntries(t, db, 7)
		expectEntries(t, db, -1, "his Борис edit=0 0/0")
		files, _ := filepath.Glob(dsn + "*")
		for _, file := range files {
			if data, _ := os.ReadFile(file); bytes.Contains(data, []byte("Забываемая")) {
				t.Errorf("%s still holds her name", filepath.Base(file))
			}
		}
	})
}
