package command

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
)

// languageOpenFor is how long after a group's first greeting any member may
// change its language. Whoever adds the bot is often not an admin.
const languageOpenFor game.Seconds = 24 * 60 * 60

// adoptLanguage starts a new private chat in the language of its person's
// Telegram. It must run before the update moves the chat's time on. A chat that
// has begun to play keeps the language that it has.
func (r *request) adoptLanguage(from chat.Person) {
	if r.id().Private() && r.chat.Time == 0 && r.chat.Preferences.Language == "" {
		r.chat.Preferences.Language = r.catalogue.Languages.For(from.Language).Code()
	}
}

// markGreeted notes that the chat has been greeted. If no language has been
// chosen yet, anyone may choose one for a while.
func (r *request) markGreeted() {
	presence := &r.chat.Presence
	if !presence.Greeted && r.chat.Preferences.Language == "" {
		presence.LanguageOpenUntil = max(r.scene.Now, game.At(r.now)).Add(languageOpenFor)
	}
	presence.Greeted = true
}

// needsAdmin reports whether only a group's admin may press a settings button.
func (r *request) needsAdmin(action chat.ButtonData) bool {
	open := screen.Setting(action.Object) == screen.GreetIn && r.scene.Now < r.chat.Presence.LanguageOpenUntil
	return !open && !r.id().Private()
}

// greetIn plays the greeting's language button.
func (r *request) greetIn(language string) {
	r.chat.Preferences.Language = language
	r.redraw(r.greeting())
	if r.chat.Noise.HasCard && r.chat.Speaks() && !r.chat.Presence.Heard {
		r.postCard(r.Topic, r.Thread) // An edit would wait its turn, and leave a newcomer a card in the wrong language.
	} else {
		r.refreshCard()
	}
}
