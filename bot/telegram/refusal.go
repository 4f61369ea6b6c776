package telegram

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"slovoboy/bot/chat"
)

const (
	maxDescriptionBytes  = 300
	maxRetryAfterSeconds = 24 * 60 * 60
)

// apiError is a reply other than "ok". It stays inside the package, as its
// description may hold anything.
type apiError struct {
	code        int
	description string
	retryAfter  int64 // seconds
	movedTo     int64
	// foreign marks a reply that is not the Bot API's, such as a proxy's page.
	foreign bool
}

func (e *apiError) Error() string { return e.description }

// phrases tell apart the replies that share the codes 400 and 403. Telegram's
// wording changes, so each is a short part of it. The first match wins.
var phrases = []struct {
	part  string
	cause chat.Cause
}{
	{"can't parse", chat.Invalid},
	{"can't initiate conversation", chat.NotStarted},
	{"chat not found", chat.Closed},
	{"chat was deactivated", chat.Closed},
	{"peer_id_invalid", chat.Closed},
	{"channel_private", chat.Closed},
	{"not enough rights", chat.NoRights},
	{"have no rights", chat.NoRights},
	{"have no write access", chat.NoRights},
	{"need administrator rights", chat.NoRights},
	{"chat_admin_required", chat.NoRights},
	{"chat_write_forbidden", chat.NoRights},
	{"chat_send_", chat.NoRights},
	{"chat_restricted", chat.NoRights},
	{"message to edit not found", chat.MessageGone},
	{"message to delete not found", chat.MessageGone},
	{"message to pin not found", chat.MessageGone},
	{"message to unpin not found", chat.MessageGone},
	{"message can't be edited", chat.MessageGone},
	{"message_id_invalid", chat.MessageGone},
	{"thread not found", chat.TopicGone},
	{"topic_closed", chat.TopicGone},
	{"topic_deleted", chat.TopicGone},
}

func (e *apiError) cause(method string) chat.Cause {
	// Every server has getMe, so there a 404 is about the token or the address.
	rejected := method == "getMe" && (e.code == http.StatusNotFound || e.code == http.StatusUnauthorized)
	switch {
	case e.code == http.StatusTooManyRequests:
		return chat.TooFast
	case e.code == http.StatusRequestEntityTooLarge, e.foreign && rejected:
		return chat.Invalid
	case e.foreign, e.code < 400, e.code >= 500, e.code == http.StatusRequestTimeout:
		return chat.Unavailable
	case e.code == http.StatusUnauthorized, rejected:
		return chat.Unauthorized
	case e.code == http.StatusConflict:
		return chat.Conflict
	case e.movedTo != 0:
		return chat.Moved
	}
	for _, phrase := range phrases {
		if says(e, phrase.part) {
			return phrase.cause
		}
	}
	if e.code == http.StatusForbidden {
		return chat.Closed
	}
	return chat.Invalid
}

// refusal turns any failure into one that is safe to log, and counts it unless
// the caller itself gave up.
func (c *Client) refusal(ctx context.Context, method string, err error) *chat.APIError {
	// The library's own error may quote the reply, so its text is never used.
	refusal := &chat.APIError{Cause: chat.Unavailable, Description: errGarbage.Error()}
	if failed, ok := errors.AsType[*apiError](err); ok {
		refusal.Cause, refusal.Description = failed.cause(method), c.redact(failed.description)
		switch refusal.Cause {
		case chat.TooFast:
			refusal.RetryAfter = time.Duration(min(max(failed.retryAfter, 1), maxRetryAfterSeconds)) * time.Second
		case chat.Moved:
			refusal.MovedTo = chat.ID(failed.movedTo)
		}
	} else if failed, ok := errors.AsType[networkError](err); ok {
		refusal.Description = c.redact(failed.Error())
	} else if errors.Is(err, errTooLarge) {
		refusal.Description = errTooLarge.Error()
	}
	if c.refused != nil && !errors.Is(ctx.Err(), context.Canceled) {
		c.refused(method, refusal.Cause)
	}
	return refusal
}

// quotation is how both Telegram and net/http repeat what they could not parse.
var quotation = regexp.MustCompile(`(?s)".*"`)

func (c *Client) redact(description string) string {
	description = strings.ReplaceAll(description, c.secret, "***")
	description = quotation.ReplaceAllLiteralString(description, `"…"`)
	return storable(strings.Join(strings.Fields(description), " "), maxDescriptionBytes)
}

// says reports whether err's text holds part, which is in lower case.
func says(err error, part string) bool {
	return err != nil && strings.Contains(strings.ToLower(err.Error()), part)
}
