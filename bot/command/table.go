package command

import "slovoboy/bot/chat"

// table lists every command with the buttons of its screens, in the order of
// the menus. The menus, and the handler of each command and press, come from it.
var table = []definition{
	{name: "start", run: (*request).start, anonymous: true},
	{
		name: "balance", audience: operators, menuText: "menu.balance", run: (*request).balance,
		sharedButtons: buttons{chat.Tune: (*request).tune},
	},
	{name: "reload", audience: operators, deed: operate, menuText: "menu.reload", run: (*request).reload},
	{name: "grant", audience: operators, deed: operate, menuText: "menu.grant", run: (*request).grant},
	{name: "stats", audience: operators, deed: operate, menuText: "menu.stats", run: (*request).stats},
	{
		name: "content", audience: operators, deed: operate, menuText: "menu.content", run: (*request).content,
		ownButtons: buttons{chat.Publish: (*request).publish},
	},
	{name: "summon", audience: operators, deed: operate, menuText: "menu.summon", run: (*request).summon},
	{name: "announce", audience: operators, deed: operate, menuText: "menu.announce", run: (*request).announceLine},
	{name: "ban", deed: operate, run: (*request).ban},
	{name: "unban", deed: operate, run: (*request).unban},
	{
		name: "fight", audience: players, menuText: "menu.fight", run: (*request).fight, anonymous: true,
		sharedButtons: buttons{chat.VoteRoad: (*request).voteOnRoad},
	},
	{
		name: "hero", audience: players, menuText: "menu.hero", run: opens(chat.ShowHero), hidden: true,
		sharedButtons: buttons{chat.ShowHero: (*request).show},
		ownButtons: buttons{
			chat.ShowPath: (*request).show, chat.TakeCalling: trade(takeCalling, chat.ShowPath), chat.TakeTalent: trade(takeTalent, chat.ShowPath),
			chat.ShowTitles: (*request).show, chat.TakeTitle: trade(takeTitle, chat.ShowTitles),
		},
	},
	{
		name: "shop", audience: players, menuText: "menu.shop", run: opens(chat.ShowShop), hidden: true,
		sharedButtons: buttons{chat.ShowShop: (*request).show},
		ownButtons:    buttons{chat.Buy: trade(buy, chat.ShowShop), chat.Restock: trade(restock, chat.ShowShop)},
	},
	{
		name: "inv", audience: players, menuText: "menu.inv", run: opens(chat.ShowBag), hidden: true,
		sharedButtons: buttons{chat.ShowBag: (*request).show, chat.ShowItem: (*request).show},
		ownButtons: buttons{
			chat.Wear: (*request).pressWear, chat.TakeOff: trade(takeOff, chat.ShowBag), chat.Sharpen: trade(sharpen, chat.ShowItem),
			chat.Sell: trade(sell, chat.ShowBag), chat.SellWorse: (*request).askToSell, chat.SellLot: trade(sellLot, chat.ShowBag),
			chat.ShowForge: (*request).showForge, chat.Reforge: trade(reforge, chat.ShowItem),
		},
	},
	{
		name: "skills", audience: players, menuText: "menu.skills", run: opens(chat.ShowSkills), hidden: true,
		sharedButtons: buttons{chat.ShowSkills: (*request).show},
		ownButtons:    buttons{chat.Cast: (*request).cast, chat.ShowFriends: (*request).showFriends},
	},
	{name: "why", audience: players, menuText: "menu.why", run: (*request).why, hidden: true},
	{
		name: "camp", audience: players, menuText: "menu.camp", run: opens(chat.ShowCamp), hidden: true,
		sharedButtons: buttons{chat.ShowCamp: (*request).show},
		ownButtons: buttons{
			chat.Give: trade(give, chat.ShowCamp), chat.VoteProject: trade(voteForProject, chat.ShowCamp), chat.VotePrey: trade(voteForPrey, chat.ShowCamp),
		},
	},
	{
		name: "chronicle", audience: players, menuText: "menu.chronicle", run: (*request).chronicle, anonymous: true,
		sharedButtons: buttons{chat.ShowBook: (*request).turnBook},
	},
	{
		name: "duel", audience: groupMembers, menuText: "menu.duel", run: (*request).challenge,
		sharedButtons: buttons{
			chat.DuelMove: inDuel((*request).duelMove), chat.DuelQuick: inDuel((*request).duelQuick), chat.DuelQuit: inDuel((*request).duelQuit),
		},
		ownButtons: buttons{chat.DuelYield: inDuel((*request).duelYield)},
	},
	{
		name: "top", audience: groupMembers, menuText: "menu.top", run: (*request).top, anonymous: true,
		sharedButtons: buttons{chat.ShowTop: (*request).turnTop},
	},
	{
		name: "settings", audience: admins, menuText: "menu.settings", run: (*request).settings, anonymous: true,
		sharedButtons: buttons{chat.Configure: (*request).pressSetting},
	},
	{
		name: "help", audience: players, menuText: "menu.help", run: (*request).help, anonymous: true,
		sharedButtons: buttons{chat.ShowHelp: (*request).turnHelp},
	},
	{
		name: "forgetme", audience: players, deed: eraseSelf, menuText: "menu.forgetme", run: (*request).askToForget, hidden: true,
		ownButtons: buttons{chat.Forget: (*request).forget},
	},
}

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
