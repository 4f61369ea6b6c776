package service

import (
	"io"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/term"
)

// newLog writes JSON lines, or plain ones to a terminal.
func newLog(out io.Writer, config Config) zerolog.Logger {
	file, isFile := out.(*os.File)
	out = zerolog.SyncWriter(redactor{out, secrets(config)})
	if isFile && term.IsTerminal(int(file.Fd())) {
		out = zerolog.ConsoleWriter{Out: out, TimeFormat: time.TimeOnly}
	}
	return zerolog.New(out).Level(config.logLevel).With().Timestamp().Logger()
}

// redactor is the last line of defence: no package puts a secret in an error,
// but a library or a proxy's page might.
type redactor struct {
	out     io.Writer
	secrets *strings.Replacer
}

func (r redactor) Write(line []byte) (int, error) {
	_, err := io.WriteString(r.out, r.secrets.Replace(string(line)))
	return len(line), err
}

func secrets(config Config) *strings.Replacer {
	const shortest = 8 // Hiding a password like "game" would hide ordinary words.
	_, token, _ := strings.Cut(config.token, ":")
	found := []string{token, config.webhook.secret}
	if dsn, err := url.Parse(config.DSN); err == nil {
		password, _ := dsn.User.Password()
		found = append(found, password)
	}
	var pairs []string
	for _, secret := range found {
		if len(secret) >= shortest {
			pairs = append(pairs, secret, "***")
		}
	}
	return strings.NewReplacer(pairs...)
}
