package telegram

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"

	"slovoboy/bot/chat"
)

// Probe is a Client for diagnosis. It makes each call once, and can tell what the
// last reply held. Unlike a Client, it is for one goroutine.
type Probe struct {
	*Client
	// last is the latest reply, most of which a Client throws away.
	last    reply
	heardAt time.Time
}

// NewProbe checks the settings, and asks Telegram nothing yet.
func NewProbe(config Config) (*Probe, error) {
	c, err := newClient(config)
	if err != nil {
		return nil, err
	}
	p := &Probe{Client: c}
	c.transport.heard = func(r reply) { p.last, p.heardAt = r, time.Now() }
	return p, nil
}

// lastResult decodes the result of the last call. What it lacks stays zero.
func lastResult[T any](p *Probe) T {
	var reply struct{ Result T }
	_ = json.Unmarshal(p.last.body, &reply) // The callers report a missing field.
	return reply.Result
}

// Skew returns how far this machine's clock was ahead of the server's at the last
// reply. It is not known if that reply had no date.
func (p *Probe) Skew() (ahead time.Duration, known bool) {
	date, err := http.ParseTime(p.last.header.Get("Date"))
	// The header is cut to a whole second, so it is half a second early on average.
	return p.heardAt.Sub(date.Add(time.Second / 2)), err == nil
}

// Identify asks Telegram who the bot is.
func (p *Probe) Identify(ctx context.Context) (Identity, error) {
	err := p.call(ctx, "getMe", p.readProfile)
	return lastResult[Identity](p), err
}

// Delivery is how Telegram hands over the bot's updates.
type Delivery struct {
	// Webhook is the registered address, and empty if the bot is to poll.
	Webhook string
	Pending int
	// LastError is why the webhook last failed, at FailedAt.
	LastError string
	FailedAt  time.Time
}

// Delivery asks about the webhook and the waiting updates, and takes none of them.
func (p *Probe) Delivery(ctx context.Context) (d Delivery, err error) {
	err = p.call(ctx, "getWebhookInfo", func(ctx context.Context) error {
		info, err := p.api.GetWebhookInfo(ctx)
		if err == nil {
			d = Delivery{info.URL, info.PendingUpdateCount, p.redact(info.LastErrorMessage), time.Unix(int64(info.LastErrorDate), 0)}
		}
		return err
	})
	return d, err
}

// CanWrite returns nil if the bot may write to a chat. The chat shows "typing"
// for a moment, and gets no message.
func (p *Probe) CanWrite(ctx context.Context, to chat.ID) error {
	_, err := invoke(ctx, p.Client, "sendChatAction", p.api.SendChatAction, &bot.SendChatActionParams{ChatID: to, Action: models.ChatActionTyping})
	return err
}

// ChatType returns "private", "group", "supergroup", "forum" or "channel".
func (p *Probe) ChatType(ctx context.Context, of chat.ID) (string, error) {
	err := p.call(ctx, "getChat", func(ctx context.Context) error {
		_, err := p.api.GetChat(ctx, &bot.GetChatParams{ChatID: of})
		if _, decodable := lastResult[map[string]json.RawMessage](p)["type"]; decodable {
			return nil // The library may fail at one of the many fields that are not needed here.
		}
		return err
	})
	info := lastResult[struct {
		Type    string
		IsForum bool `json:"is_forum"`
	}](p)
	if info.IsForum {
		return "forum", err
	}
	return info.Type, err
}

// StatusOf returns a person's standing in a chat.
func (p *Probe) StatusOf(ctx context.Context, in chat.ID, user chat.UserID) (chat.Status, error) {
	return p.statusOf(ctx, in, int64(user))
}

// Sent is what Telegram said of the last post.
type Sent struct {
	// Public is the id of a post for all, and Ephemeral that of a post for one member.
	Public, Ephemeral chat.MessageID
	// File is the file_id of its picture.
	File string
	// AnswersOwnPin says that it replies to Telegram's note that the bot has pinned a message.
	AnswersOwnPin bool
}

// LastSent describes the post that the last call made.
func (p *Probe) LastSent() Sent {
	message := lastResult[struct {
		Public    chat.MessageID `json:"message_id"`
		Ephemeral chat.MessageID `json:"ephemeral_message_id"`
		Photo     []struct {
			File string `json:"file_id"`
		}
		Answered struct {
			From   struct{ ID int64 }
			Pinned *struct{} `json:"pinned_message"`
		} `json:"reply_to_message"`
	}](p)
	sent := Sent{Public: message.Public, Ephemeral: message.Ephemeral}
	sent.AnswersOwnPin = message.Answered.Pinned != nil && message.Answered.From.ID == p.api.ID()
	for _, size := range message.Photo {
		sent.File = size.File
	}
	return sent
}
