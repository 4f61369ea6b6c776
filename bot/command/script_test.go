package command

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage/storagetest"
)

// arrange changes a stored chat.
func (f *fixture) arrange(in chat.ID, change func(*game.Scene)) {
	f.Helper()
	f.transact(func(w *UnitOfWork) error {
		r, err := w.request(f.Context(), game.ChatID(in), Origin{})
		if err == nil {
			change(r.scene)
		}
		return err
	})
}

// speech returns what the monster says on the basic group's card.
func (f *fixture) speech(anew bool) string {
	f.Helper()
	card, _, err := f.host().DrawCard(f.Context(), basicGroup, anew)
	f.must(err)
	for line := range strings.Lines(card.Text) {
		if strings.Contains(line, "— ") {
			return line
		}
	}
	return ""
}

func TestCardsNeverRepeatAGreetingAndAFailedBatchSpendsNone(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		f := &fixture{TB: t, db: storagetest.Open(t, dsn), now: time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)}
		f.play(f.message(basicGroup, anna))
		heard := map[string]bool{f.speech(true): true}
		for said := "?"; said != ""; heard[said] = true {
			f.wait(time.Hour)
			f.arrange(basicGroup, func(sc *game.Scene) { sc.SummonEnemy(sc.Catalogue.Enemy("goose")) })
			before, crash := fmt.Sprint(f.book(basicGroup).Told), errors.New("killed")
			err := f.host().Transact(f.Context(), func(w *UnitOfWork) error {
				return errors.Join(w.Play(f.Context(), f.command(basicGroup, anna, "fight")), w.save(f.Context()), crash)
			})
			if !errors.Is(err, crash) || fmt.Sprint(f.book(basicGroup).Told) != before {
				t.Fatalf("a batch that failed with %v has changed the memory", err)
			}
			f.play(f.command(basicGroup, anna, "fight"))
			if said = f.speech(true); heard[said] {
				t.Fatalf("told twice: %s", said)
			}
		}
		if len(heard) < 9 {
			t.Errorf("it fell silent after %v", heard)
		}
		f.arrange(basicGroup, func(sc *game.Scene) { sc.SummonEnemy(sc.Catalogue.Enemy("goose")) })
		if f.speech(true) != "" || f.speech(false) == "" {
			t.Errorf("in a later fight a new post says %q, and an edit %q", f.speech(true), f.speech(false))
		}
	})
}

func TestAJourneyEndsInAnEpilogueThatForgets(t *testing.T) {
	f := newFixture(t)
	f.settleTown(1, 10)
	f.arrange(-1, func(sc *game.Scene) {
		sc.Chat.Journey.Act, sc.Chat.Occasions = len(sc.Catalogue.Acts), game.Occasions{}
	})
	var epilogues []chat.Post
	for range 150 {
		f.wait(3 * time.Minute)
		f.playBatch(f.message(-1, boris))
		for _, entry := range f.takeOutbox(-1) {
			if strings.Contains(entry.Post, `"ending":true`) {
				epilogues = append(epilogues, f.postOf(entry))
			}
		}
	}
	if len(epilogues) != 1 || strings.Count(epilogues[0].Text, anna.Name) != 5 || !strings.Contains(epilogues[0].Text, boris.Name) {
		t.Fatalf("got %+v", epilogues)
	}
	f.transact(func(w *UnitOfWork) error { return w.ForgetIn(f.Context(), -1, game.UserID(boris.ID)) })
	if people := f.book(-1).Epilogue.People; len(people) != 5 {
		t.Errorf("after one of six is forgotten it has %+v", people)
	}
}

// BenchmarkTalk plays whole days in chats that are a year old, so a message's cost has
// its share of the posts and their books. Each batch has one message of each chat.
func BenchmarkTalk(b *testing.B) {
	const groups, messagesADay = 100, 75
	f := &fixture{TB: b, db: storagetest.Open(b, storagetest.SQLite(b))}
	f.settleTown(groups, 365)
	for b.Loop() {
		f.wait(14 * time.Hour)
		for n := range messagesADay {
			f.wait(8 * time.Minute)
			batch := make([]chat.Update, groups)
			for i := range batch {
				batch[i] = f.message(chat.ID(-1-i), chat.Person{ID: chat.UserID(1 + n%5), Name: anna.Name})
			}
			f.playBatch(batch...)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*groups*messagesADay), "µs/message")
}
