package bot_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot"
	"slovoboy/bot/chat"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// BenchmarkLanguages plays the same private chat in turns on a bot with two languages and on one
// with twenty, all of them whole. It reports twenty/two for a message, for the screen /hero, for drawing
// the card, and for the size of the hero's record. The chat speaks English on the first bot, and on the
// second either English or an added language. Run it with -benchtime 2000x.
func BenchmarkLanguages(b *testing.B) {
	for _, code := range []string{"en", "es"} {
		b.Run(code, func(b *testing.B) {
			two, twenty := newSpeaker(b, "en", nil), newSpeaker(b, code, strings.Fields("es pt fr de it pl cs tr id vi th ja ko zh ar he hi fa"))
			runtime.GC()
			for pair := [2]*speaker{two, twenty}; b.Loop(); pair[0], pair[1] = pair[1], pair[0] {
				pair[0].play(b)
				pair[1].play(b)
			}
			b.ReportMetric(median(twenty.messages)/median(two.messages), "twenty/two-message")
			b.ReportMetric(median(twenty.screens)/median(two.screens), "twenty/two-screen")
			b.ReportMetric(median(twenty.cards)/median(two.cards), "twenty/two-card")
			b.ReportMetric(twenty.recordBytes(b)/two.recordBytes(b), "twenty/two-record")
		})
	}
}

type speaker struct {
	*bot.Bot
	dsn                      string
	person                   chat.Person
	updates                  int64
	messages, screens, cards []time.Duration
}

func newSpeaker(b *testing.B, code string, added []string) *speaker {
	s := &speaker{dsn: storagetest.SQLite(b), person: chat.Person{ID: 1, Name: "Ann", Language: code}}
	s.Bot = newBot(storagetest.Open(b, s.dsn))
	s.Host.Seed, s.Host.NoAllowances = "same", true
	err := s.Host.DB.Update(b.Context(), func(tx *storage.Tx) error {
		return publish.Edit(b.Context(), tx, func(tables content.Tables) (content.Tables, error) {
			for _, shipped := range tables.Languages() {
				tables, _ = tables.WithoutLanguage(shipped)
			}
			for _, code := range added {
				tables = withCopyOfEnglish(b, tables, code)
			}
			return tables, nil
		})
	})
	if _, startErr := publish.Start(b.Context(), s.Host.DB, ""); err != nil || startErr != nil {
		b.Fatal(err, startErr)
	}
	catalogue, err := storage.Read(b.Context(), s.Host.DB, s.Host.Catalogue)
	if err != nil || len(catalogue.Languages.All()) != 2+len(added) {
		b.Fatal("the languages are not published: ", err)
	}
	for _, l := range catalogue.Languages.All()[2:] {
		l.Texts() // As if each had a chat that speaks it.
	}
	return s
}

func withCopyOfEnglish(b *testing.B, tables content.Tables, code string) content.Tables {
	var text bytes.Buffer
	grid := [][]string{{"key", "text"}}
	for _, entry := range tables.ExportLanguage(code).Entries {
		grid = append(grid, []string{entry.Key, entry.English})
	}
	_ = csv.NewWriter(&text).WriteAll(grid) // Writing to memory cannot fail.
	file, _ := content.ReadLanguage("copy.csv", text.Bytes())
	tables, progress, problems := tables.WithLanguageFile(code, file)
	if tables == nil || progress.Percent() < 99 {
		b.Fatal(progress, problems.Err())
	}
	return tables
}

func (s *speaker) play(b *testing.B) {
	timed := func(u chat.Update) time.Duration {
		s.updates++
		u.ID, u.Chat, u.Date = s.updates, chat.ID(s.person.ID), benchStart.Add(time.Duration(s.updates)*time.Minute)
		began := time.Now()
		if err := s.Handle(b.Context(), []chat.Update{u}); err != nil {
			b.Fatal(err)
		}
		return time.Since(began)
	}
	s.messages = append(s.messages, timed(chat.Update{Message: &chat.Message{From: s.person, Kind: chat.Text, Content: fmt.Sprint("word ", s.updates)}}))
	s.screens = append(s.screens, timed(chat.Update{Command: &chat.Command{From: s.person, Name: "hero"}}))
	began := time.Now()
	if _, drawn, err := s.Host.DrawCard(b.Context(), chat.ID(s.person.ID), false); !drawn {
		b.Fatal("there is no card: ", err)
	}
	s.cards = append(s.cards, time.Since(began))
}

var benchStart = time.Now().AddDate(0, -1, 0)

func (s *speaker) recordBytes(b *testing.B) (size float64) {
	if err := connect(b, s.dsn).QueryRowContext(b.Context(), `SELECT (SELECT length(record) FROM heroes) + (SELECT length(record) FROM inventories)`).Scan(&size); err != nil {
		b.Fatal(err)
	}
	return size
}

func median(times []time.Duration) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)/2])
}
