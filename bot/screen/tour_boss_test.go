package screen_test

import (
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/chronicle"
)

// awaitBoss puts the chat in a week whose boss can be called.
func (s *stage) awaitBoss() { s.Chat.Boss = game.BossWeeks{ThreePlayed: s.Now} }

// windUp has a boss wind up a blow at the newcomer.
func (s *stage) windUp() {
	m, target := &s.Chat.Monster, s.newcomer.Hero
	m.Rank, m.Health, m.Resolve.Spent = game.Boss, 0.7, 0.25
	m.Blows = append(m.Blows, game.Blow{State: game.Open, Target: target.User, Name: target.Name, Percent: 60})
}

func tourBoss(v screen.View, s *stage) (shots []shot) {
	c, m := s.Chat, &s.Chat.Monster
	show := func(caption string, p *screen.Page) { shots = append(shots, shot{caption, p.Post()}) }
	s.awaitBoss()
	s.book.Newspaper = &chronicle.Newspaper{Issue: 1, Week: chronicle.Week{Hits: 640, Victories: 12}}
	script := s.PostNewspaper(&s.book)
	show("the newspaper announces it", v.Newspaper(s.Scene, s.book.Newspaper, nil, &script))
	_, err := s.CallBoss(s.veteran.Hero, c.Day.Week)
	s.must(err)
	show("one has called", s.card(v))
	_, err = s.CallBoss(s.newcomer.Hero, c.Day.Week)
	s.must(err)
	show("it has come", s.card(v))
	c.News = nil

	s.windUp()
	s.WriteWindUp(&s.book)
	show("a wind-up", v.WindUp(s.Scene))
	show("the card meanwhile", s.card(v))
	s.must(s.Parry(s.veteran.Hero, m.BlowNumber()))
	show("parried", v.BlowOutcome(s.Catalogue, m, m.LastBlow()))
	s.windUp()
	m.LastBlow().State = game.Landed
	show("landed", v.BlowOutcome(s.Catalogue, m, m.LastBlow()))
	show("open as the fight ended", v.BlowOutcome(s.Catalogue, m, nil))

	account := &game.BossAccount{Quirks: m.Quirks, Blows: m.Blows, Wasted: 0.183, Missed: 0.05, Mark: &game.Mark{Steps: 12.4}}
	ending := &game.Ending{Monster: m.Enemy.Name, Enemy: m.Enemy.Type, Won: true, Turns: 96, Name: s.veteran.Hero.Name, Danger: 12, DangerStep: 1, ResolveLeft: 0.04, Account: account}
	show("won", s.occasions(v, game.Occasions{News: []game.News{{Kind: game.BossWonNews}}, Boss: ending}))
	ending.Won, ending.ResolveLeft, ending.DangerStep, account.HealthLeft, account.Wasted = false, 0, -2, 0.03, 0.02
	show("lost", s.occasions(v, game.Occasions{News: []game.News{{Kind: game.BossLostNews}}, Boss: ending}))

	s.book.Entries = []chronicle.Entry{{At: int64(s.Now), Kind: chronicle.Rescue, Users: []int64{1, 2}}, {At: int64(s.Now), Kind: chronicle.Journey, Number: 1}}
	return append(shots, shot{"the chronicle", s.open(v, s.veteran, "book", 0, 0)})
}
