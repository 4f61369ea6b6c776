package screen

import (
	"cmp"
	"html"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/locales"
)

// BookPart is one part of the chronicle.
type BookPart int64

// The parts, as buttons carry them.
const (
	Deeds BookPart = iota
	Bestiary
	LastNewspaper
)

const (
	deedsPage    = 12
	bestiaryPage = 20
	// fightersShown is how many of a boss's fighters an entry names.
	fightersShown = 3
)

// DeedsOf returns the entries that the chronicle lists, the latest first. Awards and
// monsters have parts of their own, and a new height of danger is told with its boss.
func DeedsOf(book *chronicle.Book) (deeds []chronicle.Entry) {
	for _, e := range slices.Backward(book.Entries) {
		if e.Kind != chronicle.Award && e.Kind != chronicle.Monster && e.Kind != chronicle.Danger {
			deeds = append(deeds, e)
		}
	}
	return deeds
}

// NamedIn returns the people whom a page of the chronicle names.
func NamedIn(book *chronicle.Book, part BookPart, number int) (users []int64) {
	if part == LastNewspaper && book.Newspaper != nil {
		return book.Newspaper.Users()
	}
	shown, _, _ := paginate(In(""), DeedsOf(book), deedsPage, number, bookPages(part))
	for _, e := range shown {
		users = append(users, e.Users...)
	}
	return users
}

func bookPages(part BookPart) func(int64) chat.ButtonData {
	return func(page int64) chat.ButtonData {
		return chat.ButtonData{Verb: chat.ShowBook, Object: int64(part), Detail: page}
	}
}

// Chronicle shows one page of a chat's chronicle. Anyone whom names lacks is left out.
func (v View) Chronicle(sc *game.Scene, book *chronicle.Book, names Names, part BookPart, number int) chat.Post {
	var p *page
	v = v.Using(sc.Catalogue)
	switch {
	case part == Bestiary:
		p = v.bestiary(sc, number)
	case part == LastNewspaper && book.Newspaper != nil:
		p = v.newspaperPage(sc, book.Newspaper, names)
	default:
		part, p = Deeds, v.deeds(sc, book, names, number)
	}
	var tabs []chat.Button
	for other, key := range [...]string{Deeds: "book.tab_deeds", Bestiary: "book.tab_bestiary", LastNewspaper: "book.tab_newspaper"} {
		if other := BookPart(other); other != part && (other != LastNewspaper || book.Newspaper != nil) {
			tabs = append(tabs, button(v.Plain(key), bookPages(other)(0)))
		}
	}
	p.rows(2, tabs...)
	return p.post()
}

func (v View) deeds(sc *game.Scene, book *chronicle.Book, names Names, number int) *page {
	p := new(page)
	shown, _, turns := paginate(v, DeedsOf(book), deedsPage, number, bookPages(Deeds))
	p.add(v.Say("book.title", v.content("Company", sc.Chat.Company)), v.totals(sc.Chat))
	p.gap()
	for i := range shown {
		p.add("<code>" + v.date(sc, shown[i].At) + "</code> " + v.entry(sc.Catalogue, &shown[i], names))
	}
	p.add(when(len(shown) == 0, v.Say("book.empty")))
	p.rows(2, turns...)
	return p
}

func (v View) totals(c *game.Chat) string {
	return v.Say("book.totals",
		locales.Number("Victories", c.Journey.Victories), locales.Number("Bosses", c.Danger.Won), locales.Number("Height", c.Danger.Height))
}

func (v View) date(sc *game.Scene, at int64) string {
	return game.Time(at).In(sc.Zone).Format(v.Plain("book.date_layout"))
}

// entry words one entry of the chronicle.
func (v View) entry(c *game.Catalogue, e *chronicle.Entry, names Names) string {
	var people []string
	for _, user := range e.Users {
		people = append(people, html.EscapeString(names[game.UserID(user)]))
	}
	people, number := present(people), locales.Number("Number", e.Number)
	who := listed(people[:min(len(people), fightersShown)]) + when(len(people) > fightersShown, "…")
	switch e.Kind {
	case chronicle.BossWon:
		return v.Say("entry.boss_won", v.monsterName(c, e.Key)) + when(who != "", " ("+who+")")
	case chronicle.BossLost:
		return v.Say("entry.boss_lost", v.monsterName(c, e.Key))
	case chronicle.Act:
		return v.Say("entry.act", number)
	case chronicle.Monster:
		return v.Say("news.monster", v.monsterName(c, e.Key))
	case chronicle.Unique:
		return v.Say("entry.unique", v.findName(c, e.Key), locales.Markup("Name", cmp.Or(who, v.Say("name.nobody"))))
	case chronicle.Building:
		return v.Say("entry.building", v.buildingName(c, e.Key), number)
	case chronicle.Road:
		if event := c.RoadEvent(e.Key); event != nil {
			_, outcome := event.End(e.Number)
			return v.Say("entry.road", v.content("Text", event.Text), v.content("Story", outcome.Story))
		}
		return v.deletedRoadEvent(c, e.Key)
	case chronicle.Season:
		return v.Say("entry.season", v.seasonName(c, e.Key))
	default:
		return ""
	}
}

// MonstersMet returns the rows of the content that a chat has met, in their order.
func MonstersMet(sc *game.Scene) (met []*game.Enemy) {
	for i := range sc.Catalogue.Enemies {
		if e := &sc.Catalogue.Enemies[i]; sc.Chat.Bestiary.Find(e.Type) != nil {
			met = append(met, e)
		}
	}
	return met
}

func (v View) bestiary(sc *game.Scene, number int) *page {
	p, met := new(page), MonstersMet(sc)
	shown, _, turns := paginate(v, met, bestiaryPage, number, bookPages(Bestiary))
	p.add(v.Say("book.bestiary", locales.Number("Met", len(met)), locales.Number("All", len(sc.Catalogue.Enemies))))
	p.gap()
	for _, e := range shown {
		score := sc.Chat.Bestiary.Find(e.Type)
		p.add(v.Say("book.monster", locales.Markup("Icon", v.TypeIcon(e.MonsterType)), v.content("Monster", e.Name),
			locales.Number("Won", score.Won), locales.Number("Lost", score.Lost)))
	}
	p.rows(2, turns...)
	return p
}
