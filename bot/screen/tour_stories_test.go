package screen_test

import (
	"slices"
	"strings"
	"testing"

	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
	"slovoboy/game/story"
)

// card is the fight card as an edit shows it.
func (s *stage) card(v screen.View) *screen.Page { return v.Card(s.Scene, s.EditedCard(), "", "") }

// occasions is a new post about them.
func (s *stage) occasions(v screen.View, occasions game.Occasions) *screen.Page {
	script := s.WriteOccasions(new(chronicle.Book), &occasions, s.veteran.Hero)
	return v.Occasions(s.Scene, occasions, &script)
}

func (s *stage) asides() game.Asides {
	person := func(o *game.Owner) story.Person { return story.Person{User: int64(o.Hero.User), Name: o.Hero.Name} }
	talent := game.NewTalent{Hero: person(s.veteran), Talent: perk.IDOf(s.Catalogue.Perks[0].Key)}
	return game.Asides{SilentDays: 12, Newcomers: []story.Person{person(s.newcomer)}, Talents: []game.NewTalent{talent}}
}

func tourStories(v screen.View, s *stage) (shots []shot) {
	show := func(caption string, p *screen.Page) { shots = append(shots, shot{caption, p.Post()}) }
	c, heroes, names := s.Chat, []*game.Hero{s.veteran.Hero, s.newcomer.Hero}, s.names(v)
	c.Asides, c.Party = s.asides(), []game.UserID{1, 2}
	c.Ending = &game.Ending{Monster: c.Monster.Enemy.Name, Enemy: "goose", Won: true, Turns: 9, User: 1, Name: s.veteran.Hero.Name}
	for _, caption := range []string{"back from a silence", "a second card of the fight"} {
		s.WriteCard(&s.book, s.veteran.Hero)
		show(caption, v.Card(s.Scene, s.PostedCard(), "", ""))
	}

	c.History.Closed, c.Asides = &chronicle.Week{Hits: 640, Victories: 12}, game.Asides{Newcomers: s.asides().Newcomers, MoreNewcomers: 3}
	c.History.Tales = []story.Tale{
		{Topic: story.Rescued, Hero: story.Person{User: 1}, Friend: story.Person{User: 2}, Monster: "wolf"},
		{Topic: story.CloseLoss, Monster: "wolf", Number: 4},
	}
	s.WriteNewspaper(&s.book, heroes)
	script := s.PostNewspaper(&s.book)
	show("a newspaper", v.Newspaper(s.Scene, s.book.Newspaper, names, &script))
	show("once the rescued has left", v.Newspaper(s.Scene, s.book.Newspaper, screen.Names{1: names[1]}, new(game.Script)))

	c.Journey.Finished, heroes[0].Hits, heroes[0].Messages[game.KindSticker] = 1, 900, 500
	s.WriteEpilogue(&s.book, heroes)
	show("the epilogue", v.Epilogue(s.Scene, s.book.Epilogue, names))
	return append(shots, shot{"the chronicle leads to it", s.open(v, s.veteran, "book", 0, 0)}, shot{"and keeps it", s.open(v, s.veteran, "book", 3, 0)})
}

func TestACardFitsAPhoneAndKeepsWhatMatters(t *testing.T) {
	long := strings.Repeat("я", 24)
	for _, tables := range []content.Tables{content.ShippedTables(), largest(t)} {
		s := newEmptyStage(t, tables, long, long)
		s.Chat.Asides = game.Asides{SilentDays: 9, Newcomers: []story.Person{{User: 2, Name: long}}}
		s.Chat.News = append(slices.Repeat([]game.News{{Kind: game.LevelNews, Name: long}}, 3), game.News{Kind: game.RoadNews, Key: "stone"})
		s.Chat.Ending = &game.Ending{Monster: s.Chat.Monster.Enemy.Name, Enemy: "goose", Won: true, Name: long}
		s.WriteCard(&s.book, s.veteran.Hero)
		text := screen.In("").Card(s.Scene, s.PostedCard(), "", "").Text()
		if text.Length() > 500 || !strings.Contains(text.String(), "пополнение") || !strings.Contains(text.String(), "🧭") {
			t.Errorf("%d characters:\n%s", text.Length(), text)
		}
	}
}

func TestAnEpilogueOfManyKeepsItsPictureAndNamesThemAll(t *testing.T) {
	s, names := newEmptyStage(t, content.ShippedTables(), "Анна", "Борис"), screen.Names{}
	var heroes []*game.Hero
	for i := range game.UserID(game.EpilogueHeroes) {
		names[i+1] = strings.Repeat(string('а'+rune(i)), 20)
		heroes = append(heroes, &game.Hero{User: i + 1, Hits: 1000, Deeds: [game.TitleCount]int{game.Healer: 5, game.Lucky: 5, game.Finisher: 5}})
	}
	s.WriteEpilogue(&s.book, heroes)
	post := screen.In("").Epilogue(s.Scene, s.book.Epilogue, names).Post()
	unnamed := slices.ContainsFunc(heroes, func(h *game.Hero) bool { return !strings.Contains(post.Text, names[h.User]) })
	if post.Picture == nil || !post.Picture.Ending || unnamed {
		t.Errorf("got %+v", post)
	}
}
