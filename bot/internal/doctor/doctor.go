// Package doctor finds what keeps the bot from working, and says how to mend it.
// It changes neither the database nor Telegram's settings, and takes no update, so
// it can run beside the bot.
//
//	healthy := doctor.Examine(ctx, setup, func(f doctor.Finding) { fmt.Println(f) })
//	trial := doctor.TryChat(ctx, setup, chatID) // Posts there, and cleans up.
//	fmt.Print(trial.Table("v1.2.0"))
package doctor

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/telegram"
)

// Setup is the bot's settings, as far as they could be read.
type Setup struct {
	// Mistakes are the settings that were refused, each with its name and cure.
	Mistakes []error
	DSN      string
	// Telegram is nil if a setting that is needed to reach it was refused.
	Telegram *telegram.Probe
	// Proxy describes the proxy in use, and ProxyUnused says why one that is set is
	// not in use. Both are empty if none is set.
	Proxy, ProxyUnused string
	WebhookURL, AppURL string
	Operators          []chat.UserID
	Recipients         []chat.ID
	// Web fetches the Mini App's page.
	Web *http.Client
	// HideName keeps the bot's name out of the findings.
	HideName bool
	// Pause is the wait between the calls of TryChat, which keeps it within
	// Telegram's limit for one chat.
	Pause time.Duration
}

// Verdict says how a check ended.
type Verdict string

// The verdicts. Only Fail needs mending before the bot can be relied on.
const (
	OK      Verdict = "ok"
	Warn    Verdict = "warn"
	Fail    Verdict = "FAIL"
	Skipped Verdict = "skip"
)

// Finding is the result of one check.
type Finding struct {
	Verdict Verdict
	Topic   string
	// Text says what was found and, unless all is well, what to do about it.
	Text string
}

// String returns the finding as one line.
func (f Finding) String() string {
	return fmt.Sprintf("%-4s  %-9s  %s", f.Verdict, f.Topic, strings.Join(strings.Fields(f.Text), " "))
}

// examination is one run of the checks.
type examination struct {
	Setup
	tell   func(Finding)
	failed bool
}

func (e *examination) report(verdict Verdict, topic, format string, args ...any) {
	e.failed = e.failed || verdict == Fail
	e.tell(Finding{verdict, topic, fmt.Sprintf(format, args...)})
}

// Examine makes every check, tells each finding as it is made, and reports whether
// none needs mending.
func Examine(ctx context.Context, setup Setup, tell func(Finding)) (healthy bool) {
	e := &examination{Setup: setup, tell: tell}
	e.checkSettings()
	e.checkDatabase(ctx)
	e.checkTelegram(ctx)
	return !e.failed
}

func (e *examination) checkSettings() {
	for _, mistake := range e.Mistakes {
		e.report(Fail, "settings", "%v", mistake)
	}
	switch {
	case len(e.Mistakes) > 0:
	case len(e.Operators) == 0:
		e.report(Warn, "settings", "ADMIN_IDS is empty, so nobody can use the operators' commands; "+
			"send the running bot /reload, and set the id that it answers with")
	default:
		e.report(OK, "settings", "all are readable")
	}
}

// some joins the first few of a list, and counts the rest.
func some(lines []string) string {
	const shown = 3
	text := strings.Join(lines[:min(len(lines), shown)], "; ")
	if len(lines) > shown {
		text += fmt.Sprintf("; and %d more", len(lines)-shown)
	}
	return text
}
