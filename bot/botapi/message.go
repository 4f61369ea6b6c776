package botapi

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"
)

// Kind is the sort of a message.
type Kind string

// The five kinds.
const (
	Text    Kind = "text"
	Link    Kind = "link"
	Sticker Kind = "sticker"
	Photo   Kind = "photo"
	Audio   Kind = "audio"
)

// The kinds that are no attack.
const (
	Document Kind = "document"
	// PinNotice is the service message that a pin leaves. Its ReplyTo is the
	// pinned message.
	PinNotice Kind = "pin"
)

// Message is a copy of something in a chat, as it stood when it was read. A
// message of the bot's is called a post. Its slices must not be changed.
type Message struct {
	// ID is unique in the chat. For an ephemeral message it is the
	// ephemeral_message_id.
	ID   int
	From Person
	Kind Kind
	// Text is the text or caption without markup, or the [Draft.Content].
	Text string
	Date time.Time
	// Topic is zero for General, and outside forums.
	Topic int
	// ChannelPost is the id of the channel's post among whose comments the
	// message is shown, or zero. Only a reply to that post or to one of its
	// comments is shown there.
	ChannelPost int
	// ReplyTo is the id of the message that this one answers, or zero.
	ReplyTo int
	// OnlyFor is the one person who sees an ephemeral message, or zero.
	OnlyFor int64
	// Revision is the server's revision when the message was last changed.
	Revision int64
	// Update is what the bot was sent for a person's message. It is zero if
	// the bot could not see the message.
	Update Update
	// File is the attachment of a [Document].
	File File
	// fileID names a document, or a photo of the bot's, in the server's files.
	fileID string

	// The rest is set for posts only.

	// HTML is the text as the bot sent it, and Tree is its parsed form.
	HTML     string
	Tree     []Node
	Keyboard [][]Button
	// Image is the uploaded file of a photo.
	Image []byte
	// Silent says that nobody was notified.
	Silent bool
	Edits  int
}

// Posts returns the bot's latest messages that still stand, oldest first: see [Options.Posts].
func (c *Chat) Posts() []Message {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return slices.Clone(c.posts)
}

// Transcript returns what viewer sees in the chat, oldest first: the posts, the
// notices of pins, and as many of people's messages as [Options.Transcript] keeps.
func (c *Chat) Transcript(viewer Person) []Message {
	c.server.mu.Lock()
	all := slices.Concat(c.posts, c.said, c.notices)
	c.server.mu.Unlock()
	all = slices.DeleteFunc(all, func(m Message) bool { return m.OnlyFor != 0 && m.OnlyFor != viewer.ID })
	slices.SortFunc(all, func(a, b Message) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// AwaitPost returns the newest post that matches, and waits for a send or an
// edit if none does. To leave out what is already there, compare
// [Message.Revision] or [Message.ID].
func (c *Chat) AwaitPost(ctx context.Context, match func(Message) bool) (Message, error) {
	var found Message
	err := c.server.Await(ctx, func() bool {
		for _, m := range slices.Backward(c.Posts()) {
			if match(m) {
				found = m
				return true
			}
		}
		return false
	})
	if err != nil {
		return Message{}, fmt.Errorf("no matching post in chat %d, whose last is %q: %w", c.id, c.lastPostText(), err)
	}
	return found, nil
}

func (c *Chat) lastPostText() string {
	posts := c.Posts()
	if len(posts) == 0 {
		return ""
	}
	return posts[len(posts)-1].Text
}

// Ask writes a command and waits for the first new post that p can see. That
// may be an unprompted one: where it matters, use [Chat.AwaitPost].
func (c *Chat) Ask(ctx context.Context, p Person, command string) (Message, error) {
	asked := c.Write(p, command)
	answers := func(m Message) bool { return m.ID > asked.ID && (m.OnlyFor == 0 || m.OnlyFor == p.ID) }
	newest, err := c.AwaitPost(ctx, answers)
	if err != nil {
		return Message{}, fmt.Errorf("ask %s: %w", command, err)
	}
	for _, m := range c.Posts() {
		if answers(m) {
			return m, nil
		}
	}
	return newest, nil
}
