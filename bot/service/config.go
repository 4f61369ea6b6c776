package service

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/jobs"
	"slovoboy/bot/telegram"
)

const maxOperators = 100

// DefaultZone is the time zone when TIMEZONE is not set.
const DefaultZone = "Europe/Moscow"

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
	proxy         proxy
	app           miniApp
	playground    Playground
	metricsAddr   string
	// noAllowances is set only by tests.
	noAllowances bool
	logLevel     zerolog.Level
}

type webhook struct{ url, secret, addr string }

// Configure reads the settings through getenv. It forgives quotes, spaces and
// invisible marks around a value. Its error is one line, and names the setting.
func Configure(getenv func(string) string) (Config, error) {
	c, mistakes := readSettings(getenv)
	if len(mistakes) > 0 {
		return c, mistakes[0]
	}
	return c, nil
}

// readSettings goes on past a wrong setting, and returns an error for each.
func readSettings(getenv func(string) string) (Config, []error) {
	env := &environment{getenv: getenv}
	var c Config
	c.token = parseSetting(env, "TELEGRAM_BOT_TOKEN", "",
		"get a token from @BotFather, or try `slovoboy play`, which needs none", required)
	c.operators = parseSetting(env, "ADMIN_IDS", "",
		"list numeric user ids with commas; the bot tells anyone their id in answer to /reload", parseOperators)
	c.recipients = parseSetting(env, "REPORT_CHAT_ID", "",
		"give one numeric chat id such as -1001234567890, or leave it empty for the operators' private chats",
		func(field string) ([]chat.ID, error) { return parseRecipients(field, c.operators) })
	c.zone = parseSetting(env, "TIMEZONE", DefaultZone, "use a name from the tz database, such as Europe/Moscow", time.LoadLocation)
	c.schedule = parseSetting(env, "BALANCE_CRON", "0 3 * * *",
		`write minute, hour, day, month and weekday, as in "0 3 * * *", or "@every 24h"`,
		func(line string) (*jobs.Schedule, error) { return jobs.ParseSchedule(line, cmp.Or(c.zone, time.UTC)) })
	c.logLevel = parseSetting(env, "LOG_LEVEL", "info", "use debug, info, warn or error", parseLevel)
	c.metricsAddr = env.get("METRICS_ADDR", "", addressCure)
	c.apiURL = env.get("TELEGRAM_API_URL", "", "write it like https://api.telegram.org, or leave it empty")
	c.proxy = readProxy(env, c.apiURL)
	c.app = readMiniApp(env)
	c.webhook = webhook{
		url:    env.get("WEBHOOK_URL", "", "write it like https://bot.example.org/telegram"),
		secret: env.get("WEBHOOK_SECRET", "", "use only A-Z, a-z, 0-9, _ and -"),
		addr:   env.get("WEBHOOK_ADDR", ":8080", addressCure),
	}
	if c.webhook.url != "" && !slices.Contains(env.refused, "WEBHOOK_SECRET") {
		if err := telegram.CheckWebhook(c.webhook.url, c.webhook.secret); err != nil {
			env.mistakes = append(env.mistakes, nameSetting(err))
		}
	}
	return c, env.mistakes
}

func required(value string) (string, error) {
	if value == "" {
		return "", errors.New("it is not set")
	}
	return value, nil
}

func parseLevel(name string) (zerolog.Level, error) {
	level, err := zerolog.ParseLevel(name)
	if err != nil {
		return level, errors.New("no such level")
	}
	return level, nil
}

func parseOperators(list string) (operators []chat.UserID, err error) {
	for field := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		id, err := strconv.ParseInt(field, 10, 64)
		if err != nil || id <= 0 {
			return nil, fmt.Errorf("%s is not a user id", quoteID(field))
		}
		if !slices.Contains(operators, chat.UserID(id)) {
			operators = append(operators, chat.UserID(id))
		}
	}
	if len(operators) > maxOperators {
		return nil, fmt.Errorf("there are more than %d", maxOperators)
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

// nameSetting puts the name of the setting before an error that Telegram's side found.
func nameSetting(err error) error {
	switch {
	case errors.Is(err, telegram.ErrToken):
		return settingError("TELEGRAM_BOT_TOKEN", err, "")
	case errors.Is(err, telegram.ErrURL):
		return settingError("TELEGRAM_API_URL", err, "")
	case errors.Is(err, telegram.ErrWebhookURL):
		return settingError("WEBHOOK_URL", err, "")
	case errors.Is(err, telegram.ErrWebhookSecret):
		return settingError("WEBHOOK_SECRET", err, "")
	case chat.CausedBy(err, chat.Unauthorized):
		return settingError("TELEGRAM_BOT_TOKEN", errors.New("the token is no longer accepted"), "get the current one from @BotFather")
	default:
		return err
	}
}
