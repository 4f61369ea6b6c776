// Package screen turns the game's state and events into text and keyboards. A
// [View] speaks one language, and has a method for each screen:
//
//	post := screen.In("en").Shop(owner)
//
// Drawing changes nothing, stores nothing and sends nothing. Whatever opening a
// screen does, such as stocking the shop, the caller does first through package
// action. All sentences come from package locales. The files in testdata show
// every screen as a player sees it; `go test ./bot/screen -update` rewrites them.
package screen

import (
	"html"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// View draws screens in one language.
type View struct {
	*locales.Printer
	// catalogue names the types of monsters. It may be nil.
	catalogue *game.Catalogue
}

// In returns the view for a language code.
func In(language string) View { return View{Printer: locales.For(language)} }

// page is a post being put together.
type page struct {
	lines []string
	keys  [][]chat.Button
}

// add appends the lines that are not empty.
func (p *page) add(lines ...string) { p.lines = append(p.lines, present(lines)...) }

// gap starts a new paragraph.
func (p *page) gap() {
	if n := len(p.lines); n > 0 && p.lines[n-1] != "" {
		p.lines = append(p.lines, "")
	}
}

// rows appends buttons, at most width to a row.
func (p *page) rows(width int, buttons ...chat.Button) {
	p.keys = slices.AppendSeq(p.keys, slices.Chunk(buttons, width))
}

func (p *page) post() chat.Post {
	return chat.Post{Text: strings.TrimSpace(strings.Join(fit(p.lines), "\n")), Keyboard: p.keys}
}

func button(label string, action chat.ButtonData) chat.Button {
	return chat.Button{Label: label, Data: action.Data()}
}

func present(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string { return strings.Join(present(parts), " · ") }

func listed(parts []string) string { return strings.Join(present(parts), ", ") }

// when returns the text if the condition holds, and nothing otherwise.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

const barLength = 10

// bar draws a fraction. It is empty only at zero, and full only at one.
func bar(fraction float64) string {
	filled := int(math.Round(fraction * barLength))
	if fraction > 0 && fraction < 1 {
		filled = min(max(filled, 1), barLength-1)
	}
	filled = min(max(filled, 0), barLength)
	return strings.Repeat("▰", filled) + strings.Repeat("▱", barLength-filled)
}

// gauge is a line with a bar, its two numbers and what they measure.
func (v View) gauge(key string, now, full int) string {
	return v.Say(key, locales.Markup("Bar", bar(float64(now)/float64(max(1, full)))),
		locales.Number("Now", now), locales.Number("Full", full))
}

func (v View) person(name string) locales.Arg { return locales.Text("Name", v.PersonName(name)) }

func (v View) content(name string, text game.Text) locales.Arg {
	return locales.Text(name, v.Pick(text))
}

// heading is content that stands before its description, and so ends with a full stop
// unless it has a mark of its own.
func (v View) heading(name string, text game.Text) locales.Arg {
	heading := v.Pick(text)
	if last, _ := utf8.DecodeLastRuneInString(heading); !strings.ContainsRune(".!?…", last) {
		heading += "."
	}
	return locales.Text(name, heading)
}

func (v View) escaped(text game.Text) string { return html.EscapeString(v.Pick(text)) }

// quote shows what a monster says, if it says anything.
func (v View) quote(line game.Text) string {
	return when(!line.Empty(), v.Say("quote", v.content("Line", line)))
}

// Notice is a post of one message and no buttons.
func (v View) Notice(key string, args ...locales.Arg) chat.Post {
	var p page
	p.add(v.Say(key, args...))
	return p.post()
}

// Refusal says, as plain text, why the rules said no.
func (v View) Refusal(refusal game.Refusal) string { return v.Plain("refusal." + string(refusal)) }

// tabs returns the buttons that lead from one personal screen to the others.
// With no owner they open the presser's own.
func (v View) tabs(owner game.UserID, except chat.Verb) []chat.Button {
	var buttons []chat.Button
	for _, verb := range []chat.Verb{chat.ShowHero, chat.ShowBag, chat.ShowShop, chat.ShowSkills} {
		if verb != except {
			buttons = append(buttons, button(v.Plain("tab."+string(verb)), chat.ButtonData{Verb: verb, OnlyFor: chat.UserID(owner)}))
		}
	}
	return buttons
}

// pagesOf returns the actions that turn the pages of one of the owner's screens.
func pagesOf(verb chat.Verb, owner game.UserID) func(int64) chat.ButtonData {
	return func(page int64) chat.ButtonData {
		return chat.ButtonData{Verb: verb, OnlyFor: chat.UserID(owner), Object: page}
	}
}

// paginate returns one page of a list, the number of that page, and the buttons
// that turn to its neighbours.
func paginate[T any](v View, list []T, size, number int, turnTo func(page int64) chat.ButtonData) ([]T, int, []chat.Button) {
	pages := max(1, (len(list)+size-1)/size)
	number = min(max(number, 0), pages-1)
	var buttons []chat.Button
	for _, turn := range []struct {
		key string
		to  int
	}{{"page.back", number - 1}, {"page.next", number + 1}} {
		if turn.to >= 0 && turn.to < pages {
			label := v.Plain(turn.key, locales.Number("Page", turn.to+1), locales.Number("Pages", pages))
			buttons = append(buttons, button(label, turnTo(int64(turn.to))))
		}
	}
	return list[number*size : min(len(list), (number+1)*size)], number, buttons
}
