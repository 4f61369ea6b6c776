package screen

import "slovoboy/game"

// sitOut is the Mini App's way to what /sitout does in the chat.
var sitOut = define(Action{Verb: "sitout", Route: "sit_out"},
	func(m *move, _, _ none) (string, error) {
		m.who.SitOut()
		return "", nil
	})

// offerToSitOut ends the hero's screen in the Mini App.
func (p *Page) offerToSitOut(o *game.Owner) {
	out := sitOut.button(p.view.Plain("sitout.button"), o, 0, 0)
	out.Question = p.view.Plain("sitout.question")
	p.card("")
	p.addAs("note", p.view.Say("sitout.offer"))
	p.buttons(1, out)
}
