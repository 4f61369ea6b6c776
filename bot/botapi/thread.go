package botapi

import (
	"cmp"
	"slices"
)

// General is the topic of a forum's messages that name none.
const General = 0

// threadedMessage remembers which topic or which comments a message belongs
// to, because a reply to it goes there too.
type threadedMessage struct {
	id, topic, channelPost int
}

// NewTopic opens a topic in a forum and returns its id.
func (c *Chat) NewTopic() int {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	id := c.nextID()
	if id == 1 { // That is General.
		id = c.nextID()
	}
	c.topics[id] = true
	return id
}

// DeleteTopic removes a topic with all its messages. The bot is not told.
func (c *Chat) DeleteTopic(topic int) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	delete(c.topics, topic)
	c.remove(func(m Message) bool { return m.Topic == topic })
	c.pins = slices.DeleteFunc(c.pins, func(pin Pin) bool {
		_, stands := c.publicMessage(pin.Message)
		return !stands
	})
}

// CloseTopic makes sends to a topic, which may be [General], fail with
// TOPIC_CLOSED. The bot is not told.
func (c *Chat) CloseTopic(topic int) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.closed[topic] = true
}

// ReopenTopic undoes [Chat.CloseTopic].
func (c *Chat) ReopenTopic(topic int) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	delete(c.closed, topic)
}

// ChannelPost has the group's linked channel publish a text, which Telegram
// forwards to the group. People comment on it by replying to the result, or to
// another comment: see [Message.ChannelPost].
func (c *Chat) ChannelPost(text string) Message {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	m := c.newMessage(channelRelay)
	m.Kind, m.Text, m.ChannelPost = Text, text, m.ID
	c.deliver(&m, Draft{})
	return m
}

// rememberThread must be called in the order of the messages' ids.
func (c *Chat) rememberThread(m Message) {
	if m.Topic != General || m.ChannelPost != 0 {
		c.threaded = appendBounded(c.threaded, threadedMessage{m.ID, m.Topic, m.ChannelPost}, keptThreaded)
	}
}

// joinThread puts m among the same comments as the message that it answers, and
// in the same topic unless m names one.
func (c *Chat) joinThread(m *Message) {
	i, found := slices.BinarySearchFunc(c.threaded, m.ReplyTo, func(t threadedMessage, id int) int { return cmp.Compare(t.id, id) })
	if found {
		m.Topic, m.ChannelPost = cmp.Or(m.Topic, c.threaded[i].topic), c.threaded[i].channelPost
	}
}
