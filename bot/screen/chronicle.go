package screen

import (
	"cmp"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/story"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// The parts of the chronicle, as buttons carry them.
const (
	deedsPart = iota
	bestiaryPart
	newspaperPart
	epiloguePart
)

const (
	deedsPage, deedsPageInApp = 12, 30
	// fightersShown is how many of a boss's fighters an entry names.
	fightersShown = 3
)

func bookPages(part int64) func(int64) chat.ButtonData {
	return func(page int64) chat.ButtonData {
		return chat.ButtonData{Verb: chat.ShowBook, Object: part, Detail: page}
	}
}

// openBook shows one page of a chat's chronicle.
func (v View) openBook(who Visitor, at Place) (*Page, error) {
	p, sc, part := v.page(), who.Scene(), at.Object
	book, err := who.Book()
	if book == nil {
		p.add(v.Say("book.unreadable"))
		return p, err
	}
	if part < deedsPart || part > epiloguePart || part == newspaperPart && book.Newspaper == nil && !v.app || part == epiloguePart && book.Epilogue == nil {
		part = deedsPart
	}
	p.inApp().bookParts(bookPages(when(part != epiloguePart, part))(0))
	switch {
	case part == deedsPart:
		err = p.deeds(who, book, int(at.Detail))
	case part == bestiaryPart:
		p.bestiary(sc, int(at.Detail))
	case part == epiloguePart:
		var names Names
		names, err = who.Names(story.Users(book.Epilogue.People...))
		p.epilogue(sc, book.Epilogue, names, len(book.Epilogue.People))
	case book.Newspaper == nil:
		p.card("bare")
		p.addAs("emptiness", v.Say("app.no_newspaper"))
	default:
		var names Names
		names, err = who.Names(book.Newspaper.Users())
		p.newspaper(sc, book.Newspaper, names)
	}
	var others []Button
	for other, key := range []string{"book.tab_deeds", "book.tab_bestiary", "book.tab_newspaper"} {
		if int64(other) != part && (other != newspaperPart || book.Newspaper != nil) {
			others = append(others, link(v.Plain(key), chat.ShowBook, 0, int64(other)))
		}
	}
	p.inChat().buttons(2, others...)
	if book.Epilogue != nil && part == deedsPart {
		p.buttons(1, link(v.Plain("book.tab_epilogue"), chat.ShowBook, 0, epiloguePart))
	}
	return p, err
}

// bookParts is the Mini App's switch between the parts of the chronicle and the ranking.
func (p *Page) bookParts(current chat.ButtonData) {
	var parts []Button
	for part, key := range []string{"app.deeds", "app.bestiary", "app.newspaper"} {
		b := link(p.view.Plain(key), chat.ShowBook, 0, int64(part))
		parts = append(parts, b.chosen(b.press == current))
	}
	p.card("bare")
	p.put(Row{Layout: "segments", Buttons: append(parts, link(p.view.Plain("app.top"), chat.ShowTop, 0, 0).chosen(current.Verb == chat.ShowTop))})
}

// deeds lists entries, the latest first. Awards and monsters have parts of their own,
// and a new height of danger is told with its boss.
func (p *Page) deeds(who Visitor, book *chronicle.Book, number int) error {
	v, sc := p.view, who.Scene()
	var deeds []chronicle.Entry
	for _, e := range slices.Backward(book.Entries) {
		if e.Kind != chronicle.Award && e.Kind != chronicle.Monster && e.Kind != chronicle.Danger {
			deeds = append(deeds, e)
		}
	}
	shown, _, turns := paginate(v, deeds, either(v, deedsPage, deedsPageInApp), number, bookPages(deedsPart))
	var users []int64
	for _, e := range shown {
		users = append(users, first(e.Users, either(v, whole, fightersShown+1))...) // One more tells that there are others.
	}
	names, err := who.Names(users)
	p.card("wide")
	p.inChat().add(v.Say("book.title", v.content("Company", sc.Chat.Company)))
	p.addAs("note", v.Say("book.totals",
		locales.Number("Victories", sc.Chat.Journey.Victories), locales.Number("Bosses", sc.Chat.Danger.Won), locales.Number("Height", sc.Chat.Danger.Height)))
	p.gap()
	for _, e := range shown {
		date := rich.Plain(game.Time(e.At).In(sc.Zone).Format(v.Plain("book.date_layout"))).As(rich.Code)
		p.put(Row{Layout: "deed", Lead: date, Lines: lines(v.entry(sc.Catalogue, &e, names)), Picture: deedPicture(sc.Catalogue, &e)})
	}
	p.addAs("emptiness", when(len(shown) == 0, v.Say("book.empty")))
	p.buttons(3, turns...)
	return err
}

func deedPicture(c *game.Catalogue, e *chronicle.Entry) string {
	switch {
	case (e.Kind == chronicle.BossWon || e.Kind == chronicle.BossLost) && c.Enemy(e.Key) != nil:
		return picture.Monster(c.Enemy(e.Key))
	case e.Kind == chronicle.Building:
		return picture.Building(e.Key, e.Number)
	default:
		return when(e.Kind == chronicle.Unique, picture.Item(c, &game.Item{Unique: e.Key}))
	}
}

// entry words one entry of the chronicle. Anyone whom names lacks is left out.
func (v View) entry(c *game.Catalogue, e *chronicle.Entry, names Names) rich.Text {
	var people []rich.Text
	for _, user := range e.Users {
		people = append(people, rich.Plain(names[game.UserID(user)]))
	}
	people, number := lines(people...), locales.Number("Number", e.Number)
	who := listed(first(people, fightersShown)...).String() + when(len(people) > fightersShown, "…")
	switch e.Kind {
	case chronicle.BossWon:
		return spaced(v.Say("entry.boss_won", v.monsterName(c, e.Key)), when(who != "", rich.Plain("("+who+")")))
	case chronicle.BossLost:
		return v.Say("entry.boss_lost", v.monsterName(c, e.Key))
	case chronicle.Rescue:
		if len(people) < 2 {
			return nil
		}
		return v.rescue(people[0].String(), people[1].String())
	case chronicle.Journey:
		return v.Say("entry.journey", number)
	case chronicle.Act:
		return v.Say("entry.act", number)
	case chronicle.Monster:
		return v.Say("news.monster", v.monsterName(c, e.Key))
	case chronicle.Unique:
		return v.Say("entry.unique", v.findName(c, e.Key), locales.Text("Name", cmp.Or(who, v.Plain("name.nobody"))))
	case chronicle.Building:
		return v.Say("entry.building", v.buildingName(c, e.Key), number)
	case chronicle.Road:
		if event := c.RoadEvent(e.Key); event != nil {
			return v.roadTale(event, e.Number)
		}
		return v.deletedRoadEvent(c, e.Key)
	case chronicle.League:
		if e.Key == chronicle.Pennant {
			return v.Say("entry.pennant")
		}
		return v.Say("entry.league", number)
	case chronicle.ShadeWon, chronicle.ShadeLost:
		return v.shadeFight(c, e.Kind == chronicle.ShadeWon, e.Key, e.Score)
	case chronicle.ShadeNews:
		return v.shadeNews(e.Score)
	case chronicle.Season:
		return v.Say("entry.season", v.seasonName(c, e.Key))
	default:
		return nil
	}
}
