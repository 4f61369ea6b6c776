package service

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/jobs"
	"slovoboy/bot/telegram"
)

const mostOperators = 100

// Config is the bot's settings, checked.
type Config struct {
	// DSN names the database, and ContentDir the folder that start-up and
	// /reload import, if any. They come from flags, so the caller sets them.
	DSN, ContentDir string

	token, apiURL string
	operators     []chat.UserID
	recipients    []chat.ID
	zone          *time.Location
	schedule      *jobs.Schedule
	webhook       webhook
	metricsAddr   string
	logLevel      zerolog.Level
}

type webhook struct{ url, secret, addr string }

// settingError names the setting at fault, the cause and the cure, in one line
// even if the cause quotes a value of several.
func settingError(name string, cause error, cure string) error {
	line := name + ": " + strings.Join(strings.Fields(cause.Error()), " ")
	if cure != "" {
		line += "; " + cure
	}
	return errors.New(line)
}

// Configure reads the settings through getenv. Its error is one line.
func Configure(getenv func(string) string) (Config, error) {
	get := func(name, fallback string) string { return cmp.Or(strings.TrimSpace(getenv(name)), fallback) }
	c := Config{
		token: get("TELEGRAM_BOT_TOKEN", ""), apiURL: get("TELEGRAM_API_URL", ""), metricsAddr: get("METRICS_ADDR", ""),
		webhook: webhook{get("WEBHOOK_URL", ""), get("WEBHOOK_SECRET", ""), get("WEBHOOK_ADDR", ":8080")},
	}
	var err error
	if c.token == "" {
		return c, settingError("TELEGRAM_BOT_TOKEN", errors.New("it is not set"), "get a token from @BotFather, or try `slovoboy play`, which needs none")
	}
	if c.operators, err = parseOperators(get("ADMIN_IDS", "")); err != nil {
		return c, settingError("ADMIN_IDS", err, "list numeric user ids with commas; the bot tells anyone their id in answer to /reload")
	}
	if c.recipients, err = parseRecipients(get("REPORT_CHAT_ID", ""), c.operators); err != nil {
		return c, settingError("REPORT_CHAT_ID", err, "give one numeric chat id such as -1001234567890, or leave it empty for the operators' private chats")
	}
	if c.zone, err = time.LoadLocation(get("TIMEZONE", "Europe/Moscow")); err != nil {
		return c, settingError("TIMEZONE", err, "use a name from the tz database, such as Europe/Moscow")
	}
	if c.schedule, err = jobs.ParseSchedule(get("BALANCE_CRON", "0 3 * * *"), c.zone); err != nil {
		return c, settingError("BALANCE_CRON", err, `write minute, hour, day, month and weekday, as in "0 3 * * *", or "@every 24h"`)
	}
	if c.logLevel, err = zerolog.ParseLevel(get("LOG_LEVEL", "info")); err != nil {
		return c, settingError("LOG_LEVEL", errors.New("no such level"), "use debug, info, warn or error")
	}
	if c.webhook.url != "" {
		return c, blame(telegram.CheckWebhook(c.webhook.url, c.webhook.secret))
	}
	return c, nil
}

func parseOperators(list string) (operators []chat.UserID, err error) {
	for field := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		id, err := strconv.ParseInt(field, 10, 64)
		if err != nil || id <= 0 {
			return nil, fmt.Errorf("%s is not a user id", quoteID(field))
		}
		if !slices.Contains(operators, chat.UserID(id)) {
			operators = append(operators, chat.UserID(id))
		}
	}
	if len(operators) > mostOperators {
		return nil, fmt.Errorf("there are more than %d", mostOperators)
	}
	return operators, nil
}

func parseRecipients(field string, operators []chat.UserID) (recipients []chat.ID, err error) {
	if field == "" {
		for _, operator := range operators {
			recipients = append(recipients, chat.ID(operator))
		}
		return recipients, nil
	}
	id, err := strconv.ParseInt(field, 10, 64)
	if err != nil || id == 0 {
		return nil, fmt.Errorf("%s is not a chat id", quoteID(field))
	}
	return []chat.ID{chat.ID(id)}, nil
}

// quoteID quotes a bad id up to any colon, as it may be a token in the wrong place.
func quoteID(field string) string {
	if id, _, found := strings.Cut(field, ":"); found {
		field = id + ":…"
	}
	return fmt.Sprintf("%.32q", field)
}

// blame puts the name of the setting before an error that Telegram's side found.
func blame(err error) error {
	refusal, refused := errors.AsType[*chat.Refusal](err)
	switch {
	case errors.Is(err, telegram.ErrToken):
		return settingError("TELEGRAM_BOT_TOKEN", err, "")
	case errors.Is(err, telegram.ErrURL):
		return settingError("TELEGRAM_API_URL", err, "")
	case errors.Is(err, telegram.ErrWebhookURL):
		return settingError("WEBHOOK_URL", err, "")
	case errors.Is(err, telegram.ErrWebhookSecret):
		return settingError("WEBHOOK_SECRET", err, "")
	case refused && refusal.Cause == chat.Unauthorized:
		return settingError("TELEGRAM_BOT_TOKEN", errors.New("the token is no longer accepted"), "get the current one from @BotFather")
	default:
		return err
	}
}
