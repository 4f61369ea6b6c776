package screen

import (
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/game/chronicle"
	"slovoboy/game/league"
	"slovoboy/locales/rich"
)

// Visitor is the person who opens a screen or presses a button, in their chat. It gives
// out only those other people whom they may see.
type Visitor interface {
	Scene() *game.Scene
	// Hero may be nil on a screen that is public.
	Hero() *game.Hero
	// Player opens their hero's inventory, and lets the hero act.
	Player() (action.Player, error)
	SeesOthers() bool
	// Friends are the other heroes who may be in the fight.
	Friends() ([]*game.Hero, error)
	// Friend returns another hero, or [game.FriendAway].
	Friend(game.UserID) (*game.Hero, error)
	Names(users []int64) (Names, error)
	// Hits are the chat's last few, the latest first.
	Hits() []Hit
	// Book returns the chronicle, or nil if it cannot be read.
	Book() (*chronicle.Book, error)
	// League returns the tables with the marks that have come in.
	League() (league.Tables, error)
	// ShadeLink returns the link that sends the chat's shade, or "". A private chat has no shade.
	ShadeLink() (link string, private bool, err error)
	// Standings are the leaders of a period, and then the visitor if they are further down.
	Standings(Period) ([]Standing, error)
	// FollowCast keeps the record of a fight that a skill has ended, and has the card edited.
	FollowCast(damage int, ended *game.FightSummary) error
	// FollowBoss shows the chat what a call or a parry has done.
	FollowBoss() error
	// RefreshCard has the chat's card edited, after a change that it shows.
	RefreshCard()
	// SitOut takes them out of the chat's game, until they come back.
	SitOut()
}

// Screen is a row of the table of screens.
type Screen struct {
	Verb chat.Verb
	// Command, if any, opens it in the chat. The menus describe it by the message menu.COMMAND.
	Command string
	// Shared is set if a button that names no owner opens the presser's own.
	Shared bool
	// Public is set if it is one post for the whole chat, whose pages anyone may turn.
	Public bool

	// Route, if any, opens it in the Mini App: api/ROUTE.
	Route string
	// Icon gives it a tab there, whose label is the message app.tab_VERB.
	Icon string
	// Under is the screen whose tab it belongs to otherwise, and to which Back leads.
	Under chat.Verb
	// link is the message on a button to it, which the Mini App adds to that screen.
	link string

	// open may return a page together with a [game.Refusal], which says why it is another one.
	open func(View, Visitor, Place) (*Page, error)
}

// Place is a screen, with what it shows: an item or a page, as its verb says.
type Place struct {
	Verb           chat.Verb
	Object, Detail int64
	// story tells what the skill just used has done, and ending how that ended the fight, if it did.
	story  []rich.Text
	ending rich.Text
}

// PlaceOf returns the place that a button leads to.
func PlaceOf(press chat.ButtonData) Place {
	return Place{Verb: press.Verb, Object: press.Object, Detail: press.Detail}
}

// Route returns the place's address in the Mini App, or nothing if it has none.
func (at Place) Route() string {
	s := Of(at.Verb)
	if s == nil || s.Route == "" {
		return ""
	}
	return s.Route + when(at.Object != 0 || at.Detail != 0, fmt.Sprintf("?object=%d&detail=%d", at.Object, at.Detail))
}

// Screens returns the table of screens.
func Screens() []Screen { return screens }

// Of returns the screen of a verb, or nil.
func Of(verb chat.Verb) *Screen {
	for i := range screens {
		if screens[i].Verb == verb {
			return &screens[i]
		}
	}
	return nil
}

// Open does what opening a screen does, and draws it. If that is not possible it may
// return another page, with the [game.Refusal] that says why.
func (v View) Open(who Visitor, at Place) (*Page, error) {
	p, err := Of(at.Verb).open(v, who, at)
	for _, s := range screens {
		if v.app && p != nil && s.Under == at.Verb && s.link != "" {
			p.Cards[0].Rows = append(p.Cards[0].Rows, Row{Buttons: []Button{link(v.Plain(s.link), s.Verb, 0, 0)}})
		}
	}
	return p, err
}

// own opens a screen that needs only the visitor's hero.
func own(draw func(View, *game.Owner) *Page) func(View, Visitor, Place) (*Page, error) {
	return played(func(v View, p action.Player, _ Place) (*Page, error) { return draw(v, p.Owner), nil })
}

// played is own for a screen that also acts, or shows an item or a page.
func played(open func(View, action.Player, Place) (*Page, error)) func(View, Visitor, Place) (*Page, error) {
	return func(v View, who Visitor, at Place) (*Page, error) {
		player, err := who.Player()
		if err != nil {
			return nil, err
		}
		return open(v, player, at)
	}
}
