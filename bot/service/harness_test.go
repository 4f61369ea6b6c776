package service_test

import (
	"bytes"
	"context"
	"maps"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/bot/service"
	"slovoboy/game"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// patience bounds a whole test. It is only ever spent by one that fails.
const patience = 2 * time.Minute

// stage is a stand-in for Telegram, a database, and the bots that run on them.
// When the test ends, it fails if Telegram would have refused any call.
type stage struct {
	testing.TB
	ctx      context.Context
	telegram *botapi.Server
	operator botapi.Person
	dsn      string
	// settings are what each bot is started with.
	settings map[string]string
	// allowances holds people to the limits on commands and presses, as in production.
	allowances bool
	log        *transcript
	db         func() *storage.DB
}

func newStage(t testing.TB, dsn string, options botapi.Options) *stage {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	s := &stage{TB: t, ctx: ctx, telegram: botapi.NewServer(options), dsn: dsn, log: new(transcript)}
	s.operator = s.telegram.NewPerson("Оператор")
	s.db = sync.OnceValue(func() *storage.DB { return storagetest.Open(t, dsn) })
	web := httptest.NewServer(s.telegram)
	s.settings = map[string]string{
		"TELEGRAM_BOT_TOKEN": botapi.Token, "TELEGRAM_API_URL": web.URL, "ADMIN_IDS": strconv.FormatInt(s.operator.ID, 10),
		"BALANCE_CRON": "@every 1000h",
	}
	t.Cleanup(func() {
		cancel()
		web.CloseClientConnections()
		web.Close()
		for _, call := range s.telegram.Violations() {
			t.Errorf("Telegram would refuse %s: %s, in %v", call.Method, call.Error, call.Params)
		}
		if _, secret, _ := strings.Cut(botapi.Token, ":"); strings.Contains(s.log.String(), secret) {
			t.Error("the token is in the log")
		}
		if t.Failed() {
			t.Log("the bot's log:\n" + s.log.String())
		}
	})
	return s
}

// playOnBoth runs a test beside others on each engine, with one bot started.
func playOnBoth(t *testing.T, test func(*stage)) {
	t.Helper()
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		t.Parallel()
		s := newStage(t, dsn, botapi.Options{})
		s.start(nil)
		test(s)
	})
}

// play returns a stage with one bot started, for what no engine has a say in.
func play(t *testing.T) *stage {
	t.Helper()
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	s.start(nil)
	return s
}

// running is a bot that was started in the test's own process.
type running struct {
	cancel context.CancelFunc
	// wait returns the bot's error once it has ended.
	wait func() error
}

func (r running) stop() error {
	r.cancel()
	return r.wait()
}

// start runs a bot, with settings laid over the stage's, until the test ends.
func (s *stage) start(settings map[string]string) running {
	s.Helper()
	all := maps.Clone(s.settings)
	maps.Copy(all, settings)
	config, err := service.Configure(func(name string) string { return all[name] })
	s.must(err)
	config.DSN, config.ContentDir = s.dsn, all["-content"]
	if !s.allowances {
		config.LiftAllowances()
	}
	ctx, cancel := context.WithCancel(s.ctx)
	ended := make(chan error, 1)
	go func() { ended <- service.Run(ctx, config, s.log) }()
	bot := running{cancel, sync.OnceValue(func() error { return <-ended })}
	s.Cleanup(func() {
		if err := bot.stop(); err != nil && s.Failed() {
			s.Log("the bot ended with:", err)
		}
	})
	return bot
}

func (s *stage) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// settle waits until everything sent so far is committed.
func (s *stage) settle() {
	s.Helper()
	s.must(s.telegram.AwaitConfirmed(s.ctx))
}

// heroes returns every stored hero, once everything sent so far is committed.
func (s *stage) heroes() map[storage.HeroKey]*storage.Hero {
	s.Helper()
	s.settle()
	heroes := map[storage.HeroKey]*storage.Hero{}
	s.must(s.db().View(s.ctx, func(tx *storage.Tx) error {
		return tx.EachHero(s.ctx, func(h *storage.Hero) error {
			heroes[h.Key()] = h
			return nil
		})
	}))
	return heroes
}

func heroKey(in *botapi.Chat, p botapi.Person) storage.HeroKey {
	return storage.HeroKey{Chat: game.ChatID(in.ID()), User: game.UserID(p.ID)}
}

func (s *stage) hero(in *botapi.Chat, p botapi.Person) *storage.Hero {
	s.Helper()
	h := s.heroes()[heroKey(in, p)]
	if h == nil {
		s.Fatalf("%s has no hero in chat %d", p.Name, in.ID())
	}
	return h
}

// chat returns a chat's stored state, once everything sent so far is committed.
func (s *stage) chat(in *botapi.Chat) (c *storage.Chat) {
	s.Helper()
	s.settle()
	s.must(s.db().View(s.ctx, func(tx *storage.Tx) (err error) {
		c, err = tx.Chat(s.ctx, game.ChatID(in.ID()))
		return err
	}))
	return c
}

// after does something, and waits for a post or an edit that holds the text.
func (s *stage) after(in *botapi.Chat, text string, do func()) botapi.Message {
	s.Helper()
	since := s.telegram.Revision()
	do()
	post, err := in.AwaitPost(s.ctx, func(m botapi.Message) bool { return m.Revision > since && strings.Contains(m.Text, text) })
	if err != nil {
		s.Fatalf("no post with %q: %v; the chat has:\n%s", text, err, texts(in.Posts()))
	}
	return post
}

// ask writes a command, and waits for the post that holds the text.
func (s *stage) ask(in *botapi.Chat, p botapi.Person, command, text string) botapi.Message {
	s.Helper()
	return s.after(in, text, func() { in.Write(p, command) })
}

// press taps the button whose label holds that text, and returns the toast.
func (s *stage) press(in *botapi.Chat, p botapi.Person, post botapi.Message, label string) string {
	s.Helper()
	press, err := in.Press(p, post, label)
	s.must(err)
	toast, err := press.Await(s.ctx)
	s.must(err)
	return toast.Text
}

// turn taps a button, and waits for the post or the edit that holds the text.
func (s *stage) turn(in *botapi.Chat, p botapi.Person, post botapi.Message, label, text string) botapi.Message {
	s.Helper()
	return s.after(in, text, func() { s.press(in, p, post, label) })
}

// grant has the operator answer a message with /grant.
func (s *stage) grant(in *botapi.Chat, to botapi.Message, what string) {
	in.Say(s.operator, botapi.Draft{Content: "/grant " + what, ReplyTo: to})
}

func texts(posts []botapi.Message) string {
	var all []string
	for _, post := range posts {
		all = append(all, post.Text)
	}
	return strings.Join(all, "\n---\n")
}

// transcript is a log that a test can read while bots write it.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *transcript) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *transcript) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
