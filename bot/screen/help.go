package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// helpPages are in the order that buttons number them.
var helpPages = []string{"start", "fights", "items", "skills", "group", "power", "history"}

// Help shows one page of the help; the first fits a phone's screen.
func (v View) Help(s *game.Settings, number int) chat.Post {
	if number >= len(helpPages) {
		number = 0
	}
	p := v.page()
	p.add(v.Say("help."+helpPages[number],
		locales.Number("Swings", s.Swings), locales.Number("Seconds", s.SwingSeconds),
		locales.Number("Full", s.FullHitsPerDay), locales.Number("Tired", s.TiredHitsPerDay),
		locales.Decimal("TiredPercent", s.TiredShare*100, 0),
		regained(s), locales.Number("CallingLevel", game.CallingLevel),
		locales.Number("HitsPerPoint", s.HitsPerPoint), locales.Number("PostCost", s.PostCost)))
	var buttons []Button
	for i, name := range helpPages {
		if i != number {
			buttons = append(buttons, button(v.Plain("help.tab_"+name), chat.ButtonData{Verb: chat.ShowHelp, Object: int64(i)}))
		}
	}
	p.buttons(2, buttons...)
	return p.Post()
}

// ForgetQuestion asks before everything about a person is erased.
func (v View) ForgetQuestion(from chat.Person, asked game.Time) chat.Post {
	p := v.page()
	p.add(v.Say("forget.question", v.person(from.Name)))
	answer := chat.ButtonData{Verb: chat.Forget, OnlyFor: from.ID, Revision: int64(asked)}
	no := button(v.Plain("forget.no"), answer)
	answer.Object = 1
	p.buttons(2, no, button(v.Plain("forget.yes"), answer))
	return p.Post()
}
