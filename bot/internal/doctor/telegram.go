package doctor

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/telegram"
)

const (
	// Telegram's date has whole seconds and comes over a network, so a smaller
	// difference than noticeableSkew cannot be told from none.
	noticeableSkew = 3 * time.Second
	harmfulSkew    = time.Minute
	// recentFailure is how long a webhook's last error counts if updates wait.
	recentFailure = 10 * time.Minute
	// backlog is more updates than a polling bot takes at once.
	backlog = 100
)

func (e *examination) checkTelegram(ctx context.Context) {
	me, reached := e.checkToken(ctx)
	if !reached {
		for _, topic := range []string{"clock", "privacy", "webhook", "report", "mini app"} {
			e.report(Skipped, topic, "Telegram must accept the bot first")
		}
		return
	}
	e.checkClock()
	e.checkPrivacy(ctx, me)
	e.checkWebhook(ctx)
	e.checkRecipients(ctx)
	e.checkApp(ctx, me)
}

// checkToken tries the way to Telegram and the token with one call.
func (e *examination) checkToken(ctx context.Context) (me telegram.Identity, accepted bool) {
	if e.Telegram == nil {
		e.report(Skipped, "proxy", "the settings must be mended first")
		e.report(Skipped, "token", "the settings must be mended first")
		return me, false
	}
	me, err := e.Telegram.Identify(ctx)
	if chat.CausedBy(err, chat.Unavailable) {
		e.reportUnreachable(err)
		e.report(Skipped, "token", "Telegram must be reached first")
		return me, false
	}
	switch {
	case e.Proxy != "":
		e.report(OK, "proxy", "Telegram is reached through %s", e.Proxy)
	case e.ProxyUnused != "":
		e.report(Warn, "proxy", "Telegram is reached directly: %s; correct that if it should go through the proxy", e.ProxyUnused)
	default:
		e.report(OK, "proxy", "none is set, and Telegram is reached directly")
	}
	switch {
	case err == nil && e.HideName:
		e.report(OK, "token", "Telegram accepts it")
	case err == nil:
		e.report(OK, "token", "Telegram accepts it as @%s", me.Username)
	case chat.CausedBy(err, chat.Unauthorized):
		e.report(Fail, "token", "Telegram rejects it; copy the current token from @BotFather (/mybots) into TELEGRAM_BOT_TOKEN")
	case chat.CausedBy(err, chat.TooFast):
		e.report(Fail, "token", "Telegram asks this bot to wait (%v); try again after that", err)
	default:
		e.report(Fail, "token", "the server does not serve this bot (%v); correct TELEGRAM_API_URL, or leave it empty", err)
	}
	return me, err == nil
}

func (e *examination) reportUnreachable(err error) {
	switch {
	case e.Proxy != "":
		e.report(Fail, "proxy", "Telegram is not reached through %s (%v); check the proxy's address, user and password", e.Proxy, err)
	case e.ProxyUnused != "":
		e.report(Fail, "proxy", "Telegram is not reached directly (%v), and no proxy is used: %s", err, e.ProxyUnused)
	default:
		e.report(Fail, "proxy", "Telegram is not reached (%v); check the network and TELEGRAM_API_URL, "+
			"and set HTTPS_PROXY where Telegram is blocked", err)
	}
}

func (e *examination) checkClock() {
	const cure = "switch on time synchronisation, as with `timedatectl set-ntp true`"
	skew, known := e.Telegram.Skew()
	gap := fmt.Sprintf("%v ahead of", skew.Round(time.Second))
	if skew < 0 {
		gap = fmt.Sprintf("%v behind", -skew.Round(time.Second))
	}
	switch {
	case !known:
		e.report(Skipped, "clock", "the server's reply has no date")
	case skew.Abs() >= harmfulSkew:
		e.report(Fail, "clock", "this machine is %s Telegram, which upsets timers, the day's change and the Mini App; %s", gap, cure)
	case skew.Abs() >= noticeableSkew:
		e.report(Warn, "clock", "this machine is %s Telegram; %s", gap, cure)
	default:
		e.report(OK, "clock", "within %v of Telegram's", noticeableSkew)
	}
}

func (e *examination) checkPrivacy(ctx context.Context, me telegram.Identity) {
	if !me.JoinsGroups {
		e.report(Fail, "privacy", "the bot cannot be added to groups; send @BotFather /setjoingroups and choose Enable")
	}
	if me.ReadsAll {
		e.report(OK, "privacy", "privacy mode is off, so the bot hears the groups that add it")
		return
	}
	if e.Telegram.CanChangeSettings(ctx) == nil {
		e.report(Warn, "privacy", "privacy mode is on until `slovoboy serve` next starts, and turns it off; "+
			"a group that has the bot by then must add it again, or make it an admin")
		return
	}
	e.report(Fail, "privacy", "privacy mode is on, so the bot hears only groups where it is an admin, and this Bot API server "+
		"does not let it turn that off; send @BotFather /setprivacy, choose Disable, and add the bot to its groups again")
}

func (e *examination) checkWebhook(ctx context.Context) {
	d, err := e.Telegram.Delivery(ctx)
	switch {
	case err != nil:
		e.report(Warn, "webhook", "Telegram does not say how updates are delivered (%v); try again", err)
	case e.WebhookURL == "" && d.Webhook != "":
		e.report(Warn, "webhook", "Telegram sends the updates to %s, but WEBHOOK_URL is empty; set it if that is this bot, "+
			"since `slovoboy serve` would delete the webhook and poll", hostOf(d.Webhook))
	case e.WebhookURL == "" && d.Pending > backlog:
		e.report(Warn, "webhook", "none, and %d updates wait to be polled; start `slovoboy serve`, as Telegram keeps them for 24 hours", d.Pending)
	case e.WebhookURL == "":
		e.report(OK, "webhook", "none, so the bot polls; updates waiting: %d", d.Pending)
	case d.Webhook == "":
		e.report(Warn, "webhook", "WEBHOOK_URL is not registered yet; `slovoboy serve` does that as it starts")
	case d.Webhook != e.WebhookURL:
		e.report(Fail, "webhook", "Telegram sends the updates to another address than WEBHOOK_URL, at %s; "+
			"stop any other program with this token, and restart the bot", hostOf(d.Webhook))
	case d.LastError != "" && d.Pending > 0 && time.Since(d.FailedAt) < recentFailure:
		e.report(Fail, "webhook", "Telegram cannot deliver (%s); updates waiting: %d. Check that the bot runs, that the certificate "+
			"is valid, and that your proxy passes the path and the secret header on to WEBHOOK_ADDR", d.LastError, d.Pending)
	default:
		e.report(OK, "webhook", "registered at %s; updates waiting: %d", hostOf(d.Webhook), d.Pending)
	}
}

// hostOf leaves out the path, which people often make a secret.
func hostOf(address string) string {
	if parsed, err := url.Parse(address); err == nil && parsed.Host != "" {
		return parsed.Host
	}
	return "an unreadable address"
}

func (e *examination) checkRecipients(ctx context.Context) {
	if len(e.Recipients) == 0 {
		e.report(Warn, "report", "the nightly report has no recipient; set ADMIN_IDS or REPORT_CHAT_ID")
		return
	}
	reached := 0
	for _, to := range e.Recipients {
		err := e.Telegram.CanWrite(ctx, to)
		refusal, refused := errors.AsType[*chat.APIError](err)
		switch {
		case !refused:
			reached++
		case refusal.Cause == chat.Unavailable, refusal.Cause == chat.TooFast:
			e.report(Warn, "report", "Telegram does not say whether chat %d can be written to (%v); try again", to, err)
		case refusal.Cause == chat.Moved:
			e.report(Fail, "report", "chat %d has become a supergroup; set REPORT_CHAT_ID=%d", to, refusal.MovedTo)
		case to.Private(): // The report waits for this person, so nothing is lost.
			e.report(Warn, "report", "the bot cannot write to %d (%v); that person must send it /start", to, err)
		default:
			e.report(Fail, "report", "the bot cannot write to chat %d (%v); add it there and let it write, or correct REPORT_CHAT_ID", to, err)
		}
	}
	if reached == len(e.Recipients) {
		e.report(OK, "report", "the bot can write to each recipient (%d)", reached)
	}
}
