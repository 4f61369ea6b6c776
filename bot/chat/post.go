package chat

// Post is the content of a message of the bot's: its text, buttons and picture.
type Post struct {
	// Text is Telegram HTML, from [NewPost]. With a Photo it is the caption.
	Text string `json:"text"`
	// Length is that of what a reader sees of Text, in UTF-16 units.
	Length   int        `json:"length,omitempty"`
	Keyboard [][]Button `json:"keyboard,omitempty"`
	// Photo is a PNG file.
	Photo []byte `json:"photo,omitempty"`
	// Picture names a drawing to send in place of a Photo, if the chat takes photos.
	Picture *Picture `json:"picture,omitempty"`
	// PhotoID, in place of a Photo, is the messenger's id of one that was sent before.
	PhotoID string `json:"-"`
	// Document is a file to send, with Text as its caption.
	Document *File `json:"document,omitempty"`
	// Pin asks for a new card to be pinned, and UnpinOld for the one that it replaces to be unpinned.
	Pin      bool `json:"pin,omitempty"`
	UnpinOld bool `json:"unpin_old,omitempty"`
}

// Picture names one of the game's drawings: a building if that is set, else a monster
// in an act's landscape, or with no monster the landscape alone.
type Picture struct {
	Act         int    `json:"act,omitempty"`
	Monster     string `json:"monster,omitempty"`
	Archetype   string `json:"archetype,omitempty"`
	MonsterType string `json:"monster_type,omitempty"`
	Building    string `json:"building,omitempty"`
	Level       int    `json:"level,omitempty"`
	Ending      bool   `json:"ending,omitempty"`
	// Shade, in place of all the rest, describes one as package art reads it.
	Shade string `json:"shade,omitempty"`
}

// File is a document with its name.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Button is one key under a post.
type Button struct {
	Label string `json:"label"`
	Data  string `json:"data"`
	// URL, in place of Data, is a link that the button opens.
	URL string `json:"url,omitempty"`
}

// Answer is the reply to a press. It stops the button's spinner, and shows its
// text as a toast to the person who pressed.
type Answer struct {
	Query string
	// Text is plain, at most 200 characters, and may be empty.
	Text string
	// User is who pressed, or zero if that is not known.
	User UserID
}

// MenuEntry is one line of the command menu.
type MenuEntry struct {
	Command     string
	Description string
	// Ephemeral hides the command, and its reply, from the rest of the group.
	Ephemeral bool
}

// Audience says who is shown a menu.
type Audience int

// The audiences of menus.
const (
	Everyone Audience = iota
	PrivateChats
	Groups
	GroupAdmins
	// OneChat is the chat that Menu.Chat names.
	OneChat
)

// Menu is the list of commands for one audience in one language.
type Menu struct {
	Audience Audience
	Chat     ID
	// Language is a two-letter code, or empty for everyone else.
	Language string
	Entries  []MenuEntry
}

// Ephemeral is a post that one member of a group sees.
type Ephemeral struct {
	Window Window
	Post   Post
	// Edit is the ephemeral message to change, or zero for a new one. If it
	// cannot be changed, a new one is sent.
	Edit MessageID
	// Fallback is empty, or the slot of a public entry that was committed with
	// a delay. It is cancelled if this post arrives, and sent at once if not.
	Fallback string
	// Replaces is an ephemeral message to delete once this new one has arrived,
	// or zero.
	Replaces MessageID
}

// Address says where a new public post goes.
type Address struct {
	Chat  ID
	Topic Topic
	// ReplyTo is the message that the post answers, or zero.
	ReplyTo MessageID
}

// Window says where an ephemeral post may go. A bot that is no admin may send
// one only within 15 seconds of that person's press or ephemeral command.
type Window struct {
	Chat  ID
	Topic Topic
	User  UserID
	// Query names the press that opened the window.
	Query string
	// ReplyTo names the ephemeral command that opened it, if no press did.
	ReplyTo MessageID
	// Thread is the message to answer when there is no ReplyTo, to be shown among its comments.
	Thread MessageID
}
