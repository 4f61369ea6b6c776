package telegram

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"time"

	"github.com/go-telegram/bot"

	"slovoboy/bot/chat"
)

const (
	secretHeader   = "X-Telegram-Bot-Api-Secret-Token"
	maxUpdateBytes = 1 << 20
	maxDrainBytes  = 16 << 20
	bodyTimeout    = 10 * time.Second
)

// CheckWebhook and SetWebhook wrap one of these, so that their caller can name
// the setting at fault.
var (
	ErrWebhookURL    = errors.New("bad webhook address")
	ErrWebhookSecret = errors.New("bad webhook secret")
)

var (
	secretForm   = regexp.MustCompile(`^[A-Za-z0-9_-]{1,256}$`)
	webhookPorts = []string{"", "443", "80", "88", "8443"}
)

// CheckWebhook says, without asking Telegram, whether it would refuse the
// address or the secret. The secret is required: without one, anybody who
// finds the address can write as any player.
func CheckWebhook(address, secret string) error {
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Scheme != "https" || u.Hostname() == "":
		return fmt.Errorf("%w: Telegram calls only HTTPS; write it like https://bot.example.org/telegram", ErrWebhookURL)
	case !slices.Contains(webhookPorts, u.Port()):
		return fmt.Errorf("%w: Telegram does not call port %s; use 443, 80, 88 or 8443", ErrWebhookURL, u.Port())
	case !secretForm.MatchString(secret):
		return fmt.Errorf("%w: make it 1 to 256 characters of A-Z, a-z, 0-9, _ and -", ErrWebhookSecret)
	}
	return nil
}

// SetWebhook checks the address and the secret, and has Telegram deliver there,
// pending updates too. It retries after unavailability and the 429 that processes
// get when they start together, until ctx ends and it returns ctx's error.
func (c *Client) SetWebhook(ctx context.Context, address, secret string) error {
	if err := CheckWebhook(address, secret); err != nil {
		return err
	}
	err := c.callWithRetries(ctx, "setWebhook", func(ctx context.Context) error {
		_, err := c.api.SetWebhook(ctx, &bot.SetWebhookParams{
			URL: address, SecretToken: secret, AllowedUpdates: allowedUpdates,
			// Each connection carries one update at a time, so this bounds a shared commit.
			MaxConnections: maxBatch,
		})
		return err
	})
	if chat.CausedBy(err, chat.Invalid) {
		return fmt.Errorf("%w: Telegram refuses it (%w); check that it can be reached from the internet", ErrWebhookURL, err)
	}
	return err
}

// Webhook returns the endpoint that Telegram posts updates to. It answers 200
// once handle has committed the update, or at once if the update cannot be
// decoded; 503 if handle fails, so that Telegram tries again; 401 to a wrong
// secret, 405 to anything but POST, and 413 to a body over 1 MB.
//
// A request lasts until its commit, so http.Server.Shutdown finishes the batch in hand.
func (c *Client) Webhook(secret string, handle Handler) http.Handler {
	return &webhook{client: c, secret: sha256.Sum256([]byte(secret)), commits: batcher{handle: handle, log: c.log}}
}

type webhook struct {
	client *Client
	// secret is a hash, so that a comparison does not give away the length either.
	secret  [sha256.Size]byte
	commits batcher
}

func (h *webhook) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// This fails only for a writer with no connection, which cannot be slow.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(bodyTimeout))
	status := h.receive(r)
	if status == http.StatusOK {
		w.WriteHeader(status)
		return
	}
	// Closing on a client that is still writing resets the connection, and the status is lost.
	_, _ = io.CopyN(io.Discard, r.Body, maxDrainBytes)
	if status == http.StatusMethodNotAllowed {
		w.Header().Set("Allow", http.MethodPost)
	}
	http.Error(w, http.StatusText(status), status)
}

func (h *webhook) receive(r *http.Request) (status int) {
	if r.Method != http.MethodPost {
		return http.StatusMethodNotAllowed
	}
	given := r.Header.Get(secretHeader)
	if hash := sha256.Sum256([]byte(given)); given == "" || subtle.ConstantTimeCompare(hash[:], h.secret[:]) != 1 {
		return http.StatusUnauthorized
	}
	body, err := readAtMost(r.Body, r.ContentLength, maxUpdateBytes+1)
	if err != nil {
		return http.StatusBadRequest
	}
	if len(body) > maxUpdateBytes {
		return http.StatusRequestEntityTooLarge
	}
	// An update that cannot be decoded gets a 200 too. Otherwise Telegram would
	// retry it for a day, and hold back the later updates of its chat.
	if u, ok := h.client.decodeOne(body); ok && !h.commits.commit(r.Context(), u) {
		return http.StatusServiceUnavailable
	}
	return http.StatusOK
}
