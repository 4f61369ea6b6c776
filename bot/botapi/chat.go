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
	privacy   bool // the bot's privacy mode when it joined
	admins    []Person
	clock     time.Time
	gap       time.Duration
	lastID    int   // of messages
	deleted   []int // the latest ids that can no longer be replied to
	successor *Chat // the supergroup that this group became
	readOnly  bool
	forbidden map[Kind]bool // to members who are no admins

	pins           []Pin     // oldest first
	pinnedByAdmins []Message // kept for getChat, whatever [Options.Transcript] is
	mayNotPin      bool

	topics   map[int]bool
	closed   map[int]bool // topics, with zero for General
	threaded []threadedMessage

	absent          map[int64]Status // people who have left, were kicked or never joined
	membersHidden   bool
	membersWithheld bool

	posts, said []Message
	notices     []Message // the service messages about the bot's pins
	ephemerals  []ephemeralMessage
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
		server: s, id: id, kind: kind, title: title, bot: bot, privacy: s.options.Privacy,
		clock: time.Now().Truncate(time.Second), gap: defaultGap,
		topics: map[int]bool{}, closed: map[int]bool{}, absent: map[int64]Status{}, forbidden: map[Kind]bool{},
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
	return c.now()
}

func (c *Chat) now() time.Time {
	if clock := c.server.options.Clock; clock != nil {
		return clock().Truncate(time.Second)
	}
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
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return c.setBot(by, status)
}

// HasBot reports whether the bot is in the chat.
func (c *Chat) HasBot() bool {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return c.hasBot()
}

func (c *Chat) hasBot() bool { return c.bot != Left && c.bot != Kicked }

func (c *Chat) setBot(by Person, status Status) Update {
	s := c.server
	if !c.hasBot() {
		c.privacy = s.options.Privacy
	}
	change := c.statusChange(by, c.botMember(c.bot), c.botMember(status))
	c.bot = status
	s.revise()
	return s.enqueue("my_chat_member", encode(change))
}

// SetReadOnly makes every send fail with "have no write access to the chat",
// which is one more way of being muted. The bot is not told.
func (c *Chat) SetReadOnly(on bool) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.readOnly = on
}

// Forbid sets whether the group refuses messages of a kind, which is [Photo] or
// [Document]. As in Telegram, that does not bind an admin. The bot is not told.
func (c *Chat) Forbid(kind Kind, on bool) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.forbidden[kind] = on
}

// Delete removes a message, as an admin would. The bot is not told.
func (c *Chat) Delete(m Message) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.delete(m.ID)
}

func (c *Chat) delete(id int) {
	c.deleted = appendBounded(c.deleted, id, keptPosts)
	c.unpin(id)
	c.remove(func(m Message) bool { return m.ID == id })
}

func (c *Chat) remove(gone func(Message) bool) {
	c.posts = slices.DeleteFunc(c.posts, gone)
	c.said = slices.DeleteFunc(c.said, gone)
	c.notices = slices.DeleteFunc(c.notices, gone)
	c.pinnedByAdmins = slices.DeleteFunc(c.pinnedByAdmins, gone)
	c.server.revise()
}

func (c *Chat) nextID() int {
	c.lastID++
	return c.lastID
}
