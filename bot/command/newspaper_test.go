package command

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance/year"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// playBatch plays updates as the bot does, with their chats and heroes read first.
func (f *fixture) playBatch(updates ...chat.Update) {
	f.Helper()
	f.transact(func(w *UnitOfWork) error {
		err := errors.Join(w.Lock(f.Context(), updates), w.Load(f.Context(), updates))
		for _, u := range updates {
			err = errors.Join(err, w.Play(f.Context(), u))
		}
		return err
	})
}

// waitUntil moves the clock to noon of the next such day.
func (f *fixture) waitUntil(day time.Weekday) {
	for f.now = f.now.Truncate(24 * time.Hour).Add(36 * time.Hour); f.now.Weekday() != day; {
		f.wait(24 * time.Hour)
	}
}

// settleTown stores so many groups, from -1 down, in which five friends have talked for some days.
func (f *fixture) settleTown(groups, days int) {
	f.Helper()
	cast := slices.Repeat([]year.Person{{Name: anna.Name, PerDay: 15, Mix: content.Shipped().Settings.UsualMix}}, 5)
	lived, err := year.Play(f.Context(), content.Shipped(), year.Plan{Cast: cast, Days: days, Seed: 1})
	f.must(err)
	f.now = lived.Chat.Time.In(time.UTC)
	f.must(f.db.Update(f.Context(), func(tx *storage.Tx) (err error) {
		for i := range groups {
			c := &storage.Chat{ID: game.ChatID(-1 - i), Chat: *lived.Chat, Presence: storage.Presence{Status: string(chat.Member), Greeted: true, Heard: true}}
			var heroes []*storage.Hero
			for _, h := range lived.Heroes {
				heroes = append(heroes, &storage.Hero{Chat: c.ID, Hero: h.Hero, Inventory: h.Inventory})
			}
			err = errors.Join(err, tx.SaveBook(f.Context(), c, &lived.Book), tx.SaveChats(f.Context(), []*storage.Chat{c}), tx.SaveHeroes(f.Context(), heroes))
		}
		return err
	}))
}

func TestANewspaperCountsWhatItsOwnBatchHasChanged(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		f := &fixture{TB: t, db: storagetest.Open(t, dsn)}
		f.settleTown(2, 10)
		f.waitUntil(time.Sunday)
		var batch []chat.Update
		for range 30 { // A newcomer's whole week is in the batch that ends it.
			f.wait(time.Minute)
			batch = append(batch, f.message(-1, boris))
		}
		leaving := f.update(-1)
		leaving.Roster = &chat.RosterChange{Users: []chat.UserID{secondLived.ID}, Left: true}
		issue := f.book(-1).Newspaper.Issue
		f.waitUntil(time.Monday)
		f.playBatch(append(batch, leaving, f.message(-1, boris), f.message(-2, firstLived))...)

		winners := func(in chat.ID) (users []chat.UserID) {
			paper := f.book(in).Newspaper
			if paper.Issue != issue+1 {
				t.Errorf("chat %d has issue %d after %d", in, paper.Issue, issue)
			}
			for _, given := range paper.Awards {
				users = append(users, chat.UserID(given.User))
			}
			return users
		}
		if got := winners(-1); !slices.Contains(got, boris.ID) || slices.Contains(got, secondLived.ID) {
			t.Errorf("the awards went to %v", got)
		}
		if got := winners(-2); !slices.Contains(got, secondLived.ID) || slices.Contains(got, boris.ID) {
			t.Errorf("in the other chat they went to %v", got)
		}
	})
}

func TestANewspaperSavesNothingBeforeItsBatchEnds(t *testing.T) {
	f := newFixture(t)
	f.settleTown(1, 10)
	before := f.chat(-1)
	f.waitUntil(time.Monday)
	f.transact(func(w *UnitOfWork) error {
		f.must(w.Play(f.Context(), f.message(-1, firstLived)))
		stored, err := w.Tx.Chat(f.Context(), -1)
		if f.must(err); !reflect.DeepEqual(stored, before) {
			t.Error("the chat was saved for its newspaper")
		}
		return nil
	})
	for range 100 {
		f.wait(2 * time.Minute)
		f.playBatch(f.message(-1, firstLived))
	}
	f.runLeagueJobs()
	if !slices.ContainsFunc(f.takeOutbox(-1), func(e storage.OutboxEntry) bool {
		return e.Slot == "newspaper" && strings.Contains(f.postOf(e).Text, anna.Name)
	}) {
		t.Error("no newspaper with a winner was posted")
	}
}

// BenchmarkMonday plays batches of one message in each of 100 chats of a year's age: the
// chats' first of a week, which print the newspapers, against those of the Sunday before.
func BenchmarkMonday(b *testing.B) {
	const groups, usualBatches = 100, 50
	for name, dsn := range map[string]func(testing.TB) string{"sqlite": storagetest.SQLite, "postgres": storagetest.Postgres} {
		b.Run(name, func(b *testing.B) {
			f := &fixture{TB: b, db: storagetest.Open(b, dsn(b))}
			f.settleTown(groups, 365)
			round := func(from int) time.Duration {
				batch := make([]chat.Update, groups)
				for i := range batch {
					batch[i] = f.message(chat.ID(-1-i), chat.Person{ID: chat.UserID(1 + from%5), Name: anna.Name})
				}
				began := time.Now()
				f.playBatch(batch...)
				return time.Since(began)
			}
			var usual, monday time.Duration
			for b.Loop() {
				f.waitUntil(time.Sunday)
				round(0) // A day's first message is not a usual one.
				for i := range usualBatches {
					f.wait(time.Minute)
					usual += round(i)
				}
				issue := f.book(-groups).Newspaper.Issue
				f.waitUntil(time.Monday)
				if monday += round(0); f.book(-groups).Newspaper.Issue != issue+1 {
					b.Fatal("no newspaper was printed")
				}
			}
			b.ReportMetric(monday.Seconds()/usual.Seconds()*usualBatches, "times-cost")
		})
	}
}
