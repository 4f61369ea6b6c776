// Package view turns the game's state into what the Mini App's page shows: plain
// text, numbers, the addresses of pictures, and buttons that carry their own
// request. The page only lays these out, so it holds no rule and no sentence of
// the game. The types here are its JSON, and page/types.js repeats them.
//
// Like package screen, whose phrases it reuses, it changes nothing.
package view

import (
	"cmp"

	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/locales"
)

// Painter makes one hero's views in their chat's language.
type Painter struct {
	words   screen.View
	phrases screen.Phrases
	scene   *game.Scene
	chat    game.ChatID
	hero    *game.Hero
}

// For returns the painter for a hero in their chat.
func For(sc *game.Scene, chat game.ChatID, h *game.Hero) Painter {
	words := screen.In(sc.Chat.Preferences.Language).Using(sc.Catalogue)
	return Painter{words: words, phrases: words.Phrases(), scene: sc, chat: chat, hero: h}
}

// Words returns the view that words this chat's screens.
func (p Painter) Words() screen.View { return p.words }

// Header is what every screen shows at its top.
type Header struct {
	// Chat differs from the one asked for if the group has become a supergroup.
	Chat     game.ChatID `json:"chat"`
	Language string      `json:"language"`
	Company  string      `json:"company"`
	User     game.UserID `json:"user_id"`
	Name     string      `json:"name"`
	Level    int         `json:"level"`
	Gold     game.Gold   `json:"gold"`
}

func (p Painter) header() Header {
	return Header{
		Chat: p.chat, Language: p.words.Language().Code(), Company: cmp.Or(p.words.Pick(p.scene.Chat.Company), p.words.Plain("app.unnamed")),
		User: p.hero.User, Name: p.words.PersonName(p.hero.Name), Level: p.hero.Level, Gold: p.hero.Gold,
	}
}

// Gauge is a quantity with a ceiling.
type Gauge struct {
	Now  int `json:"now"`
	Full int `json:"full"`
}

// Trait is a named rule, such as a quirk or a perk.
type Trait struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

// plain turns phrases into plain text, and leaves out the empty ones.
func plain(phrases ...string) []string {
	lines := []string{}
	for _, phrase := range phrases {
		if phrase != "" {
			lines = append(lines, locales.Visible(phrase))
		}
	}
	return lines
}

// when returns the text if the condition holds, and nothing otherwise.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
