package service_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

const (
	groupSize, crowdSize = 5, 3000
	// loadPatience bounds a town's life. It is only ever spent by a bot that hangs.
	loadPatience = 10 * time.Minute
)

// town is thousands of lived-in chats, and the bot's own process serving them.
type town struct {
	ctx      context.Context
	telegram *botapi.Server
	dsn, app string
	db       *storage.DB
	bot      *exec.Cmd
	log      transcript

	groups []*circle
	crowd  *circle
	random *rand.Rand
	seeded census
	said   int64
	// saying guards random and said.
	saying sync.Mutex

	// alone has each poll answered with one update.
	alone atomic.Bool
	// gate, if set, stops the next poll: it sends there, and waits to be closed.
	gate          atomic.Pointer[chan struct{}]
	confirmations stopwatch
}

// circle is a chat and those who write in it.
type circle struct {
	*botapi.Chat
	people []botapi.Person
}

func buildForLoad(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "slovoboy.exe")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", program, "slovoboy/cmd/slovoboy").CombinedOutput(); err != nil {
		b.Fatalf("build the bot: %v\n%s", err, out)
	}
	return program
}

// foundTown seeds that many heroes in small groups, and one crowded chat beside
// them. It starts the bot and warms it up.
func foundTown(b *testing.B, program, dsn string, heroes int) *town {
	ctx, cancel := context.WithTimeout(b.Context(), loadPatience)
	b.Cleanup(cancel)
	t := &town{ctx: ctx, dsn: dsn, app: freeAddress(b), db: storagetest.Open(b, dsn), random: rand.New(rand.NewPCG(1, 2))}
	t.telegram = botapi.NewServer(botapi.Options{OnConfirm: t.confirmations.add})
	for range heroes / groupSize {
		t.groups = append(t.groups, t.newCircle(groupSize))
	}
	t.crowd = t.newCircle(crowdSize)
	t.crowd.SetGap(time.Second)
	t.check(b, t.seed())
	t.seeded = t.count(b)

	web := httptest.NewServer(t)
	b.Cleanup(web.Close)
	t.bot = exec.CommandContext(ctx, program, "serve")
	t.bot.Env = append(os.Environ(), "TELEGRAM_BOT_TOKEN="+botapi.Token, "TELEGRAM_API_URL="+web.URL, "DATABASE_URL="+dsn,
		"TIMEZONE=UTC", "BALANCE_CRON=@every 1000h", "ADMIN_IDS=1", "WEBHOOK_URL=", "METRICS_ADDR=", "LOG_LEVEL=error",
		"APP_URL=https://game.example.org/", "APP_ADDR="+t.app)
	t.bot.Stderr = &t.log
	t.check(b, t.bot.Start())
	b.Cleanup(t.kill)
	t.say(t.groups)
	t.settle(b)
	t.clear(b, backlog{t, t.groups, false}, batchedRound)
	return t
}

func (t *town) newCircle(size int) *circle {
	c := &circle{Chat: t.telegram.NewGroup(botapi.Group{})}
	for i := range size {
		c.people = append(c.people, t.telegram.NewPerson(fmt.Sprint("Александра ", i)))
	}
	return c
}

func (t *town) kill() {
	_ = t.bot.Process.Kill() // It may have been killed before.
	_ = t.bot.Wait()
}

// close ends the bot, and fails unless it did the work that was timed.
func (t *town) close(b *testing.B) {
	t.kill()
	if counted := t.count(b).messages - t.seeded.messages; counted != t.said {
		b.Errorf("%d messages were sent, and the heroes have counted %d", t.said, counted)
	}
	if log, refused := t.log.String(), t.telegram.Violations(); log != "" || len(refused) > 0 {
		b.Errorf("Telegram would refuse %d calls, and the bot logged:\n%s", len(refused), log)
	}
}

func (t *town) check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatalf("%v; the bot's log:\n%s", err, &t.log)
	}
}

// ServeHTTP is the Bot API, with the town's hand on the polls.
func (t *town) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.HasSuffix(r.URL.Path, "/getUpdates") {
		if gate := t.gate.Swap(nil); gate != nil {
			*gate <- struct{}{}
			<-*gate
		}
		var params map[string]json.RawMessage
		if t.alone.Load() && json.NewDecoder(r.Body).Decode(&params) == nil {
			params["limit"] = json.RawMessage("1")
			body, _ := json.Marshal(params) // It has just been decoded.
			r.Body = io.NopCloser(bytes.NewReader(body))
		}
	}
	t.telegram.ServeHTTP(w, r)
}

// usualKinds holds each kind as often as people send it, in fifty messages.
var usualKinds = func() (kinds []botapi.Kind) {
	for _, share := range []struct {
		kind botapi.Kind
		n    int
	}{{botapi.Text, 35}, {botapi.Sticker, 7}, {botapi.Photo, 4}, {botapi.Link, 2}, {botapi.Audio, 2}} {
		for range share.n {
			kinds = append(kinds, share.kind)
		}
	}
	return kinds
}()

// say has anyone in any of these chats send something new.
func (t *town) say(in []*circle) {
	t.saying.Lock()
	defer t.saying.Unlock()
	t.said++
	c, draft := in[t.random.IntN(len(in))], botapi.Draft{Kind: usualKinds[t.random.IntN(len(usualKinds))]}
	if draft.Kind == botapi.Text {
		draft.Content = fmt.Sprint("Кто-нибудь идёт сегодня вечером гулять? Нас уже ", t.said)
	}
	c.Say(c.people[t.random.IntN(len(c.people))], draft)
}

func (t *town) settle(b *testing.B) { t.check(b, t.telegram.AwaitConfirmed(t.ctx)) }

// clear queues n messages while the bot is held at the gate, and returns how
// long it then takes to confirm them all.
func (t *town) clear(b *testing.B, load backlog, n int) time.Duration {
	gate := make(chan struct{})
	t.gate.Store(&gate)
	t.say(load.in) // This ends the poll that is waiting.
	select {
	case <-gate:
	case <-t.ctx.Done():
		t.check(b, t.ctx.Err())
	}
	for range n {
		t.say(load.in)
	}
	t.alone.Store(load.alone)
	defer t.alone.Store(false)
	began := time.Now()
	close(gate)
	t.settle(b)
	return time.Since(began)
}

// talkSteadily sends messages by the clock, whether or not the bot keeps up.
func (t *town) talkSteadily(in []*circle) {
	began := time.Now()
	for due := time.Duration(0); due < steadyFor; due += time.Second / steadyPerSecond {
		time.Sleep(due - time.Since(began))
		t.say(in)
	}
}

// timeCommand returns how long a command's answer takes to show in the chat.
func (c *circle) timeCommand(ctx context.Context, command string) (time.Duration, error) {
	began := time.Now()
	asked := c.Write(c.people[0], command)
	_, err := c.AwaitPost(ctx, func(m botapi.Message) bool { return m.ReplyTo == asked.ID })
	return time.Since(began), err
}

// census is the sum of all heroes' counters.
type census struct{ messages, hits int64 }

func (t *town) count(b *testing.B) (sum census) {
	for circles := range t.chunks() {
		var keys []storage.HeroKey
		for _, c := range circles {
			for _, p := range c.people {
				keys = append(keys, storage.HeroKey{Chat: game.ChatID(c.ID()), User: game.UserID(p.ID)})
			}
		}
		t.check(b, t.db.View(t.ctx, func(tx *storage.Tx) error {
			heroes, err := tx.Heroes(t.ctx, keys)
			for _, h := range heroes {
				sum.hits += h.Hits
				for _, n := range h.Messages {
					sum.messages += n
				}
			}
			return err
		}))
	}
	return sum
}

// stopwatch collects durations from another goroutine.
type stopwatch struct {
	mu   sync.Mutex
	laps []time.Duration
}

func (s *stopwatch) add(lap time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.laps = append(s.laps, lap)
}

func (s *stopwatch) take() (laps []time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	laps, s.laps = s.laps, nil
	return laps
}
