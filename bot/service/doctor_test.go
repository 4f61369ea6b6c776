package service

import (
	"context"
	"database/sql"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/bot/chat"
	"slovoboy/storage/storagetest"
)

func init() { trialPause = 0 }

// clinic is a healthy set-up, for a test to spoil.
type clinic struct {
	*botapi.Server
	t        *testing.T
	operator botapi.Person
	settings map[string]string
	dsn      string
	// skew is how far the server's clock is ahead.
	skew time.Duration
}

func newClinic(t *testing.T, dsn string) *clinic {
	c := &clinic{Server: botapi.NewServer(botapi.Options{}), t: t, dsn: dsn}
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", time.Now().Add(c.skew).UTC().Format(http.TimeFormat))
		c.ServeHTTP(w, r)
	}))
	t.Cleanup(web.Close)
	c.operator = c.NewPerson("Ольга")
	c.Private(c.operator).Write(c.operator, "/start")
	c.settings = map[string]string{
		"TELEGRAM_BOT_TOKEN": botapi.Token, "TELEGRAM_API_URL": web.URL, "ADMIN_IDS": strconv.FormatInt(c.operator.ID, 10),
	}
	storagetest.Open(t, dsn)
	return c
}

func (c *clinic) examine(in int64) (said string, healthy bool) {
	c.t.Helper()
	var out strings.Builder
	pending := c.Pending()
	err := Doctor(c.t.Context(), Checkup{Getenv: func(name string) string { return c.settings[name] }, DSN: c.dsn, Chat: chat.ID(in), Build: "v1"}, &out)
	if _, secret, _ := strings.Cut(botapi.Token, ":"); strings.Contains(out.String(), secret) {
		c.t.Errorf("the token shows in:\n%s", &out)
	}
	if len(c.Calls("getUpdates", "setWebhook", "deleteWebhook")) > 0 || c.Pending() < pending || len(c.Violations()) > 0 {
		c.t.Errorf("the doctor touched the updates, or made a wrong call: %+v", c.Violations())
	}
	return out.String(), err == nil
}

func (c *clinic) alter(statement string) {
	c.t.Helper()
	db, err := sql.Open("sqlite", c.dsn)
	if err == nil {
		defer db.Close()
		_, err = db.ExecContext(c.t.Context(), statement)
	}
	if err != nil {
		c.t.Fatal(err)
	}
}

func TestDoctorFindsAHealthyBotHealthy(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, dsn string) {
		said, healthy := newClinic(t, dsn).examine(0)
		if lines := strings.Count(said, "\n"); !healthy || lines != 11 || strings.Count("\n"+said, "\nok ") != lines {
			t.Errorf("want eleven lines that are ok, got:\n%s", said)
		}
	})
}

func TestDoctorNamesEachTroubleWithItsCure(t *testing.T) {
	set := func(settings map[string]string) func(*clinic) {
		return func(c *clinic) { maps.Copy(c.settings, settings) }
	}
	for name, test := range map[string]struct {
		spoil func(*clinic)
		want  string
	}{
		"two wrong settings": {set(map[string]string{"TIMEZONE": "Mars", "LOG_LEVEL": "loud"}), `FAIL +settings +TIMEZONE.*\nFAIL +settings +LOG_LEVEL`},
		"no operator":        {set(map[string]string{"ADMIN_IDS": ""}), `warn +report .*ADMIN_IDS`},
		"a revoked token":    {set(map[string]string{"TELEGRAM_BOT_TOKEN": "1:other"}), `FAIL +token .*@BotFather`},
		"a cut token":        {set(map[string]string{"TELEGRAM_BOT_TOKEN": "7000"}), `FAIL +settings +TELEGRAM_BOT_TOKEN`},
		"a wrong proxy":      {set(map[string]string{"HTTP_PROXY": "ftp://u:hunter2@h"}), `FAIL +settings +HTTP_PROXY(?s:.*)skip +token`},
		"an unused proxy":    {set(map[string]string{"HTTPS_PROXY": "127.0.0.1:1"}), `warn +proxy .*needs HTTP_PROXY`},
		"a wrong recipient":  {set(map[string]string{"REPORT_CHAT_ID": "-5"}), `FAIL +report .*REPORT_CHAT_ID`},
		"a silent operator": {
			func(c *clinic) { c.settings["ADMIN_IDS"] = strconv.FormatInt(c.NewPerson("Пётр").ID, 10) }, `warn +report .*/start`,
		},
		"a proxy's page": {func(c *clinic) { c.Inject(botapi.Fault{Failure: botapi.Garbage}) }, `FAIL +proxy .*HTTPS_PROXY`},
		"privacy mode":   {func(c *clinic) { c.SetPrivacy(true) }, `warn +privacy .*slovoboy serve`},
		"privacy mode on an old server": {
			func(c *clinic) { c.SetPrivacy(true); c.SetOldServer(true) }, `FAIL +privacy .*/setprivacy`,
		},
		"a slow clock":      {func(c *clinic) { c.skew = time.Hour }, `FAIL +clock .*behind.*set-ntp`},
		"a fast clock":      {func(c *clinic) { c.skew = -20 * time.Second }, `warn +clock .*ahead`},
		"an app not served": {func(c *clinic) { c.SetMainApp(true) }, `warn +mini app .*APP_URL`},
		"a missing folder":  {func(c *clinic) { c.dsn += ".gone/game.db" }, `FAIL +database .*folder`},
		"a newer database": {
			func(c *clinic) { c.alter(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`) }, `FAIL +database .*newer release`,
		},
		"an older database": {func(c *clinic) { c.alter(`DELETE FROM goose_db_version WHERE version_id > 3`) }, `warn +database .*backup`},
		"a database that refuses writes": {
			func(c *clinic) {
				c.alter(`CREATE TRIGGER no BEFORE INSERT ON leases BEGIN SELECT RAISE(ABORT, 'no'); END`)
			}, `FAIL +database .*refuses to write`,
		},
		"a damaged record": {func(c *clinic) { c.alter(`INSERT INTO chats VALUES (-7, x'01')`) }, `FAIL +records .*chat -7.*slovoboy record`},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClinic(t, storagetest.SQLite(t))
			test.spoil(c)
			said, healthy := c.examine(0)
			if !regexp.MustCompile(test.want).MatchString(said) || healthy != strings.HasPrefix(test.want, "warn") || strings.Contains(said, "hunter2") {
				t.Errorf("want %s, got healthy=%v and:\n%s", test.want, healthy, said)
			}
		})
	}
}

func TestDoctorCreatesNoDatabase(t *testing.T) {
	c, folder := newClinic(t, storagetest.SQLite(t)), t.TempDir()
	c.dsn = folder + "/game.db"
	said, healthy := c.examine(0)
	if left, _ := os.ReadDir(folder); !healthy || len(left) > 0 || !strings.Contains(said, c.dsn+" holds no game yet") {
		t.Errorf("it left %v, and said:\n%s", left, said)
	}
}

func TestDoctorComparesTheWebhookWithTelegrams(t *testing.T) {
	const ours = "https://bot.example.org/hidden-path"
	for _, test := range []struct{ set, registered, failure, want string }{
		{"", ours, "", `warn +webhook .*bot.example.org.*WEBHOOK_URL is empty`},
		{ours, "", "", `warn +webhook .*not registered`},
		{ours, "https://old.example.org/", "", `FAIL +webhook .*old.example.org`},
		{ours, ours, "SSL error", `FAIL +webhook .*SSL error.*certificate`},
		{ours, ours, "", `ok +webhook`},
	} {
		c := newClinic(t, storagetest.SQLite(t))
		c.settings["WEBHOOK_URL"], c.settings["WEBHOOK_SECRET"] = test.set, "s"
		c.PresetWebhook(test.registered, test.failure)
		if said, _ := c.examine(0); !regexp.MustCompile(test.want).MatchString(said) || strings.Contains(said, "hidden-path") {
			t.Errorf("want %s, got:\n%s", test.want, said)
		}
	}
}

func TestDoctorTriesAChatAndCleansUp(t *testing.T) {
	for name, test := range map[string]struct {
		status  botapi.Status
		prepare func(*clinic, *botapi.Chat)
		healthy bool
		want    string
	}{
		"an admin": {botapi.Admin, nil, true, `(?s)post +\| ok.*pin +\| ok.*file_id +\| ok.*1,024 characters +\| ok.*\| delete +\| ok`},
		"a member": {botapi.Member, nil, true, `(?s)pin +\| warn.*ephemeral post +\| skip[^\n]*admin`},
		"no photos": {
			botapi.Member, func(_ *clinic, group *botapi.Chat) { group.Forbid(botapi.Photo, true) }, true, `picture +\| warn.*\n.*file_id +\| skip`,
		},
		"muted":  {botapi.Muted, nil, false, `post +\| FAIL.*let the bot write`},
		"kicked": {botapi.Kicked, nil, false, `find the chat +\| FAIL.*add the bot`},
		"a lost edit": {botapi.Admin, func(c *clinic, _ *botapi.Chat) {
			c.Inject(botapi.Fault{Failure: botapi.Dropped, Methods: []string{"editMessageText"}})
		}, false, `edit +\| FAIL`},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClinic(t, storagetest.SQLite(t))
			group := c.NewGroup(botapi.Group{Title: "Таверна", Bot: test.status})
			if test.prepare != nil {
				test.prepare(c, group)
			}
			said, healthy := c.examine(group.ID())
			if healthy != test.healthy || !regexp.MustCompile(test.want).MatchString(said) {
				t.Errorf("want %s, got healthy=%v and:\n%s", test.want, healthy, said)
			}
			for _, private := range []string{"Таверна", "Ольга", botapi.BotUsername, "127.0.0.1", strconv.FormatInt(group.ID(), 10)} {
				if strings.Contains(said, private) {
					t.Errorf("%s shows in:\n%s", private, said)
				}
			}
			if left := group.Transcript(c.operator); len(left) > 0 || len(group.Pins()) > 0 || c.Uploads() > 1 {
				t.Errorf("it left %+v and the pins %v, after %d uploads", left, group.Pins(), c.Uploads())
			}
			t.Log(said)
		})
	}
}

func TestDoctorCleansUpWhenInterrupted(t *testing.T) {
	c := newClinic(t, storagetest.SQLite(t))
	group := c.NewGroup(botapi.Group{Bot: botapi.Admin})
	c.Inject(botapi.Fault{Failure: botapi.Stalled, Methods: []string{"editMessageText"}})
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		defer interrupt()
		_ = c.Await(ctx, func() bool { return len(c.Calls("editMessageText")) > 0 })
	}()
	err := Doctor(ctx, Checkup{Getenv: func(name string) string { return c.settings[name] }, DSN: c.dsn, Chat: chat.ID(group.ID())}, new(strings.Builder))
	if left := group.Transcript(c.operator); err == nil || len(left) > 0 {
		t.Errorf("it returned %v, and left %+v", err, left)
	}
}
