package command

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/game/league"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// BenchmarkLeague times the job that finds a chat's rivals, and /league, among 1,000 and
// 100,000 chats. The two take turns, so that a busy moment falls on both.
func BenchmarkLeague(b *testing.B) {
	for name, fresh := range map[string]func(testing.TB) string{"sqlite": storagetest.SQLite, "postgres": storagetest.Postgres} {
		b.Run(name, func(b *testing.B) {
			towns := []*fixture{seedLeague(b, fresh(b), 1000), seedLeague(b, fresh(b), 100_000)}
			var find, show [2]time.Duration
			for n := 0; b.Loop(); n++ {
				for i, f := range towns {
					in := chat.ID(-1 - n%1000)
					f.transact(func(w *UnitOfWork) error {
						c, err := w.chat(b.Context(), game.ChatID(in))
						if err == nil {
							c.League.Drawn = 0
						}
						return err
					})
					began := time.Now()
					f.transact(func(w *UnitOfWork) error { return w.KeepLeague(b.Context(), game.ChatID(in), JobLeague) })
					found := time.Now()
					f.play(f.command(in, anna, "league"))
					find[i], show[i] = find[i]+found.Sub(began), show[i]+time.Since(found)
					if rivals := (&league.Tables{Current: f.bookOf(in).League.Current}).RealRivals(); len(rivals) != league.Rivals {
						b.Fatalf("chat %d has the real rivals %v", in, rivals)
					}
				}
			}
			for what, took := range map[string][2]time.Duration{"find": find, "show": show} {
				b.ReportMetric(float64(took[0].Microseconds())/float64(b.N), what+"-µs")
				b.ReportMetric(float64(took[1])/float64(took[0]), what+"-ratio")
			}
		})
	}
}

// seedLeague stores so many groups, each with eight marks.
func seedLeague(b *testing.B, dsn string, count int) *fixture {
	f := &fixture{TB: b, db: storagetest.Open(b, dsn), now: time.Date(2026, time.June, 2, 9, 0, 0, 0, time.UTC)}
	f.play(f.message(basicGroup, anna))
	dice, model, chats := rand.New(rand.NewPCG(1, 1)), f.chat(basicGroup), make([]*storage.Chat, count)
	for i := range chats {
		c := new(*model)
		c.ID, c.League.ID, c.Company = game.ChatID(-1-i), league.ID(1+dice.Int64N(1<<62)), lang.NewText("Сонные Выдры", "Sleepy Otters")
		for week, form := c.Day.Week-8, dice.IntN(600); week < c.Day.Week; week++ {
			c.Boss.Marks = append(c.Boss.Marks, game.Mark{Week: week, Steps: float64(form+dice.IntN(60)) / 10})
		}
		chats[i] = c
	}
	for some := range slices.Chunk(chats, 1000) {
		f.must(f.db.Update(b.Context(), func(tx *storage.Tx) error {
			for _, c := range some {
				if err := tx.SaveCompany(b.Context(), new(c.InLeague())); err != nil {
					return err
				}
			}
			return tx.SaveChats(b.Context(), some)
		}))
	}
	return f
}
