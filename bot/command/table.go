package command

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
)

// table lists every command, in the order of the menus, with those buttons that are not
// in the tables of package screen. The menus and the handlers come from it.
var table = slices.Concat([]definition{
	{name: "start", deed: browse, run: (*request).start, anonymous: true},
	{
		name: "balance", audience: operators, deed: browse, menuText: "menu.balance", run: (*request).balance,
		sharedButtons: buttons{chat.Tune: (*request).tune},
	},
	{name: "reload", audience: operators, deed: operate, menuText: "menu.reload", run: (*request).reload},
	{name: "grant", audience: operators, deed: operate, menuText: "menu.grant", run: (*request).grant},
	{name: "stats", audience: operators, deed: operate, menuText: "menu.stats", run: (*request).stats},
	{
		name: "content", audience: operators, deed: operate, menuText: "menu.content", run: (*request).content,
		ownButtons: buttons{chat.Publish: (*request).publish},
	},
	{name: "language", audience: operators, deed: operate, menuText: "menu.language", run: (*request).language},
	{name: "summon", audience: operators, deed: operate, menuText: "menu.summon", run: (*request).summon},
	{name: "announce", audience: operators, deed: operate, menuText: "menu.announce", run: (*request).announceLine},
	{name: "ban", deed: operate, run: (*request).ban},
	{name: "unban", deed: operate, run: (*request).unban},
	{name: "fight", audience: players, deed: browse, menuText: "menu.fight", run: (*request).fight, anonymous: true},
}, screenCommands(), []definition{
	{
		name: "duel", audience: groupMembers, menuText: "menu.duel", run: (*request).challenge,
		sharedButtons: buttons{
			chat.DuelMove: inDuel((*request).duelMove), chat.DuelQuick: inDuel((*request).duelQuick), chat.DuelQuit: inDuel((*request).duelQuit),
		},
		ownButtons: buttons{chat.DuelYield: inDuel((*request).duelYield)},
	},
	{name: "top", audience: groupMembers, deed: browse, menuText: "menu.top", run: (*request).top, anonymous: true},
	{
		name: "settings", audience: admins, deed: browse, menuText: "menu.settings", run: (*request).settings, anonymous: true,
		sharedButtons: buttons{chat.Configure: (*request).pressSetting},
	},
	{
		name: "help", audience: players, deed: browse, menuText: "menu.help", run: (*request).help, anonymous: true,
		sharedButtons: buttons{chat.ShowHelp: (*request).turnHelp},
	},
	{name: "sitout", audience: groupMembers, deed: sitOut, menuText: "menu.sitout", run: (*request).toggleSittingOut, hidden: true},
	{
		name: "forgetme", audience: players, deed: eraseSelf, menuText: "menu.forgetme", run: (*request).askToForget, hidden: true,
		ownButtons: buttons{chat.Forget: (*request).forget},
	},
})

// definition describes one command.
type definition struct {
	// name is the command without its slash. It is empty for buttons that
	// belong to no command.
	name string
	// audience says whose menus list the command. It authorises nothing: anyone
	// can type any command.
	audience readers
	// deed decides who may use the command. Those of buttons are in buttonDeeds.
	deed deed
	// menuText is the key of the command's description in package locales.
	menuText string
	// hidden makes Telegram hide the command from the rest of a group, when it is
	// chosen from the menu.
	hidden bool
	// anonymous is set if the command needs no hero, and so also works for an
	// admin who writes in the group's name.
	anonymous bool
	run       func(*request, *chat.Command) error
	// ownButtons must name their owner, as every button that changes a hero does.
	// sharedButtons may leave the owner out, and then anyone may press them.
	ownButtons, sharedButtons buttons
}

// buttons gives the handler of each verb.
type buttons map[chat.Verb]func(*request, chat.ButtonData) error

// commandNamed returns a command's definition, or nil if there is no such command.
func commandNamed(name string) *definition {
	for i := range table {
		if e := &table[i]; e.name == name && e.run != nil {
			return e
		}
	}
	return nil
}

// handlerOf returns the handler of a button, or nil if the bot draws no such button.
func handlerOf(action chat.ButtonData) func(*request, chat.ButtonData) error {
	if s := screen.Of(action.Verb); s != nil && (s.Shared || s.Public || action.OnlyFor != 0) {
		return (*request).show
	}
	if a := screen.ActionOf(action.Verb); a != nil && (a.Shared || action.OnlyFor != 0) {
		return (*request).act
	}
	for i := range table {
		if handle := table[i].sharedButtons[action.Verb]; handle != nil {
			return handle
		}
		if handle := table[i].ownButtons[action.Verb]; handle != nil && action.OnlyFor != 0 {
			return handle
		}
	}
	return nil
}
