// Package chat describes what comes in from a messenger and what goes out to
// it, as plain types. It knows neither the Bot API's wire format nor the game.
//
// An [Update] comes in, and a [Post] goes out. A button carries a [ButtonData] as
// its data, which comes back in a [Press]:
//
//	buy := chat.ButtonData{Verb: chat.Buy, OnlyFor: user, Object: offer, Revision: revision}
//	post := chat.Post{Text: "<b>Shop</b>", Keyboard: [][]chat.Button{{{Label: "Buy", Data: buy.Data()}}}}
//
//	if update.Press != nil {
//		action, valid := chat.ParseButtonData(update.Press.Data)
//	}
//
// A call that the messenger does not carry out fails with a [*APIError].
package chat

import "time"

// ID names a chat. A private chat has the id of its person, which is positive.
type ID int64

// Private reports whether the chat is one person's talk with the bot.
func (id ID) Private() bool { return id > 0 }

// UserID names a person.
type UserID int64

// MessageID names a message within its chat.
type MessageID int

// Topic names a forum topic. Zero is General, or a chat that is no forum.
type Topic int

// Person is a human being, never a bot or a channel.
type Person struct {
	ID UserID
	// Name is safe to store and to show, but is not escaped. It may be empty.
	Name string
	// Language is the code of the person's Telegram, such as "en" or "pt-br". It
	// is set only in private chats and for /start, and even there it may be empty.
	Language string
}

// Update is one event. At most one of its pointers is set; with none, the
// event means nothing to the game and is only confirmed.
type Update struct {
	ID int64
	// Chat is zero for an event outside any chat, such as a press on an inline message.
	Chat ID
	// Date is zero for a press, because Telegram does not date presses.
	Date time.Time

	Message *Message
	Command *Command
	Press   *Press
	Status  *StatusChange
	Move    *Move
	Roster  *RosterChange
	Upload  *Upload
}

// Kind is the sort of a message that counts as an attack.
type Kind string

// The five kinds.
const (
	Text    Kind = "text"
	Link    Kind = "link"
	Sticker Kind = "sticker"
	Photo   Kind = "photo"
	Audio   Kind = "audio"
)

// Message is something a person said that is of one of the five kinds.
type Message struct {
	From  Person
	Topic Topic
	Kind  Kind
	// Content is the text, or the file's unique id. It exists to notice
	// repeats, and must never be stored or logged.
	Content string
	// Album is the same for all parts of one album, and empty outside one.
	Album     string
	Forwarded bool
	// ReplyTo is the person whose message this one answers, or zero.
	ReplyTo UserID
	// AnswersBot marks a reply to one of this bot's posts.
	AnswersBot bool
	// ContentHash and AlbumHash replace Content and Album in a message that is
	// stored to be played later. Both are zero in any other.
	ContentHash, AlbumHash uint32
}

// Command is a slash command addressed to this bot.
type Command struct {
	// From is zero when Anonymous is set.
	From Person
	// Anonymous marks an admin who writes in the group's own name.
	Anonymous bool
	// Name is in lower case, without the slash and the bot's name.
	Name string
	// Args are the words after the name: at most 16, of at most 128 bytes each.
	Args []string
	// Text is all that follows the name, on one line, cut to 2,000 bytes.
	Text  string
	Place Place
	// Answered is the author of the message that the command replies to, or nil.
	Answered *Person
}

// Upload is a document that someone sent the bot in a private chat. It is not downloaded yet.
type Upload struct {
	From         Person
	FileID, Name string
	Size         int64
}

// Place says where a message stands in its chat.
type Place struct {
	Topic Topic
	// Thread is the channel's post among whose comments the message stands, or zero. Deep in
	// a chain of replies Telegram does not say what began it, so it may be an ordinary message.
	Thread MessageID
	// Message is zero for an ephemeral message.
	Message MessageID
	// Ephemeral is set for a message that only one member sees.
	Ephemeral MessageID
}

// Press is a tap on a button. Its Data is whatever the client chose to send.
type Press struct {
	Query string
	From  Person
	Data  string
	Place Place
}

// Status is the bot's own standing in a chat.
type Status string

// The bot's standings. The zero value means that it is not known.
const (
	Member Status = "member"
	Admin  Status = "admin"
	Muted  Status = "muted"
	Gone   Status = "gone"
)

// StatusChange says that the bot was added, promoted, muted, kicked or blocked.
type StatusChange struct {
	Was, Now Status
	// ByLanguage is the Telegram language of whoever did it, and may be empty.
	ByLanguage string `json:",omitempty"`
}

// RosterChange says that people have joined or left a group. The same change may
// be reported twice, and a bot that is no admin is not told of every one.
type RosterChange struct {
	Users []UserID
	// Left is set for people who left or were removed, and clear for those who joined.
	Left bool
}

// Move says that a group became a supergroup, and so changed its id.
type Move struct {
	From, To ID
}
