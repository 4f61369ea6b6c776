package botapi

import "slices"

// Pin is a pinned message.
type Pin struct {
	Message int
	// Silent says that nobody was notified.
	Silent bool
}

// Pins returns the chat's pinned messages, in the order in which they were pinned.
func (c *Chat) Pins() []Pin {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return slices.Clone(c.pins)
}

// Pinned returns the id of the message that clients show above the chat, or
// zero. That is the newest by its own date, whenever it was pinned.
func (c *Chat) Pinned() int {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return c.newestPinned()
}

func (c *Chat) newestPinned() (id int) {
	for _, pin := range c.pins {
		id = max(id, pin.Message)
	}
	return id
}

// AllowPinning has a person give the bot the right to pin, or take it away. The
// right counts only while the bot is an admin, and a new admin has it. An admin
// bot gets a my_chat_member update.
func (c *Chat) AllowPinning(by Person, on bool) Update {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	was := c.botMember(c.bot)
	c.mayNotPin = !on
	if c.bot != Admin {
		return Update{}
	}
	return c.server.enqueue("my_chat_member", encode(c.statusChange(by, was, c.botMember(Admin))))
}

// Pin has an admin pin a message. The bot gets the service message as an update.
func (c *Chat) Pin(by Person, m Message) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.pinnedByAdmins = appendBounded(c.pinnedByAdmins, m, keptPosts)
	c.pin(by, m, false)
}

// UnpinAll takes every pin off, as an admin would. The bot is not told.
func (c *Chat) UnpinAll() {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.pins = nil
	c.server.revise()
}

// Unpin takes a pin off, as an admin would. The bot is not told.
func (c *Chat) Unpin(m Message) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.unpin(m.ID)
}

func (c *Chat) unpin(id int) {
	c.pins = slices.DeleteFunc(c.pins, func(pin Pin) bool { return pin.Message == id })
	c.server.revise()
}

// reachToPin is [Server.reach] for a call that changes the pins.
func (s *Server) reachToPin(r *request) (*Chat, error) {
	c, err := s.reach(r)
	if err == nil && c.kind != private && (c.bot != Admin || c.mayNotPin) {
		return nil, badRequest("not enough rights to manage pinned messages in the chat")
	}
	return c, err
}

// publicMessage finds a message that everyone sees, among those that the chat keeps.
func (c *Chat) publicMessage(id int) (Message, bool) {
	for _, m := range slices.Concat(c.posts, c.said, c.pinnedByAdmins) {
		if m.ID == id && m.OnlyFor == 0 {
			return m, true
		}
	}
	return Message{}, false
}

func (s *Server) pinChatMessage(r *request) (any, error) {
	c, err := s.reachToPin(r)
	if err != nil {
		return nil, err
	}
	m, found := c.publicMessage(int(r.number("message_id")))
	if !found {
		return nil, badRequest("message to pin not found")
	}
	c.pin(botPerson, m, r.flag("disable_notification") || c.kind == private)
	return true, nil
}

// pin leaves a service message in the chat, even for a silent pin. The bot gets
// that message as an update, and may delete it.
func (c *Chat) pin(by Person, m Message, silent bool) {
	if slices.ContainsFunc(c.pins, func(pin Pin) bool { return pin.Message == m.ID }) {
		return
	}
	c.pins = appendBounded(c.pins, Pin{m.ID, silent}, keptPosts)
	notice := Message{
		ID: c.nextID(), From: by, Kind: PinNotice, Date: c.now(),
		Topic: m.Topic, ReplyTo: m.ID, Silent: silent, Revision: c.server.revise(),
	}
	c.notices = appendBounded(c.notices, notice, keptPosts)
	service := c.wireMessage(notice)
	service.Pinned = new(c.wireMessage(m))
	if c.hasBot() {
		c.server.enqueue("message", encode(service))
	}
}

// unpinChatMessage unpins the newest pinned message if the request names none.
func (s *Server) unpinChatMessage(r *request) (any, error) {
	c, err := s.reachToPin(r)
	if err != nil {
		return nil, err
	}
	id := int(r.number("message_id"))
	if id == 0 {
		id = c.newestPinned()
	}
	if _, found := c.publicMessage(id); !found {
		return nil, badRequest("message to unpin not found")
	}
	c.unpin(id)
	return true, nil
}
