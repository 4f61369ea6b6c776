package screen_test

import (
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/game/league"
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
	c.League.Rank = 11
	shots = append(shots, shot{"the camp, past the last named rank", s.open(v, s.veteran, "camp", 0, 0)})
	c.Preferences.LeftLeague = true
	return append(shots, open("after leaving", 0))
}
