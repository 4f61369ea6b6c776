package screen_test

import (
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
)

func tourShade(v screen.View, s *stage) []shot {
	c, own := s.Chat, &s.Chat.Shade
	v = v.Using(s.Catalogue)
	open := func(caption string) shot { return shot{caption, s.open(v, s.veteran, "shade", 0, 0)} }
	card := func(caption string) shot { return shot{caption, v.Card(s.Scene, s.EditedCard(), "", "").Post()} }
	c.Company, *own = lang.NewText("Отважные Ежи", "Brave Hedgehogs"), game.OwnShade{}
	shots := []shot{open("on the first day")}

	*own = game.OwnShade{Seed: 7, Link: 1, Abroad: game.Abroad{Won: 1, Lost: 4}, Sat: game.Likeness{
		Kinds: [...]int{110, 6, 70, 12, 2}, Hours: [...]int{4, 40, 70, 86}, Replies: 90,
	}}
	paper := v.Newspaper(s.Scene, &chronicle.Newspaper{Issue: 1, Week: chronicle.Week{Hits: 200, Victories: 5}}, nil, new(game.Script))
	paper.OfferShade(s.Scene, "https://t.me/bot?startgroup=shade-abc")
	shots = append(shots, open("the chat's own"), shot{"the offer", paper.Post()})
	c.Preferences.LeftLeague, own.Link = true, 0
	shots = append(shots, open("out of the league"))

	otters := lang.NewText("Сонные Выдры", "Sleepy Otters")
	guest := game.Guest{Link: 2, Shade: game.Shade{
		Name: "office loud ghost", Company: otters, Habits: game.Habits{Hours: game.Daytime, Favourite: game.KindAudio, Weakness: game.KindLink},
	}}
	c.Tally.Kinds[game.KindText]++
	s.must(s.TakeShade(guest))
	shots = append(shots, shot{"a guest that waits", v.ShadeArrival(s.Scene).Post()}, card("the card meanwhile"))
	c.Guests, c.Tally = game.Guests{}, game.FightTally{}
	s.must(s.TakeShade(guest))
	shots = append(shots, card("the fight"))

	at, name := int64(s.Now), string(guest.Name)
	s.book.Entries = []chronicle.Entry{
		{At: at, Kind: chronicle.ShadeWon, Key: name, Score: &chronicle.Score{Company: otters}},
		{At: at, Kind: chronicle.ShadeLost, Key: "deleted words only", Score: &chronicle.Score{Company: otters}},
		{At: at, Kind: chronicle.ShadeNews, Score: &chronicle.Score{Company: otters, Lost: 1}},
		{At: at, Kind: chronicle.ShadeNews, Score: &chronicle.Score{Won: 1}},
		{At: at, Kind: chronicle.ShadeNews, Score: &chronicle.Score{Company: otters, Won: 120, Lost: 3400}},
	}
	return append(shots, shot{"the chronicle", s.open(v, s.veteran, "book", 0, 0)})
}
