package app

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// header is what every screen shows at its top.
type header struct {
	// Chat differs from the one asked for if the group has become a supergroup.
	Chat     game.ChatID `json:"chat"`
	Language string      `json:"language"`
	Company  string      `json:"company"`
	User     game.UserID `json:"user_id"`
	Name     string      `json:"name"`
	Level    int         `json:"level"`
	Gold     game.Gold   `json:"gold"`
}

func headerOf(v *command.Visit) header {
	words, h := v.View(), v.Hero()
	return header{
		Chat: v.ChatID(), Language: words.Language().Code(), Company: cmp.Or(words.Pick(v.Scene().Chat.Company), words.Plain("app.unnamed")),
		User: h.User, Name: words.PersonName(h.Name), Level: h.Level, Gold: h.Gold,
	}
}

// shown is a screen in its frame. Screens are named by their routes.
type shown struct {
	header
	*screen.Page
	*shelf
	Tabs []tab `json:"tabs"`
	// Tab is the one that is lit, and Back is where the back button leads, if there is one
	// and the page does not know where the player came from.
	Tab  string `json:"tab"`
	Back string `json:"back,omitempty"`
	// Digest names this state of the live fight. Passed back as "after", it waits for the next.
	Digest string `json:"digest,omitempty"`
}

type tab struct {
	Route string `json:"route"`
	Icon  string `json:"icon"`
	Label string `json:"label"`
}

// shelf is all that a call to buy needs. It comes with the hero and with the shop.
type shelf struct {
	Revision int64   `json:"revision"`
	Offers   []offer `json:"offers"`
}

type offer struct {
	ID    game.ItemID `json:"id"`
	Price game.Gold   `json:"price"`
}

var errUnstocked = errors.New("the shop has no offers for today yet")

// show returns the call that shows a screen. Only the day's first look at the shelf writes, to stock it.
func (s *Server) show(verb chat.Verb) func(context.Context, call) (shown, error) {
	return func(ctx context.Context, c call) (shown, error) {
		at := screen.Place{Verb: verb, Object: c.number("object"), Detail: c.number("detail")}
		if c.query.Get("period") == "all" {
			at.Object = int64(screen.AllTime)
		}
		result, err := s.draw(ctx, s.reads, c.hero, at)
		for errors.Is(err, errUnstocked) {
			if err = s.act(ctx, c.hero, stock); err == nil {
				result, err = s.draw(ctx, s.reads, c.hero, at)
			}
		}
		return result, err
	}
}

func stock(v *command.Visit) error {
	player, err := v.Player()
	if err == nil {
		player.VisitShop()
	}
	return err
}

func (s *Server) fight(ctx context.Context, on *lane, hero storage.HeroKey) (shown, error) {
	return s.draw(ctx, on, hero, screen.Place{Verb: screen.ShowFight})
}

// draw opens a screen on a snapshot.
func (s *Server) draw(ctx context.Context, on *lane, hero storage.HeroKey, at screen.Place) (result shown, err error) {
	err = s.look(ctx, on, hero, func(v *command.Visit) (err error) {
		result = frame(v, screen.Of(at.Verb))
		switch at.Verb {
		case screen.ShowFight:
			var digests map[game.ChatID]uint64
			digests, err = v.Tx.ChatDigests(ctx, []game.ChatID{result.Chat})
			result.Digest = strconv.FormatUint(digests[result.Chat], 16)
		case chat.ShowHero, chat.ShowShop:
			result.shelf, err = shelfOf(v)
		}
		if err == nil {
			result.Page, err = v.View().Open(v, at)
		}
		if result.Page != nil {
			result.Back = cmp.Or(result.Above.Route(), result.Back)
		}
		if result.Page != nil && errors.As(err, new(game.Refusal)) { // The page that stands in shows how things are.
			return nil
		}
		return err
	})
	return result, err
}

func frame(v *command.Visit, s *screen.Screen) shown {
	result := shown{header: headerOf(v), Tab: screen.Of(cmp.Or(s.Under, s.Verb)).Route}
	if s.Under != "" && !s.Public { // The public ones stand side by side.
		result.Back = result.Tab
	}
	for _, other := range screen.Screens() {
		if other.Icon != "" {
			result.Tabs = append(result.Tabs, tab{other.Route, other.Icon, v.View().Plain("app.tab_" + string(other.Verb))})
		}
	}
	return result
}

func shelfOf(v *command.Visit) (*shelf, error) {
	player, err := v.Player()
	if err != nil {
		return nil, err
	}
	if player.Owner.OffersDue() {
		return nil, errUnstocked
	}
	result := &shelf{player.Revision(), []offer{}}
	for _, it := range player.Owner.Inventory.Offers {
		result.Offers = append(result.Offers, offer{it.ID, player.Owner.OfferCost(it)})
	}
	return result, nil
}
