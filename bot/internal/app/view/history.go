package view

import (
	"strings"

	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/locales"
)

const (
	// deedsPage is how many entries of the chronicle one call returns.
	deedsPage = 30
	// namedInDeed is one more than an entry shows, so that it can tell of the rest.
	namedInDeed = 4
)

// Chronicle is one page of a chat's deeds, the latest first.
type Chronicle struct {
	Header
	Totals string `json:"totals"`
	Deeds  []Deed `json:"deeds"`
	Page   int    `json:"page"`
	More   bool   `json:"more"`
}

// Deed is an entry of the chronicle. Not every one has a picture.
type Deed struct {
	Date    string `json:"date"`
	Text    string `json:"text"`
	Picture string `json:"picture"`
}

// DeedsOn returns the entries on a page of the chronicle, and whether another follows.
func DeedsOn(book *chronicle.Book, page int) (entries []chronicle.Entry, more bool) {
	all := screen.DeedsOf(book)
	from := min(len(all), min(max(page, 0), len(all))*deedsPage)
	entries = all[from:min(len(all), from+deedsPage)]
	for i := range entries {
		entries[i].Users = entries[i].Users[:min(len(entries[i].Users), namedInDeed)]
	}
	return entries, from+deedsPage < len(all)
}

// Chronicle returns a page of deeds. Anyone whom names lacks is left out.
func (p Painter) Chronicle(entries []chronicle.Entry, names screen.Names, page int, more bool) Chronicle {
	view := Chronicle{Header: p.header(), Totals: locales.Visible(p.phrases.Totals(p.scene.Chat)), Page: page, More: more}
	for i := range entries {
		date, text := p.phrases.Entry(p.scene, &entries[i], names)
		view.Deeds = append(view.Deeds, Deed{Date: date, Text: locales.Visible(text), Picture: p.deedPicture(&entries[i])})
	}
	return view
}

func (p Painter) deedPicture(e *chronicle.Entry) string {
	c := p.scene.Catalogue
	switch {
	case (e.Kind == chronicle.BossWon || e.Kind == chronicle.BossLost) && c.Enemy(e.Key) != nil:
		return monsterPicture(c.Enemy(e.Key))
	case e.Kind == chronicle.Building:
		return buildingPicture(e.Key, e.Number)
	case e.Kind == chronicle.Unique:
		return itemPicture(c, &game.Item{Unique: e.Key})
	default:
		return ""
	}
}

// Bestiary is the monsters that a chat has met.
type Bestiary struct {
	Header
	Count string `json:"count"`
	Met   []Met  `json:"met"`
}

// Met is a monster with the chat's score against it.
type Met struct {
	Foe
	Won  int `json:"won"`
	Lost int `json:"lost"`
}

// Bestiary returns the monsters met.
func (p Painter) Bestiary() Bestiary {
	sc, met := p.scene, screen.MonstersMet(p.scene)
	view := Bestiary{Header: p.header(), Count: p.words.Plain("book.bestiary", locales.Number("Met", len(met)), locales.Number("All", len(sc.Catalogue.Enemies)))}
	for _, e := range met {
		score := sc.Chat.Bestiary.Find(e.Type)
		view.Met = append(view.Met, Met{Foe: p.foe(e, nil), Won: score.Won, Lost: score.Lost})
	}
	return view
}

// Newspaper is the latest issue. It has no paragraphs before the first.
type Newspaper struct {
	Header
	Paragraphs [][]string `json:"paragraphs"`
}

// Newspaper returns an issue, which may be nil.
func (p Painter) Newspaper(paper *chronicle.Newspaper, names screen.Names) Newspaper {
	view := Newspaper{Header: p.header()}
	if paper == nil {
		return view
	}
	text := strings.TrimSpace(strings.Join(p.phrases.Newspaper(p.scene, paper, names), "\n"))
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		view.Paragraphs = append(view.Paragraphs, plain(strings.Split(paragraph, "\n")...))
	}
	return view
}

// Top is a ranking.
type Top struct {
	Header
	// Lapsed says that nobody is listed, as the player is not known to be in the group.
	Lapsed    bool       `json:"lapsed"`
	Standings []Standing `json:"standings"`
}

// Standing is one line of a ranking.
type Standing struct {
	Place   int    `json:"place"`
	Name    string `json:"name"`
	Title   string `json:"title"`
	Picture string `json:"picture"`
	Level   int    `json:"level"`
	XP      int64  `json:"xp"`
	Own     bool   `json:"own"`
}

// Top returns a ranking.
func (p Painter) Top(standings []screen.Standing, period screen.Period, lapsed bool) Top {
	c, top := p.scene.Catalogue, Top{Header: p.header(), Lapsed: lapsed}
	for _, s := range standings {
		h := s.Hero
		line := Standing{
			Place: s.Place, Name: p.words.PersonName(h.Name), Title: locales.Visible(p.phrases.Title(h)),
			Picture: heroPicture(c, c.PathOf(h), game.Outfit{}), Level: h.Level, XP: h.XP, Own: h.User == p.hero.User,
		}
		if period == screen.ThisWeek {
			line.XP = h.WeekXP
		}
		top.Standings = append(top.Standings, line)
	}
	return top
}
