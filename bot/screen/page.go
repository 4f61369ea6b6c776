package screen

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/locales/rich"
)

// Page is a screen as plain values. In the chat each card is a paragraph of its rows'
// lines, with the keyboard below. The Mini App gets it as JSON, which page/types.js repeats.
type Page struct {
	Cards []*Card `json:"cards"`
	// Stage is set for the live fight.
	Stage *Stage `json:"stage,omitempty"`
	// Above, if set, is where the Mini App's back button leads.
	Above Place `json:"-"`

	view     View
	keyboard [][]Button
	picture  *chat.Picture
	// limit is the length of its post at most, if that is less than Telegram's own.
	limit int
}

// layout says how the Mini App sets out a card or a row. It is a class in the page's style
// sheets, and the empty one suits most. The chat ignores it.
type layout string

// gap is the layout of a row that only separates two paragraphs of a card.
const gap layout = "gap"

// Card is a group of rows.
type Card struct {
	Layout layout `json:"layout,omitempty"`
	// Title is for the Mini App alone.
	Title string `json:"title,omitempty"`
	// Folds hides all but the first row until that is tapped, unless the card starts Open.
	Folds bool `json:"folds,omitempty"`
	Open  bool `json:"open,omitempty"`
	// Chosen marks the player's choice among the page's cards. The Mini App scrolls to a new one.
	Chosen bool  `json:"chosen,omitempty"`
	Rows   []Row `json:"rows"`
}

// Row is a few lines that belong together. The chat shows only its Lead, Lines and Rows.
type Row struct {
	Layout layout `json:"layout,omitempty"`
	// Lead stands before the lines, and Trail after them.
	Lead  rich.Text   `json:"lead,omitempty"`
	Lines []rich.Text `json:"lines,omitempty"`
	Trail rich.Text   `json:"trail,omitempty"`
	// Picture is an address from package picture. With a Rarity it gets a frame.
	Picture string `json:"picture,omitempty"`
	Rarity  string `json:"rarity,omitempty"`
	// Own marks the player's own row among others'.
	Own bool `json:"own,omitempty"`
	// Bar is shown in place of the lines.
	Bar     *Bar     `json:"bar,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
	// Tap is what a tap on the whole row does.
	Tap  *Button `json:"tap,omitempty"`
	Rows []Row   `json:"rows,omitempty"`
	// Fold hides the Rows until the lines are tapped. It is the name by which the Mini App
	// remembers that they were.
	Fold string `json:"fold,omitempty"`
}

// lines returns those that are not empty.
func lines(all ...rich.Text) []rich.Text {
	return slices.DeleteFunc(slices.Clone(all), func(line rich.Text) bool { return line == nil })
}

func (v View) page() *Page { return &Page{view: v} }

// inChat and inApp return the page in that medium, and in the other one that nobody sees.
func (p *Page) inChat() *Page { return either(p.view, p, p.view.page()) }
func (p *Page) inApp() *Page  { return either(p.view, p.view.page(), p) }

// card starts a card.
func (p *Page) card(l layout) *Card {
	p.Cards = append(p.Cards, &Card{Layout: l})
	return p.Cards[len(p.Cards)-1]
}

// section starts a card with a title.
func (p *Page) section(key string) { p.card("").Title = p.view.Plain(key) }

// gap starts a paragraph within the card.
func (p *Page) gap() { p.put(Row{Layout: gap}) }

func (p *Page) put(rows ...Row) {
	if p.Cards == nil {
		p.card("")
	}
	last := p.Cards[len(p.Cards)-1]
	last.Rows = append(last.Rows, rows...)
}

// add appends a row for each line that is not empty.
func (p *Page) add(all ...rich.Text) { p.addAs("", all...) }

func (p *Page) addAs(l layout, all ...rich.Text) {
	for _, line := range lines(all...) {
		p.put(Row{Layout: l, Lines: lines(line)})
	}
}

// buttons appends buttons, in the chat at most width to a row.
func (p *Page) buttons(width int, buttons ...Button) {
	p.keyboard = slices.AppendSeq(p.keyboard, slices.Chunk(buttons, width))
	if len(buttons) > 0 {
		p.inApp().put(Row{Buttons: buttons})
	}
}
