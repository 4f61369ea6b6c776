package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestAHeroShowsTheTitleThatFitsHowTheyPlay(t *testing.T) {
	c := catalogue()
	for name, hero := range map[string]struct {
		earned []game.Title
		nights int
		want   game.Title
	}{
		"a quarter of the hits at night": {[]game.Title{game.NightOwl, game.Stickerer}, 25, game.NightOwl},
		"the habitual kind":              {[]game.Title{game.Stickerer, game.NightOwl, game.Smith}, 24, game.Stickerer},
		"the latest deed":                {[]game.Title{game.Lucky, game.Smith, game.Linker, game.NightOwl}, 0, game.Smith},
	} {
		h := &game.Hero{Hits: 100, Titles: hero.earned}
		h.Messages[game.KindSticker], h.Deeds[game.NightOwl] = 100, hero.nights
		title, shown := c.TitleOf(h)
		equal(t, name, title, hero.want)
		equal(t, name+" is shown", shown, true)
	}
	_, shown := c.TitleOf(&game.Hero{Titles: []game.Title{game.Linker}})
	equal(t, "the title of a kind that is no habit is shown", shown, false)
}

func TestOnlyAnEarnedTitleCanBeChosen(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	o.Hero.Titles = []game.Title{game.Lucky, game.Smith}
	shown := func() game.Title {
		title, _ := tb.Catalogue.TitleOf(o.Hero)
		return title
	}
	refused(t, "one not earned", o.ChooseTitle(new(game.Healer)), game.UnknownChoice)
	must(t, o.ChooseTitle(new(game.Lucky)))
	equal(t, "chosen", shown(), game.Lucky)
	must(t, o.ChooseTitle(nil))
	equal(t, "left to habit", shown(), game.Smith)
}

func TestTheNextTitleIsTheNearestNotYetEarned(t *testing.T) {
	s, h := plainSettings(), &game.Hero{Titles: []game.Title{game.Lucky}}
	s.TitleDeeds[game.Lucky], s.TitleDeeds[game.Smith], s.TitleDeeds[game.Healer] = 10, 10, 100
	h.Deeds[game.Lucky], h.Deeds[game.Smith], h.Deeds[game.Healer] = 10, 5, 40
	next, _ := s.NextTitle(h)
	equal(t, "5 of 10 against 40 of 100", next, game.Smith)
	for title := range game.TitleCount {
		h.Titles = append(h.Titles, title)
	}
	_, left := s.NextTitle(h)
	equal(t, "one is left after all", left, false)
}
