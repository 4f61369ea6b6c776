package botapi

type wireMember struct {
	Status   Status   `json:"status"`
	User     wireUser `json:"user"`
	IsMember bool     `json:"is_member,omitempty"`
	// CanSend is false for a muted member, and absent for any other.
	CanSend *bool `json:"can_send_messages,omitempty"`
	// CanPin is set for the bot as an admin.
	CanPin *bool `json:"can_pin_messages,omitempty"`
}

type wireStatusChange struct {
	Chat wireChat   `json:"chat"`
	From wireUser   `json:"from"`
	Date int64      `json:"date"`
	Old  wireMember `json:"old_chat_member"`
	New  wireMember `json:"new_chat_member"`
}

func (c *Chat) statusChange(by Person, was, now wireMember) wireStatusChange {
	return wireStatusChange{Chat: c.wire(), From: by.wire(), Date: c.now().Unix(), Old: was, New: now}
}

func (c *Chat) botMember(status Status) wireMember {
	m := wireMember{Status: status, User: botUser}
	if status == Muted {
		m.IsMember, m.CanSend = true, new(false)
	}
	if status == Admin {
		m.CanPin = new(!c.mayNotPin)
	}
	return m
}

// member describes p, who like every known person is a member until they leave.
func (c *Chat) member(p Person) wireMember {
	if status, gone := c.absent[p.ID]; gone {
		return wireMember{Status: status, User: p.wire()}
	}
	m := wireMember{Status: Member, User: p.wire()}
	if c.hasAdmin(p.ID) {
		m.Status = Admin
		if c.admins[0].ID == p.ID {
			m.Status = "creator"
		}
	}
	return m
}

type wirePermissions struct {
	Messages  bool `json:"can_send_messages"`
	Photos    bool `json:"can_send_photos"`
	Documents bool `json:"can_send_documents"`
}

func (s *Server) getChat(r *request) (any, error) {
	c, err := s.reach(r)
	if err != nil {
		return nil, err
	}
	info := struct {
		wireChat
		Pinned      *wireMessage    `json:"pinned_message,omitempty"`
		Permissions wirePermissions `json:"permissions,omitzero"`
	}{wireChat: c.wire()}
	if m, found := c.publicMessage(c.newestPinned()); found {
		info.Pinned = new(c.wireMessage(m))
	}
	if c.kind != private {
		info.Permissions = wirePermissions{true, !c.forbidden[Photo], !c.forbidden[Document]}
	}
	return info, nil
}

// PassBy makes p someone who looks into a public group without joining it. They can
// still press its buttons, and the bot learns that they are no member only by asking.
func (c *Chat) PassBy(p Person) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.absent[p.ID] = Left
}

// WithholdMembers has getChatMember fail for everyone but the bot, unless the bot is
// an admin: only then does Telegram promise an answer.
func (c *Chat) WithholdMembers(on bool) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.membersWithheld = on
}

func (s *Server) getChatMember(r *request) (any, error) {
	c, err := s.reach(r)
	if err != nil {
		return nil, err
	}
	id := r.number("user_id")
	if id == BotID {
		return c.botMember(c.bot), nil
	}
	if c.membersWithheld && c.bot != Admin {
		return nil, badRequest("CHAT_ADMIN_REQUIRED")
	}
	p, known := s.people[id]
	if !known {
		return nil, badRequest("user not found")
	}
	return c.member(p), nil
}

func (s *Server) getChatAdministrators(r *request) (any, error) {
	c, err := s.reach(r)
	if err != nil {
		return nil, err
	}
	if c.kind == private {
		return nil, badRequest("there are no administrators in the private chat")
	}
	admins := []wireMember{}
	if c.bot == Admin {
		admins = append(admins, c.botMember(Admin))
	}
	for _, p := range c.admins {
		admins = append(admins, c.member(p))
	}
	return admins, nil
}

// reach returns the chat that a request names, if the bot is in it.
func (s *Server) reach(r *request) (*Chat, error) {
	if r.params["chat_id"] == "" {
		return nil, violation("chat_id is empty")
	}
	id := r.number("chat_id")
	c := s.chats[id]
	_, isPerson := s.people[id]
	switch {
	case c == nil && !isPerson:
		return nil, badRequest("chat not found")
	case c == nil || c.kind == private && c.bot == Left:
		return nil, forbidden("bot can't initiate conversation with a user")
	case c.successor != nil:
		moved := badRequest("group chat was upgraded to a supergroup chat")
		moved.Parameters.MigrateTo = c.successor.id
		return nil, moved
	case c.kind == private && c.bot == Kicked:
		return nil, forbidden("bot was blocked by the user")
	case c.bot == Kicked:
		return nil, forbidden("bot was kicked from the " + c.wire().Type + " chat")
	case c.bot == Left:
		return nil, forbidden("bot is not a member of the " + c.wire().Type + " chat")
	}
	return c, nil
}
