package playground

import (
	"context"
	"errors"
	"slices"

	"slovoboy/bot/botapi"
)

// group is one of the two groups. Its key is how the page names it.
type group struct {
	*botapi.Chat
	key string
	// hours are those, in UTC, at which it talks during a jump.
	hours []int
	// stickers is how many of ten messages are stickers in place of small talk.
	stickers int
}

// foundGroups makes two groups of different habits. The first talks all day, and has just got
// the bot. The second talks at night, largely in stickers, and waits for someone to add it.
func (s *scene) foundGroups() {
	found := func(title string) *botapi.Chat {
		return s.telegram.NewGroup(botapi.Group{Title: title, Bot: botapi.Left, Admins: []botapi.Person{s.operator(), s.people[0]}})
	}
	s.groups = []*group{
		{Chat: found("Избушка"), key: "group", hours: []int{7, 10, 14, 17}},
		{Chat: found("Терем"), key: "second", hours: []int{20, 22}, stickers: 5},
	}
	s.groups[0].SetBot(s.operator(), botapi.Admin)
}

// groupNamed returns the group with that key, or nil.
func (s *scene) groupNamed(key string) *group {
	if i := slices.IndexFunc(s.groups, func(g *group) bool { return g.key == key }); i >= 0 {
		return s.groups[i]
	}
	return nil
}

type groupView struct {
	Key    string `json:"key"`
	HasBot bool   `json:"hasBot"`
	// Admin says that the visitor is one there.
	Admin bool `json:"admin"`
	// LastPost is the id of the bot's last post there.
	LastPost int `json:"lastPost"`
}

// plainLink adds the bot to a group as its profile in Telegram does.
const plainLink = "https://t.me/" + botapi.BotUsername + "?startgroup"

type addRequest struct {
	// Link is the one that was opened, or empty for [plainLink].
	Link string `json:"link"`
}

// addBot plays the visitor's choice of their present group, after a link that asks for one.
func (s *scene) addBot(ctx context.Context, at seat, in addRequest) (struct{}, error) {
	if at.group == nil {
		return struct{}{}, errors.New("the bot can be added only to a group")
	}
	if s.telegram.Pending() >= maxBacklog {
		return struct{}{}, errBacklog
	}
	if in.Link == "" {
		in.Link = plainLink
	}
	isNew := !at.group.HasBot()
	if _, err := at.group.AddByLink(at.person, in.Link); err != nil || !isNew {
		return struct{}{}, err
	}
	if err := s.awaitGreeting(ctx, at.chat); err != nil {
		return struct{}{}, err
	}
	s.chooseLanguage(at.chat, s.operator(), at.language)
	return struct{}{}, nil
}
