package main

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

func TestABadSettingIsNamedInOneLineWithoutSecrets(t *testing.T) {
	t.Parallel()
	const secret = "hunter2hunter2"
	d := newDeployment(t, storagetest.SQLite(t))
	taken := strings.TrimPrefix(d.settings["TELEGRAM_API_URL"], "http://")
	webhook := map[string]string{"WEBHOOK_URL": "https://bot.invalid/hook", "WEBHOOK_SECRET": secret, "WEBHOOK_ADDR": "127.0.0.1:0"}
	for _, c := range []struct{ name, value, cure string }{
		{"TELEGRAM_BOT_TOKEN", "", "@BotFather"},
		{"TELEGRAM_BOT_TOKEN", "1:" + secret + "\nmore", "@BotFather"},
		{"TELEGRAM_BOT_TOKEN", "1:" + secret, "rejects"},
		{"TELEGRAM_API_URL", "ftp://bot:" + secret + "@" + taken, "https://"},
		{"DATABASE_URL", "mysql://bot:" + secret + "@" + taken + "/game", "postgres://"},
		{"DATABASE_URL", "postgres://bot:" + secret + "@" + taken + "/game?sslmode=require&connect_timeout=1", "port"},
		{"DATABASE_URL", "postgres://bot:" + secret + "%@" + taken + "/game", "percent-encode"},
		{"DATABASE_URL", filepath.Join(t.TempDir(), "no", "game.db"), "folder"},
		{"ADMIN_IDS", "1,@anna", "numeric"},
		{"ADMIN_IDS", "1:" + secret, "numeric"},
		{"REPORT_CHAT_ID", "@channel", "numeric"},
		{"REPORT_CHAT_ID", "1:" + secret, "numeric"},
		{"TIMEZONE", "Mars/Olympus", "Europe/Moscow"},
		{"TIMEZONE", "Europe/Moscow\nAsia/Tokyo", "Europe/Moscow"},
		{"BALANCE_CRON", "nightly", "0 3 * * *"},
		{"BALANCE_CRON", "@daily\n@hourly", "0 3 * * *"},
		{"BALANCE_CRON", "CRON_TZ=Asia/Tokyo", "0 3 * * *"},
		{"LOG_LEVEL", "loud", "debug"},
		{"METRICS_ADDR", taken, "free address"},
		{"WEBHOOK_URL", "http://bot.invalid/hook", "HTTPS"},
		{"WEBHOOK_SECRET", "", "A-Z"},
		{"WEBHOOK_SECRET", secret + "!", "A-Z"},
		{"WEBHOOK_ADDR", taken, "free address"},
	} {
		settings := maps.Clone(d.settings)
		if strings.HasPrefix(c.name, "WEBHOOK") {
			maps.Copy(settings, webhook)
		}
		settings[c.name] = c.value
		got := invoke(t, settings, "serve")
		_, token, _ := strings.Cut(botapi.Token, ":")
		if got.code != 1 || !strings.HasPrefix(got.err, "slovoboy: "+c.name+": ") || !strings.Contains(got.err, c.cure) ||
			strings.Count(got.err, "\n") != 1 || strings.Contains(got.err, secret) || strings.Contains(got.err, token) {
			t.Errorf("%s=%q: want 1 and one line with the setting, %q and no secret; got %+v", c.name, c.value, c.cure, got)
		}
	}
	if got := invoke(t, d.settings, "serve", "-content", "nowhere"); got.code != 1 || !strings.Contains(got.err, "-content") {
		t.Errorf("a missing folder: got %+v", got)
	}
}

func TestADatabaseFromANewerReleaseIsLeftAlone(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		d := newDeployment(t, dsn)
		d.must(storagetest.Open(t, dsn).Close())
		d.sql(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
		before, _ := os.ReadFile(dsn) // PostgreSQL has no such file.
		if got := invoke(t, d.settings, "serve"); got.code != 1 || !strings.Contains(got.err, "newer release") {
			t.Errorf("got %+v", got)
		}
		after, _ := os.ReadFile(dsn)
		// A start that got any further would have filled one of these.
		if rows := d.sql(`DELETE FROM item_bases`) + d.sql(`DELETE FROM crons`); rows > 0 || !bytes.Equal(before, after) || len(d.telegram.Calls()) > 0 {
			t.Error("the refused start changed the database, or called Telegram")
		}
	})
}
