package command

import (
	"iter"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game/lang"
	"slovoboy/locales"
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

// TelegramLanguages yields each code that Telegram can show a menu or a description for, with
// the language to show. That is nil for one that was removed. Telegram knows only codes of two letters.
func TelegramLanguages(languages *lang.Set) iter.Seq2[string, *lang.Language] {
	codes := languages.Removed()
	for _, l := range languages.All() {
		codes = append(codes, l.Code())
	}
	for i := range codes {
		codes[i] = lang.Base(codes[i])
	}
	slices.Sort(codes)
	return func(yield func(string, *lang.Language) bool) {
		for _, code := range slices.Compact(slices.Clone(codes)) {
			l := languages.For(code)
			if lang.Base(l.Code()) != code {
				l = nil
			}
			if len(code) == 2 && !yield(code, l) {
				return
			}
		}
	}
}

// Menus returns the command menu of each audience in each language. Those of a
// language that was removed are in its fallback, as its chats are.
func Menus(languages *lang.Set, operators []chat.UserID) []chat.Menu {
	var menus []chat.Menu
	codes := []string{""} // Telegram shows this one to speakers of any other language.
	for code := range TelegramLanguages(languages) {
		codes = append(codes, code)
	}
	for _, code := range codes {
		words := locales.In(languages.For(code))
		for _, to := range []chat.Audience{chat.Groups, chat.GroupAdmins, chat.PrivateChats} {
			menus = append(menus, menu(to, 0, code, words))
		}
		for _, operator := range operators {
			menus = append(menus, menu(chat.OneChat, chat.ID(operator), code, words))
		}
	}
	return menus
}

func menu(to chat.Audience, id chat.ID, code string, words *locales.Printer) chat.Menu {
	m := chat.Menu{Audience: to, Chat: id, Language: code}
	inGroup := to == chat.Groups || to == chat.GroupAdmins
	for _, e := range table {
		if e.audience&(1<<to) != 0 {
			m.Entries = append(m.Entries, chat.MenuEntry{Command: e.name, Description: words.Plain(e.menuText), Ephemeral: inGroup && e.hidden})
		}
	}
	return m
}
