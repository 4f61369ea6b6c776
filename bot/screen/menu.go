package screen

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game/lang"
)

// personal are the commands whose screens concern one player alone.
var personal = []string{"hero", "shop", "inv", "skills", "why", "forgetme"}

// Menus returns the command menu of each audience in each language, for the
// commands of the first release.
//
// Deprecated: Use command.Menus, which lists every command.
func Menus(operators []chat.UserID) []chat.Menu {
	common := []string{"fight", "hero", "shop", "inv", "skills", "why"}
	group := slices.Concat(common, []string{"duel", "top", "help", "forgetme"})
	private := slices.Concat(common, []string{"settings", "help", "forgetme"})
	var menus []chat.Menu
	for _, language := range []string{"", lang.Russian.Code(), lang.English.Code()} {
		add := func(audience chat.Audience, id chat.ID, commands ...string) {
			menu := chat.Menu{Audience: audience, Chat: id, Language: language}
			inGroup := audience == chat.Groups || audience == chat.GroupAdmins
			for _, command := range commands {
				menu.Entries = append(menu.Entries, chat.MenuEntry{
					Command:     command,
					Description: In(language).Plain("menu." + command),
					Ephemeral:   inGroup && slices.Contains(personal, command),
				})
			}
			menus = append(menus, menu)
		}
		add(chat.Groups, 0, group...)
		add(chat.GroupAdmins, 0, slices.Concat(group, []string{"settings"})...)
		add(chat.PrivateChats, 0, private...)
		for _, operator := range operators {
			add(chat.OneChat, chat.ID(operator), slices.Concat([]string{"balance", "reload", "grant"}, private)...)
		}
	}
	return menus
}
