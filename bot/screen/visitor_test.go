package screen_test

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/game/chronicle"
	"slovoboy/game/league"
)

// visitor is one of the stage's heroes, who sees all that it holds.
type visitor struct {
	s     *stage
	owner *game.Owner
	names screen.Names
}

func (v visitor) Scene() *game.Scene                                 { return v.s.Scene }
func (v visitor) Hero() *game.Hero                                   { return v.owner.Hero }
func (v visitor) Player() (action.Player, error)                     { return action.Player{Owner: v.owner}, nil }
func (v visitor) SeesOthers() bool                                   { return true }
func (v visitor) Friends() ([]*game.Hero, error)                     { return v.s.friends, nil }
func (v visitor) Friend(game.UserID) (*game.Hero, error)             { return v.s.newcomer.Hero, nil }
func (v visitor) Names([]int64) (screen.Names, error)                { return v.names, nil }
func (v visitor) Hits() []screen.Hit                                 { return slices.Clone(v.s.hits) }
func (v visitor) Book() (*chronicle.Book, error)                     { return &v.s.book, nil }
func (v visitor) League() (league.Tables, error)                     { return v.s.book.League, nil }
func (v visitor) Standings(screen.Period) ([]screen.Standing, error) { return v.s.standings, nil }
func (v visitor) FollowCast(int, *game.FightSummary) error           { return nil }
func (v visitor) RefreshCard()                                       {}
func (v visitor) SitOut()                                            { v.s.sitsOut = true }

func (s *stage) page(v screen.View, o *game.Owner, at screen.Place) *screen.Page {
	s.t.Helper()
	page, err := v.Using(s.Catalogue).Open(visitor{s, o, s.names(v)}, at)
	s.must(err)
	return page
}

// open draws the screen that a button leads to.
func (s *stage) open(v screen.View, o *game.Owner, verb chat.Verb, object, detail int64) chat.Post {
	s.t.Helper()
	return s.page(v, o, screen.Place{Verb: verb, Object: object, Detail: detail}).Post()
}
func (v visitor) FollowBoss() error { return nil }

func (v visitor) ShadeLink() (string, bool, error) {
	if v.s.Chat.Shade.Link == 0 {
		return "", false, nil
	}
	return "https://t.me/bot?startgroup=shade-abc", false, nil
}
