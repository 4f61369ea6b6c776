package screen

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game/lang"
)

// Greeting is the bot's first post in a chat. Its buttons offer these languages and the built-in
// ones, each named in its own words, and in a private chat the link that adds the bot to a group.
func (v View) Greeting(id chat.ID, groupLink string, offered ...*lang.Language) chat.Post {
	p := v.page()
	if id.Private() {
		p.add(v.Say("greeting.private"))
		// Telegram offers the first only for groups where the person can appoint admins.
		p.buttons(1, when(groupLink != "", []Button{
			{Label: v.Plain("greeting.add_as_admin"), url: groupLink + "&admin=pin_messages"},
			{Label: v.Plain("greeting.add"), url: groupLink},
		})...)
	} else {
		p.add(v.Say("greeting.group"))
	}
	shown := []string{v.Language().Code()}
	for _, l := range slices.Concat(offered, lang.All()) {
		if !slices.Contains(shown, l.Code()) {
			shown = append(shown, l.Code())
			p.buttons(1, configure("🌐 "+l.Name(), false, GreetIn, LanguageNumber(l)))
		}
	}
	return p.Post()
}
