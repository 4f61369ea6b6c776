package telegram

import (
	"time"

	"slovoboy/bot/chat"
)

// maxJoined is the most people that one message may add to a group.
const maxJoined = 200

// rosterEvent reads a chat_member update, which only an admin bot gets. It goes
// by the new status alone: a promotion, too, shows that someone is in the group.
func (c *membershipChange) rosterEvent() chat.Update {
	status := c.New.status()
	change := rosterChange(c.Chat, status == chat.Gone, c.New.User)
	if change == nil || status == "" || !c.Chat.playable() || !plausible(c.Date) {
		return chat.Update{}
	}
	return chat.Update{Chat: c.Chat.ID, Date: time.Unix(c.Date, 0), Roster: change}
}

// rosterChange returns nil unless the chat is a group and a user is a person.
func rosterChange(in room, left bool, users ...user) *chat.RosterChange {
	change := &chat.RosterChange{Left: left}
	for _, u := range users[:min(len(users), maxJoined)] {
		if u.isPerson() {
			change.Users = append(change.Users, u.ID)
		}
	}
	if in.ID.Private() || len(change.Users) == 0 {
		return nil
	}
	return change
}
