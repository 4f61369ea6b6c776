package service_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

const renameSword = `UPDATE item_bases SET name_ru = 'палаш-10' WHERE base_key = 'sword-10'`

// swordIsRenamed asks the content in play, in a group that has no posts to wait for.
func (s *stage) swordIsRenamed(deliver func()) bool {
	s.Helper()
	group := s.telegram.NewGroup(botapi.Group{})
	reply := s.after(group, s.operator.Name, func() {
		group.Write(s.operator, "/grant item sword-10")
		deliver()
	})
	return strings.Contains(strings.ToLower(reply.Text), "палаш")
}

func TestReloadPublishesRefusesAndIsUndone(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		bot, desk := s.start(nil), s.telegram.Private(s.operator)
		wantRenamed := func(when string, want bool) {
			s.Helper()
			if got := s.swordIsRenamed(s.settle); got != want {
				s.Fatalf("%s: the sword has its new name: %v", when, got)
			}
		}
		s.ask(desk, s.operator, "/reload undo", "некуда")
		s.sql(renameSword)
		stranger := s.telegram.NewPerson("Анна")
		s.ask(s.telegram.Private(stranger), stranger, "/reload", "ADMIN_IDS")
		wantRenamed("before the operator's /reload", false)
		s.ask(desk, s.operator, "/reload", "sword-10")
		wantRenamed("after /reload", true)

		s.sql(`UPDATE item_bases SET slot_type = 'hat' WHERE base_key = 'ring-3'`)
		if refusal := s.ask(desk, s.operator, "/reload", "Не опубликовано"); !strings.Contains(refusal.Text, "hat") {
			s.Errorf("the refusal does not name the fault:\n%s", refusal.Text)
		}
		wantRenamed("after a refusal", true)
		s.quiesce()
		s.must(bot.stop())
		s.start(nil)
		s.untilLogged("the last good version stays")
		wantRenamed("after a restart with broken tables", true)

		s.ask(desk, s.operator, "/reload undo", "снова версия")
		wantRenamed("after /reload undo", false)
		s.ask(desk, s.operator, "/reload", "не менялись")
	})
}

// fewEnemies makes each report cheap, and returns the folder that does so.
func (s *stage) fewEnemies() string {
	dir := s.TempDir()
	s.must(os.WriteFile(filepath.Join(dir, "enemies.csv"), []byte(strings.ReplaceAll(plainEnemies, "5000", "5")), 0o600))
	s.settings["-content"] = dir
	return dir
}

// missReports stands for a long downtime.
func (s *stage) missReports() {
	s.Helper()
	bot := s.start(nil)
	s.until("the schedule to be stored", func() bool { return len(s.sql(`SELECT 1 FROM crons`)) > 0 })
	s.must(bot.stop())
	s.sql(`UPDATE crons SET due_at = 0`)
}

func TestReloadSaysThatItsFolderIsGone(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	dir := s.fewEnemies()
	s.start(nil)
	s.untilLogged("started")
	s.must(os.RemoveAll(dir))
	s.ask(s.telegram.Private(s.operator), s.operator, "/reload", "Не опубликовано")
}

func TestAMissedReportWaitsForStart(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		s.fewEnemies()
		s.missReports()
		s.start(nil)
		s.untilLogged("sends the bot /start")
		s.until("the report to be parked", func() bool {
			return len(s.sql(`SELECT 1 FROM outbox WHERE parked = 0`)) == 0
		})
		desk := s.telegram.Private(s.operator)
		entries := len(s.sql(`SELECT 1 FROM outbox`))
		if refused := len(s.refusedIn(desk)); entries == 0 || refused != entries {
			s.Fatalf("%d entries wait after %d refusals", entries, refused)
		}
		desk.Write(s.operator, "/start")
		if s.quiesce(); len(desk.Posts()) != entries+2 {
			s.Errorf("want the report, the greeting and the card, got:\n%s", texts(desk.Posts()))
		}
	})
}

func TestStartUpWarnsOfAReportWithNoRecipient(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	bot := s.start(map[string]string{"ADMIN_IDS": "", "REPORT_CHAT_ID": "-100"})
	s.untilLogged("took the lease")
	if s.must(bot.stop()); strings.Contains(s.log.String(), `"warn"`) {
		t.Error("sound settings drew a warning")
	}
	s.start(map[string]string{"ADMIN_IDS": ""})
	s.untilLogged("no recipient: set ADMIN_IDS or REPORT_CHAT_ID")
}

func TestMetricsAndHealth(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.SQLite(t), botapi.Options{})
	s.start(map[string]string{"METRICS_ADDR": anyPort})
	addr, desk := s.addresses("METRICS_ADDR", 1)[0], s.telegram.Private(s.operator)
	if status, _ := s.get(addr, "/healthz"); status != http.StatusOK {
		t.Errorf("/healthz: got %d", status)
	}
	s.ask(desk, s.operator, "/reload", "не менялись")
	s.quiesce()
	s.telegram.Inject(botapi.Fault{Failure: botapi.TooManyRequests, Chat: desk.ID(), Methods: []string{"sendMessage"}, RetryAfter: 3600})
	for _, command := range []string{"/help", "/hero", "/shop"} {
		desk.Write(s.operator, command)
	}
	s.untilLogged("asks for a pause")
	s.settle()
	for series, want := range map[string]float64{
		"updates_total": 4, "update_lag_seconds_count": 4, "sent_total": 1, "outbox_depth": 3,
		`jobs_total{kind="reload",result="done"}`: 1, `telegram_errors_total{cause="too_fast",method="sendMessage"}`: 1,
	} {
		if got := s.metric(addr, series); got != want {
			t.Errorf("%s is %v, want %v", series, got, want)
		}
	}

	guide, err := os.ReadFile("../../docs/operating.md")
	s.must(err)
	_, page := s.get(addr, "/metrics")
	for line := range strings.Lines(page) {
		if strings.HasPrefix(line, "# TYPE slovoboy_") && !strings.Contains(string(guide), strings.Fields(line)[2]) {
			t.Errorf("docs/operating.md does not explain %s", strings.Fields(line)[2])
		}
	}
}
