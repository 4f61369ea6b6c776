package screen

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/perk"
	"slovoboy/locales"
)

// inShop is the detail of a button to wear that leads back to the shop.
const inShop = 1

// The table of actions, to which a screen's own file may add. Buttons stay in chats for
// years, so a row's verb and the meaning of its arguments never change. A price is the one
// that the player saw, or 0 for any.
var (
	buy = define(Action{Verb: chat.Buy, Route: "buy", args: [2]string{"offer", "price"}, then: chat.ShowShop},
		func(m *move, offer game.ItemID, price game.Gold) (string, error) {
			bought, err := m.player.Buy(m.revision, offer, price)
			if err != nil {
				return "", err
			}
			return m.Bought(m.player.Owner, bought), nil
		})
	restock = define(Action{Verb: chat.Restock, Route: "restock", args: [2]string{1: "price"}, then: chat.ShowShop},
		func(m *move, _ none, price game.Gold) (string, error) {
			_, err := m.player.Restock(m.revision, price)
			return m.Plain("done.restocked"), err
		})
	wear = define(Action{Verb: chat.Wear, Route: "wear", args: [2]string{"item", "from"}, then: chat.ShowBag},
		func(m *move, item itemRef, from int64) (string, error) {
			if m.then = item.from().place(); from == inShop {
				m.then = Place{Verb: chat.ShowShop}
			}
			return m.Plain("done.worn"), m.player.Wear(m.revision, item.id())
		})
	takeOff = define(Action{Verb: chat.TakeOff, Route: "take_off", args: [2]string{"item"}, then: chat.ShowBag},
		func(m *move, item itemRef, _ none) (string, error) {
			m.then = item.from().place()
			return m.Plain("done.taken_off"), m.player.TakeOff(m.revision, item.id())
		})
	sell = define(Action{Verb: chat.Sell, Route: "sell", args: [2]string{"item"}, then: chat.ShowBag},
		func(m *move, item itemRef, _ none) (string, error) {
			m.then = item.from().place()
			gold, err := m.player.Sell(m.revision, item.id())
			return m.saleWords(gold, "done.sold", "discard.done").String(), err
		})
	sellLot = define(Action{Verb: chat.SellLot, Route: "sell_lot", args: [2]string{"lot"}, then: chat.ShowBag},
		func(m *move, code int64, _ none) (string, error) {
			lot, err := m.player.SellLot(m.revision, code)
			return m.saleWords(lot.Gold, "done.sold_worse", "discard.done", locales.Count(len(lot.Items))).String(), err
		})
	sharpen = define(Action{Verb: chat.Sharpen, Route: "sharpen", args: [2]string{"item", "price"}, then: chat.ShowItem},
		func(m *move, item itemRef, price game.Gold) (string, error) {
			m.then.Object = int64(item)
			_, err := m.player.Sharpen(m.revision, item.id(), price)
			return m.Plain("done.sharpened"), err
		})
	reforge = define(Action{Verb: chat.Reforge, Route: "reforge", args: [2]string{"item", "into"}, then: chat.ShowItem},
		func(m *move, item itemRef, into reforgingCode) (string, error) {
			m.then.Object = int64(item)
			offer, offered := into.find(m.player.Owner, item.id())
			if !offered {
				return "", game.Stale
			}
			rolled, err := m.player.Reforge(m.revision, item.id(), offer.Affix, offer.Bonus, offer.Cost)
			return m.Plain("done.reforged", locales.Rich("Affix", m.affix(rolled))), err
		})
	cast = define(Action{Verb: chat.Cast, Route: "cast", args: [2]string{"skill", "friend"}, then: chat.ShowSkills}, (*move).cast)

	markSeen = define(Action{Verb: "seen", Route: "seen"},
		func(m *move, _, _ none) (string, error) {
			m.player.TakeChanges()
			return "", nil
		})
	takeCalling = define(Action{Verb: chat.TakeCalling, Route: "calling", args: [2]string{"kind"}, then: chat.ShowPath},
		func(m *move, kind int64, _ none) (string, error) {
			if err := m.player.ChooseCalling(m.revision, game.Kind(min(kind, int64(game.KindCount)))); err != nil {
				return "", err
			}
			return m.Plain("done.calling", m.content("Calling", m.player.Owner.Catalogue.Calling(game.Kind(kind)).Name)), nil
		})
	takeTalent = define(Action{Verb: chat.TakeTalent, Route: "talent", args: [2]string{"perk"}, then: chat.ShowPath},
		func(m *move, id int64, _ none) (string, error) {
			return m.Plain("done.talent"), m.player.ChooseTalent(m.revision, perk.ID(id))
		})
	// The number is a title plus one, or 0 to follow the hero's habits.
	takeTitle = define(Action{Verb: chat.TakeTitle, Route: "title", args: [2]string{"number"}, then: chat.ShowTitles},
		func(m *move, number int64, _ none) (string, error) {
			title := game.Title(min(number-1, int64(game.TitleCount)))
			return m.Plain("done.title"), m.player.ChooseTitle(m.revision, when(number > 0, &title))
		})

	give = define(Action{Verb: chat.Give, Route: "give", args: [2]string{"price"}, then: chat.ShowCamp, MembersOnly: true},
		func(m *move, gold game.Gold, _ none) (string, error) {
			return m.Plain("done.given", locales.Number("Gold", gold)), m.player.Give(m.revision, gold)
		})
	voteOnRoad = define(Action{Verb: chat.VoteRoad, Route: "vote_road", args: [2]string{"number"}, MembersOnly: true, Shared: true},
		func(m *move, choice int64, _ none) (string, error) {
			if err := m.player.VoteOnRoad(m.revision, int(choice)); err != nil {
				return "", err
			}
			m.who.RefreshCard()
			return m.Plain("road.voted", m.content("Choice", m.player.Owner.OpenRoadEvent().Choices[choice].Label)), nil
		})
	voteForProject = define(Action{Verb: chat.VoteProject, Route: "vote_project", args: [2]string{"building"}, then: chat.ShowCamp, MembersOnly: true},
		func(m *move, building keyCode, _ none) (string, error) {
			for _, b := range m.player.Owner.Catalogue.Buildings {
				if building.names(b.Key) {
					return m.Plain("done.voted"), m.player.VoteForProject(m.revision, b.Key)
				}
			}
			return "", game.UnknownChoice
		})
	// A type of 0 takes the vote back.
	voteForPrey = define(Action{Verb: chat.VotePrey, Route: "vote_prey", args: [2]string{"type"}, then: chat.ShowCamp, MembersOnly: true},
		func(m *move, prey keyCode, _ none) (string, error) {
			preys := m.player.Owner.Preys()
			if i := slices.IndexFunc(preys, prey.names); i >= 0 {
				return m.Plain("done.voted"), m.player.VoteForPrey(preys[i])
			} else if prey != 0 {
				return "", game.UnknownChoice
			}
			return m.Plain("done.unvoted"), m.player.VoteForPrey("")
		})
)
