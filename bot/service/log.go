package service

import (
	"io"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/term"

	"slovoboy/internal/setting"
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

// redactor hides secrets in log lines. No package here puts one in an error,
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
	database, _ := url.Parse(setting.Clean(config.DSN)) // The path of a file need not be a URL.
	for _, address := range []*url.URL{database, config.proxy.address} {
		if address != nil {
			password, _ := address.User.Password()
			found = append(found, password)
		}
	}
	var pairs []string
	for _, secret := range found {
		if len(secret) >= shortest {
			pairs = append(pairs, secret, "***")
		}
	}
	return strings.NewReplacer(pairs...)
}
