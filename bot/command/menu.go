package command

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game/lang"
)

// readers is a set of menus, with a bit for each chat.Audience.
type readers uint

const (
	operators    readers = 1 << chat.OneChat
	groupMembers readers = 1<<chat.Groups | 1<<chat.GroupAdmins
	// admins includes private chats, where everyone is their own admin.
	admins  readers = 1<<chat.GroupAdmins | 1<<chat.PrivateChats | operators
	players         = groupMembers | admins
)

// Menus returns the command menu of each audience in each language.
func Menus(operators []chat.UserID) []chat.Menu {
	var menus []chat.Menu
	codes := []string{""} // Telegram shows this one to speakers of any other language.
	for _, l := range lang.All() {
		codes = append(codes, l.Code())
	}
	for _, language := range codes {
		for _, to := range []chat.Audience{chat.Groups, chat.GroupAdmins, chat.PrivateChats} {
			menus = append(menus, menu(to, 0, language))
		}
		for _, operator := range operators {
			menus = append(menus, menu(chat.OneChat, chat.ID(operator), language))
		}
	}
	return menus
}

func menu(to chat.Audience, id chat.ID, language string) chat.Menu {
	m := chat.Menu{Audience: to, Chat: id, Language: language}
	inGroup := to == chat.Groups || to == chat.GroupAdmins
	for _, e := range table {
		if e.audience&(1<<to) != 0 {
			m.Entries = append(m.Entries, chat.MenuEntry{
				Command: e.name, Description: screen.In(language).Plain(e.menuText), Ephemeral: inGroup && e.hidden,
			})
		}
	}
	return m
}
