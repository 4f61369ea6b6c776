package chat

import (
	"errors"
	"slices"
	"time"
)

// Cause says why the messenger did not do what it was asked, in the terms in
// which a caller decides what to do next.
type Cause int

// The causes of a refusal.
const (
	// Unavailable is a server error, garbage or a network fault: try again.
	Unavailable Cause = iota
	// TooFast is a rate limit: send nothing to this chat for APIError.RetryAfter.
	TooFast
	// Moved says that the group is now the supergroup APIError.MovedTo.
	Moved
	// Closed says that the bot was kicked or blocked, or that there is no such chat.
	Closed
	// NotStarted says that the person must write to the bot first.
	NotStarted
	// NoRights says that the bot is muted, or may not send this sort of post.
	NoRights
	// MessageGone says that the message to edit, delete or pin no longer exists.
	MessageGone
	// TopicGone says that the forum topic was deleted or closed.
	TopicGone
	// Unauthorized says that the token is not accepted.
	Unauthorized
	// Conflict says that something else is receiving this bot's updates.
	Conflict
	// Invalid says that the request itself is wrong, so a retry cannot help.
	Invalid
)

var causeLabels = [...]string{
	Unavailable:  "unavailable",
	TooFast:      "too_fast",
	Moved:        "moved",
	Closed:       "closed",
	NotStarted:   "not_started",
	NoRights:     "no_rights",
	MessageGone:  "message_gone",
	TopicGone:    "topic_gone",
	Unauthorized: "unauthorized",
	Conflict:     "conflict",
	Invalid:      "invalid",
}

// String returns a short label for metrics and logs.
func (c Cause) String() string {
	if c < 0 || int(c) >= len(causeLabels) {
		return "unknown"
	}
	return causeLabels[c]
}

// APIError is the error of a call that the messenger did not carry out.
type APIError struct {
	Cause Cause
	// Description is the messenger's own account. It never holds the token.
	Description string
	// RetryAfter is set for TooFast.
	RetryAfter time.Duration
	// MovedTo is set for Moved.
	MovedTo ID
}

func (r *APIError) Error() string {
	if r.Description == "" {
		return r.Cause.String()
	}
	return r.Description
}

// CausedBy reports whether err is a refusal for one of these causes.
func CausedBy(err error, causes ...Cause) bool {
	refusal, ok := errors.AsType[*APIError](err)
	return ok && slices.Contains(causes, refusal.Cause)
}
