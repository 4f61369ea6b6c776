package bot_test

import (
	"testing"
	"time"

	"slovoboy/bot"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// BenchmarkHolding compares an almost full queue with a short one, each in a database
// of its own. It reports long/short for holding one message, and for a round of PlayHeld.
// Run it with -benchtime 500x: beyond 1,000 the long queue is full.
func BenchmarkHolding(b *testing.B) {
	for name, newDSN := range map[string]func(testing.TB) string{"sqlite": storagetest.SQLite, "postgres": storagetest.Postgres} {
		b.Run(name, func(b *testing.B) {
			short, long := newStuckChat(b, newDSN(b), 1), newStuckChat(b, newDSN(b), storage.MaxHeld-1000)
			for b.Loop() {
				short.holdAndTry(b)
				long.holdAndTry(b)
			}
			b.ReportMetric(long.holding.Seconds()*1000/float64(b.N), "ms/hold")
			b.ReportMetric(float64(long.holding)/float64(short.holding), "long/short-hold")
			b.ReportMetric(float64(long.trying)/float64(short.trying), "long/short-round")
		})
	}
}

// stuckChat is a bot whose one chat is damaged.
type stuckChat struct {
	*bot.Bot
	lastID          int64
	holding, trying time.Duration
}

func newStuckChat(b *testing.B, dsn string, held int) *stuckChat {
	db := storagetest.Open(b, dsn)
	c := &stuckChat{Bot: newBot(db)}
	operator := connect(b, dsn)
	if _, err := operator.ExecContext(b.Context(), `INSERT INTO chats (chat_id, record) VALUES ($1, $2)`, game.ChatID(group), []byte{0x7f}); err != nil {
		b.Fatal(err)
	}
	for held > 0 {
		size := min(held, 100)
		c.hold(b, size)
		held -= size
	}
	return c
}

func (c *stuckChat) hold(b *testing.B, count int) {
	ids := make([]int64, count)
	for i := range ids {
		c.lastID++
		ids[i] = c.lastID
	}
	if err := c.Handle(b.Context(), messages(ids...)); err != nil {
		b.Fatal(err)
	}
}

func (c *stuckChat) holdAndTry(b *testing.B) {
	began := time.Now()
	c.hold(b, 1)
	held := time.Now()
	if err := c.PlayQueues(b.Context()); err != nil {
		b.Fatal(err)
	}
	c.holding, c.trying = c.holding+held.Sub(began), c.trying+time.Since(held)
}
