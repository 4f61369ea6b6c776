package botapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Draft is something for a person to say. The zero value is a fresh text.
type Draft struct {
	// Kind is Text if empty. As in Telegram, a text is a command if it starts
	// with one, and a link if it holds an http or https address.
	Kind Kind
	// Content is the text, or names the file: the same content is the same
	// file. If it is empty, something that nobody has said yet is made up.
	Content string
	// File makes the message a [Document], whose caption is the Content.
	File File
	// Album is the same for all parts of one album.
	Album     string
	Forwarded bool
	Topic     int
	// ReplyTo is the message to answer, or the zero Message.
	ReplyTo Message
	// Anonymous writes in the group's own name, as an admin can.
	Anonymous bool
	// Ephemeral hides the message from the rest of a group. A reply to an
	// ephemeral message is hidden even without it.
	Ephemeral bool
}

// Write says a text or a command.
func (c *Chat) Write(p Person, text string) Message {
	return c.Say(p, Draft{Content: text})
}

// Say moves the chat's clock on by its gap and has p send a message.
func (c *Chat) Say(p Person, d Draft) Message {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()

	m := c.newMessage(p)
	m.Kind, m.Text, m.Topic, m.ReplyTo = cmp.Or(d.Kind, Text), d.Content, d.Topic, d.ReplyTo.ID
	if d.File.Name != "" {
		m.Kind, m.File, m.fileID = Document, d.File, s.files.add(Document, d.File, s.nextSerial())
	} else if m.Text == "" {
		m.Text = freshContent(m.Kind, s.nextSerial())
	}
	if (d.Ephemeral || d.ReplyTo.OnlyFor != 0) && c.kind != private {
		m.OnlyFor = p.ID
		c.rememberEphemeral(m)
	}
	c.joinThread(&m)
	c.deliver(&m, d)
	return m
}

// deliver puts a message in the chat, and sends it to the bot if the bot sees it.
func (c *Chat) deliver(m *Message, d Draft) {
	s := c.server
	c.rememberThread(*m)
	if c.botSees(*m, d) {
		m.Update = s.enqueue("message", encode(c.wireDraft(*m, d)))
	}
	if s.options.Transcript > 0 {
		c.said = appendBounded(c.said, *m, s.options.Transcript)
	}
}

// SayJSON has p send a message of any shape. Fields is a JSON object, laid over
// message_id, from, chat and date. Privacy mode does not hide it.
func (c *Chat) SayJSON(p Person, fields string) (Update, error) {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	m := c.newMessage(p)
	message := map[string]json.RawMessage{
		"message_id": encode(m.ID), "from": encode(p.wire()), "chat": encode(c.wire()), "date": encode(m.Date.Unix()),
	}
	if err := json.Unmarshal([]byte(fields), &message); err != nil {
		return Update{}, fmt.Errorf("a message's fields must be a JSON object: %w", err)
	}
	return s.enqueue("message", encode(message)), nil
}

func (c *Chat) newMessage(p Person) Message {
	if c.kind == private && c.bot == Left {
		c.bot = Member
	}
	delete(c.absent, p.ID) // Whoever writes has come back, whether or not the bot was told.
	c.clock = c.clock.Add(c.gap)
	return Message{ID: c.nextID(), From: p, Date: c.now(), Revision: c.server.revise()}
}

func freshContent(kind Kind, serial int64) string {
	n := strconv.FormatInt(serial, 10)
	if kind == Link {
		return "https://example.org/" + n
	}
	return string(kind) + " " + n
}

func (c *Chat) botSees(m Message, d Draft) bool {
	switch {
	case !c.hasBot():
		return false
	case c.botReadsAll():
		return true
	case d.ReplyTo.From.ID == BotID || m.OnlyFor != 0:
		return true
	}
	command := leadingCommand.FindString(m.Text)
	_, addressee, addressed := strings.Cut(command, "@")
	return m.Kind == Text && command != "" && (!addressed || c.server.isBotName(addressee))
}

func (c *Chat) botReadsAll() bool { return c.kind == private || c.bot == Admin || !c.privacy }

// wireDraft adds to a person's message what only its update shows.
func (c *Chat) wireDraft(m Message, d Draft) wireMessage {
	w := c.wireMessage(m)
	w.Album = d.Album
	if d.Forwarded {
		w.ForwardOrigin = &wireOrigin{Type: "hidden_user", Name: "Somebody", Date: w.Date - 3600}
	}
	if d.Anonymous {
		w.anonymize()
	}
	switch {
	case d.ReplyTo.ID != 0:
		answered := c.wireMessage(d.ReplyTo)
		w.ReplyTo = &answered
		if c.kind == Supergroup {
			w.Thread = cmp.Or(m.ChannelPost, answered.ID) // a thread of replies, which is no topic
		}
	case m.Topic != 0:
		// Telegram quotes the message that opened the topic, as if in reply.
		w.ReplyTo = &wireMessage{
			ID: m.Topic, From: topicOpener.wire(), Chat: w.Chat, Date: w.Date,
			Thread: m.Topic, InTopic: true, TopicCreated: &wireTopic{Name: "Topic", Color: 0x6FB9F0},
		}
	}
	if m.OnlyFor != 0 {
		w.Thread, w.InTopic = 0, false // Only reply_to_message shows an ephemeral message's topic.
	}
	return w
}

var topicOpener = Person{ID: firstPersonID - 1, Name: "Topic opener"}
