package screen_test

import (
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
	"slovoboy/game/league"
	"slovoboy/game/story"
)

func tourLeague(v screen.View, s *stage) []shot {
	c, week := s.Chat, s.Chat.Day.Week
	open := func(caption string, last int64) shot { return shot{caption, s.open(v, s.veteran, "league", last, 0)} }
	mark := func(terms league.Terms, steps float64) *league.Mark { return &league.Mark{Terms: terms, Steps: steps} }
	otters, geese := lang.NewText("Сонные Выдры", "Sleepy Otters"), lang.NewText("Вежливые Гуси", "Polite Geese")
	c.Company, c.Boss.Week = lang.NewText("Отважные Ежи", "Brave Hedgehogs"), week
	shots := []shot{open("before the draw", 0)}

	table := league.Table{Week: week, Terms: 1, Rivals: []league.Rival{
		{Name: otters, Mark: mark(1, 21.5)}, {Name: otters}, {Name: c.Company, Mark: mark(1, 21.5)},
		{Name: geese, Mark: mark(3, 40)}, {Name: lang.NewText("Вольные Совы", "Free Owls"), Wandering: true, Mark: mark(1, -2.4)},
	}}
	s.book.League.Current = &table
	shots = append(shots, open("a new chat, with namesakes, equals and an edited boss", 0))

	last := table
	last.Week, last.Mark, last.Final = week-1, mark(1, 23.1), true
	s.book.League.Last, c.League, c.Boss.Marks = &last, game.Standing{Rank: 2, Pennants: 3}, []game.Mark{{Week: week - 1, Steps: 23.1}}
	shots = append(shots, open("this week", 0), open("last week", 1))
	told := story.Index(s.Catalogue.Lines).Any(story.League, string(league.Won), story.Tale{}, 0)
	paper := &chronicle.Newspaper{Issue: 7, Week: chronicle.Week{Number: week - 1, Hits: 640, Victories: 12}, League: &last, LeagueStory: told}
	s.book.Newspaper = paper
	shots = append(shots, shot{"the newspaper", s.open(v, s.veteran, "book", 2, 0)})
	paper.League, c.Monster.Week = nil, week-1
	shots = append(shots, shot{"the newspaper, while last week's fight goes on", s.open(v, s.veteran, "book", 2, 0)})
	c.League.Rank = 11
	shots = append(shots, shot{"the camp, past the last named rank", s.open(v, s.veteran, "camp", 0, 0)})
	c.Preferences.LeftLeague = true
	return append(shots, open("after leaving", 0))
}
