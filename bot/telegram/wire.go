package telegram

import (
	"encoding/json"

	"github.com/go-telegram/bot/models"

	"slovoboy/bot/chat"
)

// These types are the parts of an update that the game reads. The library's
// models.Update is slower to decode (see BenchmarkDecode), and loses the whole
// update to a fault in any of the hundreds of fields that the game ignores.

// allowedUpdates names the fields of update. Telegram remembers the last list
// that it was given, by any program, so every request for updates carries it.
var allowedUpdates = []string{"message", "callback_query", "my_chat_member", "chat_member"}

type update struct {
	ID           int64             `json:"update_id"`
	Message      *message          `json:"message"`
	Press        *callbackQuery    `json:"callback_query"`
	MyChatMember *membershipChange `json:"my_chat_member"`
	ChatMember   *membershipChange `json:"chat_member"`
}

// position is all that an inaccessible message and an ordinary one share.
type position struct {
	Chat        room           `json:"chat"`
	ID          chat.MessageID `json:"message_id"`
	EphemeralID chat.MessageID `json:"ephemeral_message_id"`
	Thread      chat.Topic     `json:"message_thread_id"`
	InTopic     bool           `json:"is_topic_message"`
}

type author struct {
	From       user  `json:"from"`
	SenderChat *room `json:"sender_chat"`
}

// placed is all that says where a message stands.
type placed struct {
	position
	ReplyTo *answeredMessage `json:"reply_to_message"`
}

type message struct {
	placed
	author
	Date          int64     `json:"date"`
	ForwardOrigin *struct{} `json:"forward_origin"`
	Album         string    `json:"media_group_id"`
	MigrateTo     chat.ID   `json:"migrate_to_chat_id"`
	MigrateFrom   chat.ID   `json:"migrate_from_chat_id"`
	Joined        []user    `json:"new_chat_members"`
	Left          *user     `json:"left_chat_member"`

	Text      string           `json:"text"`
	Entities  []entity         `json:"entities"`
	Rich      *json.RawMessage `json:"rich_message"`
	Sticker   *file            `json:"sticker"`
	Animation *file            `json:"animation"`
	Photo     []file           `json:"photo"`
	LivePhoto *file            `json:"live_photo"`
	Video     *file            `json:"video"`
	VideoNote *file            `json:"video_note"`
	Audio     *file            `json:"audio"`
	Voice     *file            `json:"voice"`
	Document  *document        `json:"document"`
}

type answeredMessage struct {
	position
	author
	TopicCreated *struct{} `json:"forum_topic_created"`
}

type room struct {
	ID   chat.ID         `json:"id"`
	Type models.ChatType `json:"type"`
	// ChannelInbox marks the supergroup that holds a channel's direct messages.
	ChannelInbox bool `json:"is_direct_messages"`
}

type user struct {
	ID        chat.UserID `json:"id"`
	IsBot     bool        `json:"is_bot"`
	FirstName string      `json:"first_name"`
	LastName  string      `json:"last_name"`
	Username  string      `json:"username"`
	Language  string      `json:"language_code"`
}

type entity struct {
	Type   models.MessageEntityType `json:"type"`
	Offset int                      `json:"offset"`
}

type file struct {
	UniqueID string `json:"file_unique_id"`
}

type document struct {
	ID   string `json:"file_id"`
	Name string `json:"file_name"`
	Size int64  `json:"file_size"`
}

type callbackQuery struct {
	ID      string `json:"id"`
	From    user   `json:"from"`
	Data    string `json:"data"`
	Message placed `json:"message"`
}

type membershipChange struct {
	Chat room       `json:"chat"`
	From user       `json:"from"`
	Date int64      `json:"date"`
	Old  membership `json:"old_chat_member"`
	New  membership `json:"new_chat_member"`
}

type membership struct {
	User            user                  `json:"user"`
	Status          models.ChatMemberType `json:"status"`
	IsMember        bool                  `json:"is_member"`
	CanSendMessages bool                  `json:"can_send_messages"`
}
