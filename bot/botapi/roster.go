package botapi

// Join has p enter the group. Like [Chat.Leave] and [Chat.Kick], it moves the
// chat's clock on by its gap and tells the bot in up to two ways: by a service
// message, unless [Chat.HideMembers] is on, and by a chat_member update, if the
// bot is an admin and has asked for those.
func (c *Chat) Join(p Person) { c.changeMember(p, p, Member) }

// Leave has p leave the group.
func (c *Chat) Leave(p Person) { c.changeMember(p, p, Left) }

// Kick has an admin remove p from the group.
func (c *Chat) Kick(admin, p Person) { c.changeMember(admin, p, Kicked) }

// HideMembers stops the service messages about who joins and leaves, as in a
// large group or one whose list of members is hidden.
func (c *Chat) HideMembers(on bool) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.membersHidden = on
}

func (c *Chat) changeMember(by, p Person, status Status) {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	was := c.member(p)
	service := c.wireMessage(c.newMessage(by))
	if status == Member {
		was.Status, service.Joined = Left, []wireUser{p.wire()}
	} else {
		c.absent[p.ID], service.Left = status, p.wire()
	}
	if c.bot == Admin {
		s.enqueue("chat_member", encode(c.statusChange(by, was, c.member(p))))
	}
	if !c.membersHidden && c.hasBot() {
		s.enqueue("message", encode(service))
	}
}
