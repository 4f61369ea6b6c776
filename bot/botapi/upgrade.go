package botapi

// Upgrade turns a basic group into a supergroup, which it returns. From now on
// a send to the old id fails and names the new one. The three other signals are
// the caller's to give, in any order: [Chat.AnnounceTo], [Chat.AnnounceFrom] and
// [Chat.AnnounceBot].
func (c *Chat) Upgrade() *Chat {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	c.successor = c.server.newGroup(Group{Title: c.title, Bot: c.bot, Admins: c.admins})
	c.successor.clock, c.successor.gap, c.successor.privacy = c.clock, c.gap, c.privacy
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

// AnnounceBot sends, in c, the new supergroup, the my_chat_member update that
// says that the bot has just joined it. By is whoever caused the upgrade.
func (c *Chat) AnnounceBot(by Person) Update {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return c.server.enqueue("my_chat_member", encode(c.statusChange(by, c.botMember(Left), c.botMember(c.bot))))
}

// announce sends a service message in the group's own name.
func (c *Chat) announce(w wireMessage) Update {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	w.ID, w.Chat, w.Date = c.nextID(), c.wire(), c.now().Unix()
	w.anonymize()
	return c.server.enqueue("message", encode(w))
}
