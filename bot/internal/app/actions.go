package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"slovoboy/bot/command"
	"slovoboy/bot/internal/app/view"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/game/perk"
	"slovoboy/locales"
)

// move is an action about to be played.
type move struct {
	player action.Player
	view.Order
	visit *command.Visit
	words screen.View
}

// An act plays a move, and returns the words for its success.
type act func(m move) (toast string, err error)

var actions = map[view.Call]act{
	view.Buy: buy, view.Restock: restock, view.Wear: wear, view.TakeOff: takeOff, view.Sell: sell, view.SellLot: sellLot,
	view.Sharpen: sharpen, view.Reforge: reforge, view.Cast: cast, view.MarkSeen: markSeen,
	view.TakeCalling: takeCalling, view.TakeTalent: takeTalent, view.TakeTitle: takeTitle,
	view.Give: forMembers(give), view.VoteRoad: forMembers(voteOnRoad),
	view.VoteProject: forMembers(voteForProject), view.VotePrey: forMembers(voteForPrey),
}

// forMembers keeps an act to those who are in the group.
func forMembers(play act) act {
	return func(m move) (string, error) {
		if err := m.visit.TakePart(); err != nil {
			return "", err
		}
		return play(m)
	}
}

// done answers an action that has been committed.
type done struct {
	Toast string `json:"toast"`
}

// perform returns the call that plays an action. A refusal undoes the transaction.
func (s *Server) perform(play act) func(context.Context, call) (done, error) {
	return func(ctx context.Context, c call) (result done, err error) {
		order, err := readOrder(c.body)
		if err != nil {
			return result, err
		}
		err = s.act(ctx, c.hero, func(v *command.Visit) error {
			player, err := v.Player()
			if err != nil {
				return err
			}
			words := painter(v).Words()
			result.Toast, err = play(move{player: player, Order: order, visit: v, words: words})
			switch refusal, refused := errors.AsType[game.Refusal](err); {
			case refusal == game.Stale:
				return failure{http.StatusConflict, words.Plain("app.stale")}
			case refused:
				return failure{http.StatusUnprocessableEntity, words.Refusal(refusal)}
			default:
				return err
			}
		})
		return result, err
	}
}

func readOrder(body io.Reader) (view.Order, error) {
	order := view.Order{Revision: -1}
	text, err := io.ReadAll(body)
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		return order, failure{http.StatusRequestEntityTooLarge, fmt.Sprintf("a body has at most %d bytes", mostBodyBytes)}
	}
	if err == nil {
		err = json.Unmarshal(text, &order)
	}
	if err == nil && order.Revision < 0 {
		err = errors.New("it has no revision")
	}
	if err != nil {
		return order, failure{http.StatusBadRequest, "the body is no order: " + err.Error()}
	}
	return order, nil
}

func buy(m move) (string, error) {
	purchase, err := m.player.Buy(m.Revision, m.Offer, m.Price)
	if err != nil {
		return "", err
	}
	return m.words.Bought(m.player.Owner, purchase.Item), nil
}

func restock(m move) (string, error) {
	_, err := m.player.Restock(m.Revision, m.Price)
	return m.words.Plain("done.restocked"), err
}

func wear(m move) (string, error) {
	return m.words.Plain("done.worn"), m.player.Wear(m.Revision, m.Item)
}

func takeOff(m move) (string, error) {
	return m.words.Plain("done.taken_off"), m.player.TakeOff(m.Revision, m.Item)
}

func sell(m move) (string, error) {
	gold, err := m.player.Sell(m.Revision, m.Item)
	return m.words.Plain("done.sold", locales.Number("Gold", gold)), err
}

func sellLot(m move) (string, error) {
	lot, err := m.player.SellLot(m.Revision, m.Number)
	return m.words.Plain("done.sold_worse", locales.Count(len(lot.Items)), locales.Number("Gold", lot.Gold)), err
}

func sharpen(m move) (string, error) {
	_, err := m.player.Sharpen(m.Revision, m.Item, m.Price)
	return m.words.Plain("done.sharpened"), err
}

func reforge(m move) (string, error) {
	bonus, known := game.ParseBonus(m.Key)
	if !known {
		return "", game.UnknownChoice
	}
	rolled, err := m.player.Reforge(m.Revision, m.Item, int(m.Number), bonus, m.Price)
	return m.words.Reforged(rolled), err
}

func cast(m move) (string, error) {
	var friend *game.Hero
	if m.Friend != 0 {
		var err error
		if friend, err = m.visit.Friend(m.Friend); err != nil {
			return "", err
		}
		if friend == nil || !m.visit.SeesOthers() {
			return "", game.FriendAway
		}
	}
	m.player.Owner.Summon()
	skill := m.player.Owner.Catalogue.Skill(m.Key)
	ended, err := m.player.Cast(m.Revision, skill, friend, nil)
	if err != nil {
		return "", err
	}
	return m.words.SkillUsed(skill, ended), m.visit.FollowCast(ended)
}

func markSeen(m move) (string, error) {
	m.player.TakeChanges()
	return "", nil
}

func takeCalling(m move) (string, error) {
	kind, known := game.ParseKind(m.Key)
	if !known {
		return "", game.UnknownChoice
	}
	return m.words.Plain("done.calling"), m.player.ChooseCalling(m.Revision, kind)
}

func takeTalent(m move) (string, error) {
	return m.words.Plain("done.talent"), m.player.ChooseTalent(m.Revision, perk.ID(m.Number))
}

func takeTitle(m move) (string, error) {
	var chosen *game.Title
	for title := range game.TitleCount {
		if title.String() == m.Key {
			chosen = &title
		}
	}
	if chosen == nil && m.Key != "" {
		return "", game.UnknownChoice
	}
	return m.words.Plain("done.title"), m.player.ChooseTitle(m.Revision, chosen)
}

func give(m move) (string, error) {
	return m.words.Plain("done.given", locales.Number("Gold", m.Price)), m.player.Give(m.Revision, m.Price)
}

func voteOnRoad(m move) (string, error) {
	if err := m.player.VoteOnRoad(m.Revision, int(m.Number)); err != nil {
		return "", err
	}
	m.visit.RefreshCard()
	return m.words.Voted(m.visit.Scene, int(m.Number)), nil
}

func voteForProject(m move) (string, error) {
	return m.words.Plain("done.voted"), m.player.VoteForProject(m.Revision, m.Key)
}

func voteForPrey(m move) (string, error) {
	if m.Key == "" {
		return m.words.Plain("done.unvoted"), m.player.VoteForPrey("")
	}
	return m.words.Plain("done.voted"), m.player.VoteForPrey(m.Key)
}
