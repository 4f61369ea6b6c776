package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// Epilogue is the post of a journey's end. It tells of as many people as fit under its
// picture, and only names the rest.
func (v View) Epilogue(sc *game.Scene, e *chronicle.Epilogue, names Names) *Page {
	for told := len(e.People); ; told-- {
		p := v.page()
		p.picture = &chat.Picture{Ending: true}
		if p.epilogue(sc, e, names, told); told == 0 || p.Text().Length() <= captionLimit {
			return p
		}
	}
}

func (p *Page) epilogue(sc *game.Scene, e *chronicle.Epilogue, names Names, told int) {
	v, c := p.view, sc.Catalogue
	p.card("wide")
	p.inApp().put(Row{Layout: "scenery", Picture: picture.Ending()})
	p.add(v.Say("epilogue.title", v.content("Company", sc.Chat.Company), locales.Number("Journey", e.Journey)), v.tale(c, e.Opening, nil))
	p.gap()
	var others []rich.Text
	for i, tale := range e.People {
		if line := v.tale(c, tale, names); line != nil && i < told {
			p.add(marked("•", line))
		} else {
			others = append(others, rich.Plain(names[game.UserID(tale.Hero.User)]))
		}
	}
	p.add(when(listed(others...) != nil, v.Say("epilogue.others", locales.Rich("Names", listed(others...)))))
	p.gap()
	p.add(v.tale(c, e.Closing, nil).As(rich.Italic), v.Say("epilogue.next", locales.Number("Journey", e.Journey+1)))
}
