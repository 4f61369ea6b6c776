package telegram

import (
	"slices"
	"time"

	"github.com/go-telegram/bot/models"

	"slovoboy/bot/chat"
)

const (
	// serviceUser relays a linked channel's posts, and does not call itself a bot.
	serviceUser chat.UserID = 777000
	// lastDate, in the year 2242, keeps a date within an int64 of nanoseconds.
	lastDate = 1 << 33

	maxAlbumBytes    = 64
	maxDataBytes     = 64
	maxLanguageBytes = 16
	// maxFileBytes bounds a file's id and its name.
	maxFileBytes = 512
)

// event says what the update means to the bot of those names. One that means
// nothing keeps only its id.
func (u *update) event(own usernames) chat.Update {
	var event chat.Update
	switch {
	case u.Message != nil:
		event = u.Message.event(own)
	case u.Press != nil:
		event = u.Press.event()
	case u.MyChatMember != nil:
		event = u.MyChatMember.event()
	case u.ChatMember != nil:
		event = u.ChatMember.rosterEvent()
	}
	event.ID = u.ID
	return event
}

func (m *message) event(own usernames) chat.Update {
	if !m.Chat.playable() || !plausible(m.Date) {
		return chat.Update{}
	}
	event := chat.Update{Chat: m.Chat.ID, Date: time.Unix(m.Date, 0)}
	// A move comes first, as the anonymous admin may be its sender.
	switch {
	case m.MigrateTo != 0:
		event.Move = move(m.Chat.ID, m.MigrateTo)
	case m.MigrateFrom != 0:
		event.Move = move(m.MigrateFrom, m.Chat.ID)
	case m.Left != nil:
		event.Roster = rosterChange(m.Chat, true, *m.Left)
	case len(m.Joined) > 0:
		event.Roster = rosterChange(m.Chat, false, m.Joined...)
	case slices.Contains(m.Entities, entity{Type: models.MessageEntityTypeBotCommand, Offset: 0}):
		event.Command = m.command(own)
	case m.Document != nil && m.Animation == nil: // An animation comes as a document too.
		event.Upload = m.upload()
	default:
		event.Message = m.attack(own)
	}
	if event == (chat.Update{Chat: event.Chat, Date: event.Date}) {
		return chat.Update{}
	}
	return event
}

func move(from, to chat.ID) *chat.Move {
	if from == to || from.Private() || to.Private() {
		return nil
	}
	return &chat.Move{From: from, To: to}
}

func (m *message) attack(own usernames) *chat.Message {
	kind, content := m.kind()
	// An ephemeral message is seen by the bot alone, so it is not part of the talk.
	if kind == "" || !m.byPerson() || m.EphemeralID != 0 {
		return nil
	}
	attack := &chat.Message{
		From:      m.From.person(m.Chat),
		Topic:     m.place().Topic,
		Kind:      kind,
		Content:   content,
		Album:     storable(m.Album, maxAlbumBytes),
		Forwarded: m.ForwardOrigin != nil,
	}
	if answered := m.answered(); answered != nil {
		attack.ReplyTo = answered.ID
	}
	attack.AnswersBot = m.ReplyTo != nil && m.ReplyTo.From.IsBot && own.include(m.ReplyTo.From.Username)
	return attack
}

func (m *message) upload() *chat.Upload {
	if !m.Chat.ID.Private() || !m.byPerson() {
		return nil
	}
	file := m.Document
	return &chat.Upload{From: m.From.person(m.Chat), FileID: storable(file.ID, maxFileBytes), Name: storable(file.Name, maxFileBytes), Size: file.Size}
}

// kind returns the message's kind and what a repeat of it would share, or
// nothing if it is of none of the five.
func (m *message) kind() (chat.Kind, string) {
	switch {
	case m.Sticker != nil:
		return chat.Sticker, m.Sticker.UniqueID
	case m.Animation != nil:
		return chat.Sticker, m.Animation.UniqueID
	case len(m.Photo) > 0:
		return chat.Photo, m.Photo[len(m.Photo)-1].UniqueID
	case m.LivePhoto != nil:
		return chat.Photo, m.LivePhoto.UniqueID
	case m.Video != nil:
		return chat.Photo, m.Video.UniqueID
	case m.VideoNote != nil:
		return chat.Photo, m.VideoNote.UniqueID
	case m.Audio != nil:
		return chat.Audio, m.Audio.UniqueID
	case m.Voice != nil:
		return chat.Audio, m.Voice.UniqueID
	case m.Rich != nil:
		return chat.Text, string(*m.Rich)
	case m.Text == "":
		return "", ""
	case slices.ContainsFunc(m.Entities, entity.isLink):
		return chat.Link, m.Text
	}
	return chat.Text, m.Text
}

func (e entity) isLink() bool {
	return e.Type == models.MessageEntityTypeURL || e.Type == models.MessageEntityTypeTextLink
}

// event is a press whenever there is a query to answer. It has a chat only if
// a person made it where the game is played.
func (q *callbackQuery) event() chat.Update {
	if q.ID == "" {
		return chat.Update{}
	}
	event := chat.Update{Press: &chat.Press{Query: q.ID}}
	if len(q.Data) <= maxDataBytes {
		event.Press.Data = q.Data
	}
	if !q.From.isPerson() {
		return event
	}
	event.Press.From = q.From.person(q.Message.Chat)
	if q.Message.Chat.playable() {
		event.Chat, event.Press.Place = q.Message.Chat.ID, q.Message.place()
	}
	return event
}

func (c *membershipChange) event() chat.Update {
	change := chat.StatusChange{Was: c.Old.status(), Now: c.New.status(), ByLanguage: c.From.language()}
	if !c.Chat.playable() || !plausible(c.Date) || change.Now == "" {
		return chat.Update{}
	}
	return chat.Update{Chat: c.Chat.ID, Date: time.Unix(c.Date, 0), Status: &change}
}

func (r room) playable() bool {
	return r.ID != 0 && r.Type != models.ChatTypeChannel && !r.ChannelInbox
}

func (a *author) byPerson() bool { return a.SenderChat == nil && a.From.isPerson() }

func (u *user) isPerson() bool { return u.ID > 0 && !u.IsBot && u.ID != serviceUser }

func (u *user) person(in room) chat.Person {
	person := chat.Person{ID: u.ID, Name: cleanName(u.FirstName + " " + u.LastName)}
	if in.ID.Private() {
		person.Language = u.language()
	}
	return person
}

func (u *user) language() string { return storable(u.Language, maxLanguageBytes) }

func plausible(date int64) bool { return date > 0 && date < lastDate }
