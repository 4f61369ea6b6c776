package screen

import (
	"encoding/json"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// Button opens a screen, or plays an action.
type Button struct {
	Label string `json:"label"`
	// Chosen marks the player's present choice.
	Chosen bool `json:"chosen,omitempty"`
	// Locked says that the rules would refuse. It can still be pressed, to hear why.
	Locked bool `json:"locked,omitempty"`

	// The rest is for the Mini App. Dear is Locked for want of gold, Main stands out,
	// and Question is asked first, about what cannot be undone.
	Dear     bool   `json:"dear,omitempty"`
	Main     bool   `json:"main,omitempty"`
	Question string `json:"question,omitempty"`

	press chat.ButtonData
	// url, in place of a press, is a link that Telegram opens.
	url string
}

func button(label string, press chat.ButtonData) Button { return Button{Label: label, press: press} }

// link opens one of a hero's screens. With no owner it opens the presser's own.
func link(label string, verb chat.Verb, owner game.UserID, object int64) Button {
	return button(label, chat.ButtonData{Verb: verb, OnlyFor: chat.UserID(owner), Object: object})
}

func (b Button) chosen(is bool) Button {
	b.Chosen = is
	return b
}

// withVotes is the label of a button that votes.
func withVotes(label string, votes int) string {
	return label + when(votes > 0, " · "+strconv.Itoa(votes))
}

// MarshalJSON adds the button's request: the screen to go to, the link, or the call and its body.
// The body is JSON in a string, as JavaScript would round the larger numbers.
func (b Button) MarshalJSON() ([]byte, error) {
	type fields Button
	request := struct {
		fields
		Go   string `json:"go,omitempty"`
		Call string `json:"call,omitempty"`
		Body string `json:"body,omitempty"`
		URL  string `json:"url,omitempty"`
	}{fields: fields(b), URL: b.url, Go: PlaceOf(b.press).Route()}
	if a := ActionOf(b.press.Verb); a != nil {
		request.Call, request.Body = a.Route, a.body(b.press)
	}
	return json.Marshal(request)
}

// tabs lead from one personal screen to the others. The Mini App has its own.
func (p *Page) tabs(width int, owner game.UserID, except chat.Verb, extra ...chat.Verb) {
	var buttons []Button
	for _, verb := range append([]chat.Verb{chat.ShowHero, chat.ShowBag, chat.ShowShop, chat.ShowSkills}, extra...) {
		if verb != except {
			buttons = append(buttons, link(p.view.Plain("tab."+string(verb)), verb, owner, 0))
		}
	}
	p.inChat().buttons(width, buttons...)
}

// pagesOf returns the presses that turn the pages of one of the owner's screens.
func pagesOf(verb chat.Verb, owner game.UserID) func(int64) chat.ButtonData {
	return func(page int64) chat.ButtonData { return link("", verb, owner, page).press }
}

// paginate returns one page of a list, the number of that page, and the buttons that
// turn to its neighbours. In the chat they stand around one that says which page this is.
func paginate[T any](v View, list []T, size, number int, turnTo func(page int64) chat.ButtonData) ([]T, int, []Button) {
	pages := max(1, (len(list)+size-1)/size)
	number = min(max(number, 0), pages-1)
	var buttons []Button
	turn := func(label string, to int) {
		if to >= 0 && to < pages {
			buttons = append(buttons, button(label, turnTo(int64(to))))
		}
	}
	turn(either(v, "◀️", v.Plain("app.newer")), number-1)
	if pages > 1 && !v.app {
		turn(v.Plain("page.number", locales.Number("Page", number+1), locales.Number("Pages", pages)), number)
	}
	turn(either(v, "▶️", v.Plain("app.older")), number+1)
	return list[number*size : min(len(list), (number+1)*size)], number, buttons
}

// first returns the beginning of a list.
func first[T any](list []T, most int) []T { return list[:min(len(list), most)] }
