package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

// deployment is a stand-in for Telegram with people who talk, and a database.
type deployment struct {
	*testing.T
	ctx      context.Context
	telegram *botapi.Server
	settings map[string]string
	// onPoll, if set, sees each getUpdates first, and passes it on or not.
	onPoll atomic.Pointer[func(pass func())]

	groups []*botapi.Chat
	people []botapi.Person
	// said counts messages by chat and person.
	said map[[2]int64]int64
}

func newDeployment(t *testing.T, dsn string) *deployment {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	d := &deployment{T: t, ctx: ctx, telegram: botapi.NewServer(botapi.Options{}), said: map[[2]int64]int64{}}
	for i := range 7 {
		d.groups = append(d.groups, d.telegram.NewGroup(botapi.Group{}))
		d.people = append(d.people, d.telegram.NewPerson(fmt.Sprintf("Игрок «%d» 🐸 \"'\\", i)))
	}
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		pass := func() { d.telegram.ServeHTTP(w, r) }
		if hook := d.onPoll.Load(); hook != nil && strings.HasSuffix(r.URL.Path, "/getUpdates") {
			(*hook)(pass)
		} else {
			pass()
		}
	}))
	t.Cleanup(func() {
		cancel()
		web.CloseClientConnections()
		web.Close()
	})
	d.settings = map[string]string{
		"TELEGRAM_BOT_TOKEN": botapi.Token, "TELEGRAM_API_URL": web.URL, "DATABASE_URL": dsn,
		"ADMIN_IDS": strconv.FormatInt(d.people[0].ID, 10), "BALANCE_CRON": "@every 1000h", "LOG_LEVEL": "error",
	}
	return d
}

func (d *deployment) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// sql runs a statement as an operator would, and returns how many rows it changed.
func (d *deployment) sql(statement string) int64 {
	d.Helper()
	driver, dsn := "pgx", d.settings["DATABASE_URL"]
	if !strings.HasPrefix(dsn, "postgres") {
		driver, dsn = "sqlite", dsn+"?_pragma=busy_timeout(30000)"
	}
	conn, err := sql.Open(driver, dsn)
	d.must(err)
	defer conn.Close()
	result, err := conn.ExecContext(d.ctx, statement)
	d.must(err)
	changed, err := result.RowsAffected()
	d.must(err)
	return changed
}

func (d *deployment) talk(messages int) (updates []botapi.Update) {
	for i := range messages {
		group, person := d.groups[i%len(d.groups)], d.people[i%3]
		updates = append(updates, group.Say(person, botapi.Draft{}).Update)
		d.said[[2]int64{group.ID(), person.ID}]++
	}
	return updates
}

// heroes returns what `slovoboy heroes` prints.
func (d *deployment) heroes() string {
	d.Helper()
	got := invoke(d.T, d.settings, "heroes")
	if got.code != 0 {
		d.Fatalf("heroes: %+v", got)
	}
	return got.out
}

func (d *deployment) counted() (byHero map[[2]int64]int64, total int) {
	d.Helper()
	byHero = map[[2]int64]int64{}
	for line := range strings.Lines(d.heroes()) {
		var h heroLine
		d.must(json.Unmarshal([]byte(line), &h))
		byHero[[2]int64{int64(h.ChatID), int64(h.UserID)}] = h.Messages["text"]
		total += int(h.Messages["text"])
	}
	return byHero, total
}

func (d *deployment) wantEachCountedOnce(when string) {
	d.Helper()
	d.must(d.telegram.AwaitConfirmed(d.ctx))
	if counted, _ := d.counted(); !maps.Equal(counted, d.said) {
		d.Fatalf("%s: counted %v, but people said %v", when, counted, d.said)
	}
}

// process is `slovoboy serve` in a process of its own.
type process struct {
	*exec.Cmd
	wait func() error
}

func (d *deployment) serve() process {
	d.Helper()
	self, err := os.Executable()
	d.must(err)
	cmd := exec.CommandContext(d.ctx, self, "serve")
	cmd.Env, cmd.Stderr = append(os.Environ(), asProgram+"=1", "WEBHOOK_URL=", "METRICS_ADDR=", "REPORT_CHAT_ID="), d.Output()
	for name, value := range d.settings {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	d.must(cmd.Start())
	p := process{cmd, sync.OnceValue(cmd.Wait)}
	d.Cleanup(p.kill)
	return p
}

func (p process) kill() {
	_ = p.Process.Kill() // It may have ended already.
	_ = p.wait()         // The error only says that it was killed.
}

// interrupt serves a backlog, and has strike deal with the nth poll. It returns
// once that has ended the process.
func (d *deployment) interrupt(nth int32, strike func(p process, pass func())) error {
	started := make(chan process, 1)
	var polls atomic.Int32
	d.onPoll.Store(new(func(pass func()) {
		if polls.Add(1) == nth {
			strike(<-started, pass)
		} else {
			pass()
		}
	}))
	defer d.onPoll.Store(nil)
	p := d.serve()
	started <- p
	err := p.wait()
	if polls.Load() < nth {
		d.Fatalf("the bot ended by itself: %v", err)
	}
	return err
}

func TestKillAtAnyMomentLosesAndDoublesNothing(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		t.Parallel()
		d := newDeployment(t, dsn)
		between := func(p process, _ func()) { p.kill() }
		during := func(delay time.Duration) func(process, func()) {
			return func(p process, pass func()) {
				pass()
				time.AfterFunc(delay, p.kill)
			}
		}
		sent := 0
		for i, strike := range []func(process, func()){between, during(0), during(4 * time.Millisecond), during(15 * time.Millisecond)} {
			sent += len(d.talk(300))
			if d.interrupt(2, strike) == nil {
				t.Fatal("the bot was not killed")
			}
			_, committed := d.counted()
			if confirmed := sent - d.telegram.Pending(); committed < confirmed || i == 0 && committed == confirmed {
				t.Fatalf("kill %d: %d updates are committed and %d confirmed", i+1, committed, confirmed)
			}
			d.sql(`UPDATE leases SET ends_at = 0`) // The next test waits for a lease to run out.
		}
		d.serve()
		d.wantEachCountedOnce("after four kills")
	})
}

func TestAnotherProcessTakesOverFromAKilledOne(t *testing.T) {
	t.Parallel()
	d := newDeployment(t, storagetest.Postgres(t))
	leader := d.serve()
	d.talk(50)
	d.wantEachCountedOnce("under the first process")
	d.serve()
	d.must(d.telegram.Await(d.ctx, func() bool { return len(d.telegram.Calls("getMe")) == 2 }))
	if terms := len(d.telegram.Calls("deleteWebhook")); terms != 1 {
		t.Fatalf("polling began %d times", terms)
	}

	leader.kill()
	d.talk(50)
	desk := d.telegram.Private(d.people[6])
	_, err := desk.Ask(d.ctx, d.people[6], "/help")
	d.must(err)
	d.wantEachCountedOnce("under the second")
}

func TestSIGTERMFinishesTheBatchAndExitsWithZero(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		t.Parallel()
		d := newDeployment(t, dsn)
		sent := len(d.talk(600))
		d.must(d.interrupt(2, func(p process, pass func()) {
			pass()
			time.AfterFunc(2*time.Millisecond, func() { _ = p.Process.Signal(syscall.SIGTERM) }) // A miss shows as a time-out.
		}))
		if _, committed := d.counted(); committed != sent-d.telegram.Pending() {
			t.Errorf("%d updates are committed and %d confirmed", committed, sent-d.telegram.Pending())
		}
		if d.sql(`DELETE FROM leases`) > 0 {
			t.Error("the next process would have to wait for the lease")
		}

		idle := d.serve()
		d.wantEachCountedOnce("after SIGTERM under load")
		began := time.Now()
		d.must(idle.Process.Signal(syscall.SIGTERM))
		// The long poll has 25 seconds to run, and the systemd unit waits for 20.
		if err := idle.wait(); err != nil || time.Since(began) > 20*time.Second {
			t.Errorf("in a long poll: got %v after %v", err, time.Since(began))
		}
	})
}
