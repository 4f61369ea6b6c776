package botapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

type wireUser struct {
	ID       int64  `json:"id"`
	IsBot    bool   `json:"is_bot"`
	Name     string `json:"first_name"`
	Username string `json:"username,omitempty"`
	Language string `json:"language_code,omitempty"`
}

var (
	botPerson     = Person{ID: BotID, Name: botName}
	botUser       = wireUser{ID: BotID, IsBot: true, Name: botName, Username: BotUsername}
	channelRelay  = Person{ID: 777000, Name: "Telegram"}
	linkedChannel = wireChat{ID: supergroupIDs, Type: "channel", Title: "Channel"}
	anonymousUser = wireUser{ID: 1087968824, IsBot: true, Name: "Group", Username: "GroupAnonymousBot"}
)

func (p Person) wire() wireUser {
	if p.ID == BotID {
		return botUser
	}
	return wireUser{ID: p.ID, Name: p.Name, Language: p.Language}
}

type wireChat struct {
	ID      int64  `json:"id"`
	Type    string `json:"type"`
	Title   string `json:"title,omitempty"`
	Name    string `json:"first_name,omitempty"`
	IsForum bool   `json:"is_forum,omitempty"`
}

func (c *Chat) wire() wireChat {
	switch c.kind {
	case private:
		return wireChat{ID: c.id, Type: "private", Name: c.title}
	case BasicGroup:
		return wireChat{ID: c.id, Type: "group", Title: c.title}
	default:
		return wireChat{ID: c.id, Type: "supergroup", Title: c.title, IsForum: c.kind == Forum}
	}
}

type wireMessage struct {
	ID              int           `json:"message_id"`
	EphemeralID     int           `json:"ephemeral_message_id,omitempty"`
	Receiver        wireUser      `json:"receiver_user,omitzero"`
	From            wireUser      `json:"from"`
	SenderChat      wireChat      `json:"sender_chat,omitzero"`
	Chat            wireChat      `json:"chat"`
	Date            int64         `json:"date"`
	Thread          int           `json:"message_thread_id,omitempty"`
	InTopic         bool          `json:"is_topic_message,omitempty"`
	ReplyTo         *wireMessage  `json:"reply_to_message,omitempty"`
	ForwardOrigin   *wireOrigin   `json:"forward_origin,omitempty"`
	AutoForward     bool          `json:"is_automatic_forward,omitempty"`
	Album           string        `json:"media_group_id,omitempty"`
	Text            string        `json:"text,omitempty"`
	Entities        []wireEntity  `json:"entities,omitempty"`
	Caption         string        `json:"caption,omitempty"`
	CaptionEntities []wireEntity  `json:"caption_entities,omitempty"`
	Document        *wireFile     `json:"document,omitempty"`
	Pinned          *wireMessage  `json:"pinned_message,omitempty"`
	Sticker         *wireFile     `json:"sticker,omitempty"`
	Photo           []wireFile    `json:"photo,omitempty"`
	Voice           *wireFile     `json:"voice,omitempty"`
	Markup          *wireKeyboard `json:"reply_markup,omitempty"`
	TopicCreated    *wireTopic    `json:"forum_topic_created,omitempty"`
	Joined          []wireUser    `json:"new_chat_members,omitempty"`
	Left            wireUser      `json:"left_chat_member,omitzero"`
	MigrateTo       int64         `json:"migrate_to_chat_id,omitempty"`
	MigrateFrom     int64         `json:"migrate_from_chat_id,omitempty"`
}

type wireOrigin struct {
	Type string `json:"type"`
	Name string `json:"sender_user_name"`
	Date int64  `json:"date"`
}

type wireTopic struct {
	Name  string `json:"name"`
	Color int    `json:"icon_color"`
}

type wireKeyboard struct {
	Rows [][]Button `json:"inline_keyboard"`
}

type wireEntity struct {
	Type   string `json:"type"`
	Offset int    `json:"offset"`
	Length int    `json:"length"`
}

type wireFile struct {
	ID       string `json:"file_id"`
	UniqueID string `json:"file_unique_id"`
	Type     string `json:"type,omitempty"`
	Width    int    `json:"width,omitempty"`
	Height   int    `json:"height,omitempty"`
	Duration int    `json:"duration,omitempty"`
	Name     string `json:"file_name,omitempty"`
	Size     int    `json:"file_size,omitempty"`
	Path     string `json:"file_path,omitempty"`
}

func (c *Chat) wireMessage(m Message) wireMessage {
	w := wireMessage{
		ID: m.ID, From: m.From.wire(), Chat: c.wire(), Date: m.Date.Unix(),
		Thread: cmp.Or(m.Topic, m.ChannelPost), InTopic: m.Topic != 0,
	}
	if m.From == channelRelay {
		w.SenderChat, w.AutoForward, w.Thread = linkedChannel, true, 0
	}
	isPost := m.From.ID == BotID
	if m.OnlyFor != 0 {
		w.ID, w.EphemeralID, w.Receiver = 0, m.ID, botUser
		if isPost {
			w.Receiver = c.server.people[m.OnlyFor].wire()
		}
	}
	if len(m.Keyboard) > 0 {
		w.Markup = &wireKeyboard{m.Keyboard}
	}
	switch m.Kind {
	case Sticker:
		f := m.file(512, 512)
		f.Type = "regular"
		w.Sticker = &f
	case Photo:
		w.Photo = []wireFile{m.file(320, 240), m.file(1280, 960)}
		if isPost {
			w.Caption = m.Text
		}
	case Document:
		w.Document = &wireFile{ID: m.fileID, UniqueID: "unique-" + m.fileID, Name: m.File.Name, Size: len(m.File.Data)}
		w.Caption, w.CaptionEntities = m.Text, entities(m.Text, m.Kind)
	case Audio:
		f := m.file(0, 0)
		f.Duration = 4
		w.Voice = &f
	default:
		w.Text, w.Entities = m.Text, entities(m.Text, m.Kind)
	}
	return w
}

// sizeSeparator stands between a stored photo's id and the width of one of its sizes.
const sizeSeparator = "_"

// file describes m's file at one size. When a person sends a file again, only
// its unique id is the same, as in Telegram.
func (m Message) file(width, height int) wireFile {
	if m.fileID != "" {
		id := m.fileID + sizeSeparator + strconv.Itoa(width)
		return wireFile{ID: id, UniqueID: "unique-" + id, Width: width, Height: height}
	}
	h := fnv.New64a()
	fmt.Fprint(h, m.Kind, width, m.Text)
	unique := strconv.FormatUint(h.Sum64(), 36)
	return wireFile{ID: unique + "-" + strconv.Itoa(m.ID), UniqueID: unique, Width: width, Height: height}
}

func (w *wireMessage) anonymize() {
	w.From, w.SenderChat = anonymousUser, w.Chat
}

var (
	leadingCommand = regexp.MustCompile(`^/\w{1,64}(@\w+)?`)
	address        = regexp.MustCompile(`https?://\S+`)
)

// entities marks a leading command and the addresses in a text. A link with no
// address in it is marked whole.
func entities(text string, kind Kind) []wireEntity {
	var found []wireEntity
	if strings.Contains(text, "/") {
		if command := leadingCommand.FindString(text); command != "" {
			found = append(found, wireEntity{"bot_command", 0, len(command)})
		}
		for _, at := range address.FindAllStringIndex(text, -1) {
			found = append(found, wireEntity{"url", length(text[:at[0]]), length(text[at[0]:at[1]])})
		}
	}
	if kind == Link && found == nil {
		found = append(found, wireEntity{"url", 0, length(text)})
	}
	return found
}

// length measures text as Telegram does, in UTF-16 units.
func length(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// encode marshals one of this package's own types, which cannot fail.
func encode(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
