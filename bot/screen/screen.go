// Package screen decides what players see, and what their buttons do. A [View] speaks
// one language, and has a method for each screen, which returns a [Page] of plain
// values. The chat shows that as a post, and the Mini App as JSON:
//
//	post := screen.For(catalogue, "en").Shop(owner).Post()
//	data, err := json.Marshal(screen.For(catalogue, "en").ForApp().Shop(owner))
//
// Drawing changes nothing, stores nothing and sends nothing. Two tables wire the rest
// for both: screens.go has what opening a screen reads and does, and actions.go what a
// button does. All sentences come from package locales. The files in testdata show
// every screen as a player sees it; `go test ./bot/screen -update` rewrites them.
package screen

import (
	"strings"
	"unicode/utf8"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// View draws screens in one language, for the chat or for the Mini App.
type View struct {
	*locales.Printer
	// catalogue names the types of monsters. It may be nil.
	catalogue *game.Catalogue
	app       bool
}

// For returns the chat's view for a language's code, among those that the content has.
func For(c *game.Catalogue, code string) View { return Speaking(c.Languages.For(code)).Using(c) }

// Speaking returns the chat's view in a language.
func Speaking(l *lang.Language) View { return View{Printer: locales.In(l)} }

// In is [For] where no content is at hand, and so knows only Russian and English.
func In(code string) View { return Speaking(lang.For(code)) }

// ForApp returns the view for the Mini App, which has room for longer lists and for pictures.
func (v View) ForApp() View {
	v.app = true
	return v
}

// either chooses what suits the view's medium.
func either[T any](v View, inChat, inApp T) T {
	if v.app {
		return inApp
	}
	return inChat
}

// when returns the value if the condition holds, and nothing otherwise.
func when[T any](condition bool, value T) (result T) {
	if condition {
		return value
	}
	return result
}

// These join the parts that are not empty.
func dotted(parts ...rich.Text) rich.Text { return rich.Join(" · ", parts...) }
func listed(parts ...rich.Text) rich.Text { return rich.Join(", ", parts...) }
func spaced(parts ...rich.Text) rich.Text { return rich.Join(" ", parts...) }

// marked puts a sign, such as an emoji, before a text that is not empty.
func marked(sign string, text rich.Text) rich.Text {
	return when(text != nil, spaced(rich.Plain(sign), text))
}

// text is a piece of content.
func (v View) text(text game.Text) rich.Text { return rich.Plain(v.Pick(text)) }

func (v View) content(name string, text game.Text) locales.Arg {
	return locales.Text(name, v.Pick(text))
}

func (v View) person(name string) locales.Arg { return locales.Text("Name", v.PersonName(name)) }

// heading is content that stands before its description, and so ends with a full stop
// unless it has a mark of its own.
func (v View) heading(name string, text game.Text) locales.Arg {
	heading := v.Pick(text)
	if last, _ := utf8.DecodeLastRuneInString(heading); !strings.ContainsRune(".!?…", last) {
		heading += "."
	}
	return locales.Text(name, heading)
}

// more counts what a list leaves out, if anything.
func (v View) more(left int) rich.Text {
	return when(left > 0, v.Say("more", locales.Number("More", left)))
}

// Notice is a post of one message and no buttons.
func (v View) Notice(key string, args ...locales.Arg) chat.Post {
	p := v.page()
	p.add(v.Say(key, args...))
	return p.Post()
}

// Refusal says why the rules said no.
func (v View) Refusal(refusal game.Refusal) string { return v.Plain("refusal." + string(refusal)) }
