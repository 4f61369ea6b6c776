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
	// Topic, Message and Ephemeral are the place of the command, or of the
	// message whose button was pressed.
	Topic     chat.Topic     `json:"topic,omitzero"`
	Message   chat.MessageID `json:"message,omitzero"`
	Ephemeral chat.MessageID `json:"ephemeral,omitzero"`
	// Query is set for a press.
	Query string `json:"query,omitzero"`
}

func (o *Origin) stand(at chat.Place) {
	o.Topic, o.Message, o.Ephemeral = at.Topic, at.Message, at.Ephemeral
}

// Reply returns the letter that is the nth new message in answer.
func (o Origin) Reply(in game.ChatID, n int, post chat.Post) storage.Letter {
	letter := storage.Letter{
		Chat: in, Slot: fmt.Sprintf("reply:%d:%d", o.Update, n), About: game.UserID(o.User),
		Post: Seal(post), Topic: int(o.Topic), Anew: true,
	}
	if o.Query == "" && !chat.ID(in).Private() {
		letter.ReplyTo = int(o.Message) // In a group it shows whose screen this is.
	}
	return letter
}

// Edit returns the letter that redraws the message whose button was pressed.
func (o Origin) Edit(in game.ChatID, post chat.Post) storage.Letter {
	return storage.Letter{
		Chat: in, Slot: fmt.Sprintf("message:%d", o.Message), About: game.UserID(o.User),
		Post: Seal(post), Topic: int(o.Topic), Target: int(o.Message),
	}
}

// Seal returns a post as a letter holds it.
func Seal(post chat.Post) string {
	data, _ := json.Marshal(post) // Strings and bytes always encode.
	return string(data)
}
