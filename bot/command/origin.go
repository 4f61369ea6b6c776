package command

import (
	"encoding/json"
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// Origin is who asked for something, and where.
type Origin struct {
	Update int64       `json:"update"`
	User   chat.UserID `json:"user,omitzero"`
	// Topic, Thread, Message and Ephemeral are the place of the command, or of the
	// message whose button was pressed.
	Topic     chat.Topic     `json:"topic,omitzero"`
	Thread    chat.MessageID `json:"thread,omitzero"`
	Message   chat.MessageID `json:"message,omitzero"`
	Ephemeral chat.MessageID `json:"ephemeral,omitzero"`
	// Query is set for a press.
	Query string `json:"query,omitzero"`
}

func (o *Origin) setPlace(at chat.Place) {
	o.Topic, o.Thread, o.Message, o.Ephemeral = at.Topic, at.Thread, at.Message, at.Ephemeral
}

// hiddenIn reports whether the rest of a group did not see the request: it was
// an ephemeral command, or a press on an ephemeral message.
func (o Origin) hiddenIn(in game.ChatID) bool { return o.Ephemeral != 0 && !chat.ID(in).Private() }

// Reply returns the outbox message that is the nth new message in answer. The
// outbox holds no ephemeral messages, so the answer to a hidden request goes to
// the asker's private chat.
func (o Origin) Reply(in game.ChatID, n int, post chat.Post) storage.OutboxEntry {
	if o.hiddenIn(in) {
		in, o.Topic = game.ChatID(o.User), 0
	}
	entry := storage.OutboxEntry{
		Chat: in, Slot: fmt.Sprintf("reply:%d:%d", o.Update, n), About: game.UserID(o.User),
		Post: EncodePost(post), Topic: int(o.Topic), Anew: true,
	}
	if !chat.ID(in).Private() {
		entry.ReplyTo = int(o.replyTo())
	}
	return entry
}

// Edit returns the outbox message that redraws the message whose button was pressed.
func (o Origin) Edit(in game.ChatID, post chat.Post) storage.OutboxEntry {
	return storage.OutboxEntry{
		Chat: in, Slot: fmt.Sprintf("message:%d", o.Message), About: game.UserID(o.User),
		Post: EncodePost(post), Topic: int(o.Topic), ReplyTo: int(o.Thread), Target: int(o.Message),
	}
}

// EncodePost encodes a post as JSON, which is how the outbox stores it.
func EncodePost(post chat.Post) string {
	data, _ := json.Marshal(post) // Strings and bytes always encode.
	return string(data)
}
