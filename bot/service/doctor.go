package service

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/doctor"
	"slovoboy/bot/telegram"
)

// Checkup says what [Doctor] is to examine.
type Checkup struct {
	// Getenv reads the settings, as for [Configure].
	Getenv func(string) string
	DSN    string
	// Chat, unless zero, is a chat in which to try the bot's posts.
	Chat chat.ID
	// Build names the program in that trial's table.
	Build string
}

// trialPause keeps a trial under Telegram's limit of a message a second in one chat.
var trialPause = time.Second

// Doctor checks the settings, the database and Telegram, and prints a line for each
// finding. It returns an error if anything needs mending.
func Doctor(ctx context.Context, checkup Checkup, out io.Writer) error {
	config, mistakes := readSettings(checkup.Getenv)
	config.DSN = checkup.DSN
	out = redactor{out, secrets(config)}
	setup := doctorSetup(config, mistakes)
	setup.HideName = checkup.Chat != 0

	healthy := doctor.Examine(ctx, setup, func(f doctor.Finding) { fmt.Fprintln(out, f) })
	if checkup.Chat != 0 && setup.Telegram != nil {
		trial := doctor.TryChat(ctx, setup, checkup.Chat)
		fmt.Fprint(out, "\nFor a bug report, copy from here down. It holds no token, name or id.\n\n", trial.Table(checkup.Build))
		healthy = healthy && trial.Passed()
	}
	if !healthy {
		return errors.New("what is marked FAIL needs mending")
	}
	return nil
}

func doctorSetup(config Config, mistakes []error) doctor.Setup {
	setup := doctor.Setup{
		Mistakes: mistakes, DSN: config.DSN, ProxyUnused: config.proxy.unused, WebhookURL: config.webhook.url,
		Operators: config.operators, Recipients: config.recipients, Web: &http.Client{}, Pause: trialPause,
	}
	if config.app.url != nil {
		setup.AppURL = config.app.url.String()
	}
	if config.proxy.address != nil {
		setup.Proxy = config.proxy.String()
	}
	// With a wrong proxy or server the token would go where the operator did not mean it to.
	if slices.ContainsFunc(mistakes, func(mistake error) bool {
		name, _, _ := strings.Cut(strings.ToUpper(mistake.Error()), ":")
		return strings.HasPrefix(name, "TELEGRAM_") || strings.HasSuffix(name, "_PROXY")
	}) {
		return setup
	}
	var err error
	setup.Telegram, err = telegram.NewProbe(telegram.Config{
		Token: config.token, URL: config.apiURL, Proxy: config.proxy.pick, Log: zerolog.Nop(),
	})
	if err != nil {
		setup.Mistakes = append(setup.Mistakes, nameSetting(err))
	}
	return setup
}
