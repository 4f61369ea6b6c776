package botapi

import (
	"cmp"
	"slices"
	"time"
)

// ChatType is the sort of a chat.
type ChatType int

// The sorts of chats. A forum is a supergroup with topics.
const (
	Supergroup ChatType = iota
	BasicGroup
	Forum
	private
)

// Status is the bot's standing in a chat.
type Status string

// The bot's standings. In a private chat Kicked means blocked.
const (
	Member Status = "member"
	Admin  Status = "administrator"
	Muted  Status = "restricted"
	Left   Status = "left"
	Kicked Status = "kicked"
)

// Group describes a group to make. The zero value is a supergroup where the
// bot is a plain member.
type Group struct {
	Title string
	Type  ChatType
	Bot   Status
	// Admins are the people who run it; the first is its owner.
	Admins []Person
}

// Chat is a group, or one person's talk with the bot.
//
// Each chat has a clock of its own. It starts at the real time and then moves
// only when told to: by the gap before each of people's messages, and by
// [Chat.Skip].
type Chat struct {
	server *Server
	id     int64
	kind   ChatType
	title  string

	bot       Status
	admins    []Person
	clock     time.Time
	gap       time.Duration
	lastID    int   // of messages
	deleted   []int // the latest ids that can no longer be replied to
	topics    map[int]bool
	successor *Chat // the supergroup that this group became

	posts, said       []Message
	ephemeralCommands []ephemeralCommand
}

const (
	defaultGap    = 15 * time.Second
	basicGroupIDs = -4_000_000_000
	supergroupIDs = -1_009_000_000_000
	defaultTitle  = "Tavern"
)

// NewGroup makes a group and tells the bot nothing. For the bot to see itself
// added, start it as [Left] and call [Chat.SetBot].
func (s *Server) NewGroup(g Group) *Chat {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.newGroup(g)
}

func (s *Server) newGroup(g Group) *Chat {
	id := int64(supergroupIDs)
	if g.Type == BasicGroup {
		id = basicGroupIDs
	}
	c := s.newChat(id-s.nextSerial(), g.Type, cmp.Or(g.Title, defaultTitle), cmp.Or(g.Bot, Member))
	c.admins = slices.Clone(g.Admins)
	return c
}

// Private returns p's talk with the bot, which may not write there before p has.
func (s *Server) Private(p Person) *Chat {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.chats[p.ID]; c != nil {
		return c
	}
	return s.newChat(p.ID, private, p.Name, Left)
}

func (s *Server) newChat(id int64, kind ChatType, title string, bot Status) *Chat {
	c := &Chat{
		server: s, id: id, kind: kind, title: title, bot: bot,
		clock: time.Now().Truncate(time.Second), gap: defaultGap,
	}
	s.chats[id] = c
	return c
}

// ID returns the chat's id, which for a private chat is its person's.
func (c *Chat) ID() int64 { return c.id }

// Clock returns the chat's time.
func (c *Chat) Clock() time.Time {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return c.clock
}

// Skip moves the chat's clock by d: ahead of real time, or back for a backlog.
func (c *Chat) Skip(d time.Duration) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.clock = c.clock.Add(d)
	c.server.revise()
}

// SetGap sets the time that passes before each message: 15 s until changed.
func (c *Chat) SetGap(gap time.Duration) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.gap = gap
}

// SetAdmins replaces the group's admins. The bot is not told.
func (c *Chat) SetAdmins(admins ...Person) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.admins = slices.Clone(admins)
}

func (c *Chat) hasAdmin(id int64) bool {
	return slices.ContainsFunc(c.admins, func(p Person) bool { return p.ID == id })
}

// SetBot has a person add, promote, mute, kick or block the bot, which gets a
// my_chat_member update.
func (c *Chat) SetBot(by Person, status Status) Update {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	change := wireStatusChange{
		Chat: c.wire(), From: by.wire(), Date: c.clock.Unix(),
		Old: botMember(c.bot), New: botMember(status),
	}
	c.bot = status
	s.revise()
	return s.enqueue("my_chat_member", encode(change))
}

// NewTopic opens a topic in a forum and returns its id.
func (c *Chat) NewTopic() int {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	if c.topics == nil {
		c.topics = map[int]bool{}
	}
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
}

// Delete removes a message, as an admin would. The bot is not told.
func (c *Chat) Delete(m Message) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.delete(m.ID)
}

func (c *Chat) delete(id int) {
	c.deleted = appendBounded(c.deleted, id, keptPosts)
	c.remove(func(m Message) bool { return m.ID == id })
}

func (c *Chat) remove(gone func(Message) bool) {
	c.posts = slices.DeleteFunc(c.posts, gone)
	c.said = slices.DeleteFunc(c.said, gone)
	c.server.revise()
}

func (c *Chat) nextID() int {
	c.lastID++
	return c.lastID
}

// Upgrade turns a basic group into a supergroup, which it returns. From now on
// a send to the old id fails and names the new one. The two other signals are
// the caller's to give, in any order: [Chat.AnnounceTo] and [Chat.AnnounceFrom].
func (c *Chat) Upgrade() *Chat {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.successor = c.server.newGroup(Group{Title: c.title, Bot: c.bot, Admins: c.admins})
	c.successor.clock, c.successor.gap = c.clock, c.gap
	return c.successor
}

// AnnounceTo sends migrate_to_chat_id in c, the old group.
func (c *Chat) AnnounceTo(supergroup *Chat) Update {
	return c.announce(wireMessage{MigrateTo: supergroup.id})
}

// AnnounceFrom sends migrate_from_chat_id in c, the new supergroup.
func (c *Chat) AnnounceFrom(old *Chat) Update {
	return c.announce(wireMessage{MigrateFrom: old.id})
}

// announce sends a service message in the group's own name.
func (c *Chat) announce(w wireMessage) Update {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	w.ID, w.Chat, w.Date = c.nextID(), c.wire(), c.clock.Unix()
	w.anonymize()
	return c.server.enqueue("message", encode(w))
}
