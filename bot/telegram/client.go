// Package telegram speaks the Bot API: it receives updates by polling or by
// webhook, and makes the bot's calls. It is the only user of the Telegram
// library, and gives the rest of the program the plain types of package chat.
//
// It must not confirm an update before its Handler has committed it, nor put
// the token or people's text in an error or a log line. It knows nothing of
// the game, and neither paces nor repeats a post: that is for its callers.
//
//	client, err := telegram.Connect(ctx, telegram.Config{Token: token, Log: log})
//	err = client.Poll(ctx, func(ctx context.Context, updates []chat.Update) error {
//		return nil // Once the updates are committed.
//	})
package telegram

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-telegram/bot"
	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/internal/ctxtime"
)

const (
	publicServer = "https://api.telegram.org"
	callTimeout  = 15 * time.Second
)

// Connect wraps one of these, so that its caller can name the setting at fault.
var (
	ErrToken = errors.New("bad bot token")
	ErrURL   = errors.New("bad Bot API address")
)

var tokenForm = regexp.MustCompile(`^[0-9]{1,18}:[A-Za-z0-9_-]{1,200}$`)

// Config says which bot to be, and where.
type Config struct {
	Token string
	// URL is the Bot API server. Empty means Telegram's own.
	URL string
	// Proxy is as in http.Transport. Nil means http.ProxyFromEnvironment.
	Proxy func(*http.Request) (*url.URL, error)
	Log   zerolog.Logger
	// Refused, if set, is called for every failed call, from any goroutine.
	Refused func(method string, cause chat.Cause)
}

// Client is one bot's link to Telegram. It is safe for concurrent use. Each of
// its calls has a time-out, and fails with a *chat.APIError.
type Client struct {
	api       *bot.Bot
	transport *transport
	// methodPrefix is the URL of any method without its name. It holds the token.
	methodPrefix string
	// secret is the token without the bot's id, which is public.
	secret  string
	log     zerolog.Logger
	refused func(method string, cause chat.Cause)

	usernames   atomic.Pointer[usernames]
	readsAll    atomic.Bool
	hasMainApp  atomic.Bool
	joinsGroups atomic.Bool
}

// Connect checks the settings and asks Telegram who the bot is. While Telegram
// is unavailable it keeps trying, until ctx ends and it returns ctx's error.
func Connect(ctx context.Context, config Config) (*Client, error) {
	c, err := newClient(config)
	if err != nil {
		return nil, err
	}
	if err := c.identify(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// Username returns the bot's main name, without the @.
func (c *Client) Username() string { return (*c.usernames.Load())[0] }

// ReadsAll reports whether privacy mode was off at Connect, or at the
// last CheckPrivacy. With it on, the bot sees ordinary messages only in groups
// where it is an admin.
func (c *Client) ReadsAll() bool { return c.readsAll.Load() }

// CheckPrivacy asks again whether privacy mode is on, as Telegram sends no update
// when it changes.
func (c *Client) CheckPrivacy(ctx context.Context) error {
	return c.call(ctx, "getMe", c.readProfile)
}

func newClient(config Config) (*Client, error) {
	token := strings.TrimSpace(config.Token)
	if token == "" {
		return nil, fmt.Errorf("%w: it is empty; get one from @BotFather", ErrToken)
	}
	if !tokenForm.MatchString(token) {
		return nil, fmt.Errorf("%w: it does not look like 123456:ABC-def; copy it again from @BotFather", ErrToken)
	}
	server, err := serverAddress(config.URL)
	if err != nil {
		return nil, err
	}
	c := &Client{transport: newTransport(config.Proxy), methodPrefix: server + "/bot" + token + "/", log: config.Log, refused: config.Refused}
	_, c.secret, _ = strings.Cut(token, ":")
	c.api, err = bot.New(token, bot.WithSkipGetMe(), bot.WithServerURL(server), bot.WithHTTPClient(callTimeout, c.transport))
	if err != nil {
		return nil, fmt.Errorf("set up the Telegram library: %w", err)
	}
	return c, nil
}

// serverAddress never quotes a bad address, which may hold a password or the token.
func serverAddress(raw string) (string, error) {
	raw = strings.TrimSpace(raw)
	if raw == "" {
		return publicServer, nil
	}
	u, err := url.Parse(raw)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.ContainsAny(raw, "?# ") {
		return "", fmt.Errorf("%w: write it like %s, or leave it empty", ErrURL, publicServer)
	}
	return strings.TrimRight(raw, "/"), nil
}

func (c *Client) identify(ctx context.Context) error {
	err := c.callWithRetries(ctx, "getMe", c.readProfile)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case chat.CausedBy(err, chat.Unauthorized):
		return fmt.Errorf("%w: Telegram rejects it (%w); copy the current one from @BotFather", ErrToken, err)
	default:
		return fmt.Errorf("%w: the server there does not serve this bot (%w); correct the address", ErrURL, err)
	}
}

// call makes one request under the usual time-out.
func (c *Client) call(ctx context.Context, method string, request func(context.Context) error) error {
	limited, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if err := request(limited); err != nil {
		return c.refusal(ctx, method, err)
	}
	return nil
}

// invoke is [Client.call] for one of the library's methods.
func invoke[P, R any](ctx context.Context, c *Client, name string, method func(context.Context, P) (R, error), params P) (result R, err error) {
	err = c.call(ctx, name, func(ctx context.Context) (err error) {
		result, err = method(ctx, params)
		return err
	})
	return result, err
}

// callWithRetries repeats a call while Telegram is unavailable or busy, until ctx ends.
func (c *Client) callWithRetries(ctx context.Context, method string, request func(context.Context) error) error {
	var pause backoff
	for {
		err := c.call(ctx, method, request)
		if !chat.CausedBy(err, chat.Unavailable, chat.TooFast) {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		wait := pause.after(err)
		c.log.Warn().Err(err).Str("method", method).Stringer("retry_in", wait).Msg("Telegram is unavailable or busy")
		if !ctxtime.Sleep(ctx, wait) {
			return ctx.Err()
		}
	}
}
