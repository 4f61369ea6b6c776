package botapi

import (
	"cmp"
	"slices"
	"time"
)

type ephemeralParameters struct {
	Receiver int64  `json:"receiver_user_id"`
	Press    string `json:"callback_query_id"`
	Replace  bool   `json:"replace_callback_query_message"`
}

// ephemeralMessage is a person's hidden message, which the bot may reply to for
// [answerWindow].
type ephemeralMessage struct {
	id   int
	from int64
	at   time.Time
}

func (c *Chat) rememberEphemeral(m Message) {
	c.ephemerals = appendBounded(c.ephemerals, ephemeralMessage{m.ID, m.From.ID, time.Now()}, keptPosts)
}

// receiver returns who an ephemeral post is for, if the bot may send it: as an
// admin at any time, else only to someone who has just pressed a button or sent
// the ephemeral message that it replies to. Even an admin cannot reply late.
func (c *Chat) receiver(secret ephemeralParameters, replyTo int) (int64, error) {
	if c.kind == private {
		return 0, violation("ephemeral messages can't be sent to private chats")
	}
	var asker int64
	if press := c.server.recentPress(secret.Press); press != nil && press.chat == c {
		if secret.Replace && press.onEphemeral {
			return 0, violation("an ephemeral message can't be replaced")
		}
		if !press.isAnswered() { // Nothing promises that an answered press still counts.
			asker = press.from
		}
	}
	if replyTo != 0 {
		i := slices.IndexFunc(c.ephemerals, func(e ephemeralMessage) bool { return e.id == replyTo })
		if i < 0 || time.Since(c.ephemerals[i].at) > answerWindow {
			return 0, badRequest("message to be replied not found")
		}
		asker = c.ephemerals[i].from
	}

	receiver := cmp.Or(secret.Receiver, asker)
	if c.bot != Admin && (asker == 0 || asker != receiver) {
		return 0, badRequest("not enough rights to send an ephemeral message")
	}
	if _, known := c.server.people[receiver]; !known {
		return 0, badRequest("user not found")
	}
	return receiver, nil
}
