package screen

import "slovoboy/bot/chat"

// Greeting is the bot's first post in a chat. Its buttons offer the other
// languages, each named in its own words.
func (v View) Greeting(id chat.ID) chat.Post {
	var p page
	if id.Private() {
		p.add(v.Say("greeting.private"))
	} else {
		p.add(v.Say("greeting.group"))
	}
	for i, code := range Languages() {
		if code != v.Language() {
			p.rows(1, configure("🌐 "+In(code).Plain("language"), false, GreetIn, i))
		}
	}
	return p.post()
}
