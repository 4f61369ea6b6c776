package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game/lang"
)

// Greeting is the bot's first post in a chat. Its buttons offer the other
// languages, each named in its own words.
func (v View) Greeting(id chat.ID) chat.Post {
	p := v.page()
	if id.Private() {
		p.add(v.Say("greeting.private"))
	} else {
		p.add(v.Say("greeting.group"))
	}
	for _, l := range lang.All() {
		if l != v.Language() {
			p.buttons(1, configure("🌐 "+In(l.Code()).Plain("language"), false, GreetIn, LanguageNumber(l)))
		}
	}
	return p.Post()
}
