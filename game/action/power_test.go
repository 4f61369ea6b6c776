package action_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/action"
)

// strongSword puts on a sword with one affix, whose reforging costs 20.
func (tb *table) strongSword() *game.Item {
	it, err := tb.Owner.Catalogue.Forge("sword-2", []game.Wish{{Key: "strong-2", Value: 1}})
	tb.must(err)
	return tb.Owner.Grant(it)
}

func TestAChoiceOrAGiftWorksOnceForARevision(t *testing.T) {
	tb := newTable(t)
	h, sword := tb.Owner.Hero, tb.strongSword()
	h.Gold, h.Titles = 100, []game.Title{game.Lucky}
	for _, act := range []func(revision int64) error{
		func(r int64) error { return errorOf(tb.Reforge(r, sword.ID, 0, game.Bonus{}, action.AnyPrice)) },
		func(r int64) error { return tb.ChooseTalent(r, 2) },
		func(r int64) error { return tb.ChooseCalling(r, game.KindSticker) },
		func(r int64) error { return tb.ChooseTitle(r, new(game.Lucky)) },
		func(r int64) error { return tb.Give(r, 30) },
	} {
		seen := tb.Revision()
		tb.must(act(seen))
		tb.refuses(game.Stale, func() error { return act(seen) })
	}
	if h.Gold != 50 || h.Path.Calling != game.KindSticker || h.ChosenTitle == nil {
		t.Errorf("the hero has %d gold, the path %+v and the title %v", h.Gold, h.Path, h.ChosenTitle)
	}
}

func TestReforgingCostsWhatThePlayerSaw(t *testing.T) {
	tb := newTable(t)
	sword := tb.strongSword()
	reforge := func(item game.ItemID, price game.Gold) func() error {
		return func() error { return errorOf(tb.Reforge(tb.Revision(), item, 0, game.Bonus{}, price)) }
	}
	tb.refuses(game.PriceChanged, reforge(sword.ID, 19))
	tb.refuses(game.Stale, reforge(9999, 20))
	tb.must(reforge(sword.ID, 20)())
}
