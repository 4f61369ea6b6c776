package action_test

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/action"
)

func TestAnActionOnItemsWorksOnceForARevision(t *testing.T) {
	for name, act := range map[string]func(tb *table, revision int64) error{
		"buy": func(tb *table, r int64) error {
			return errorOf(tb.Buy(r, tb.Owner.Inventory.Offers[0].ID, action.AnyPrice))
		},
		"restock": func(tb *table, r int64) error { return errorOf(tb.Restock(r, action.AnyPrice)) },
		"sharpen": func(tb *table, r int64) error {
			return errorOf(tb.Sharpen(r, tb.Owner.Inventory.Bag[0].ID, action.AnyPrice))
		},
		"wear":     func(tb *table, r int64) error { return tb.Wear(r, tb.Owner.Inventory.Bag[0].ID) },
		"take off": func(tb *table, r int64) error { return tb.TakeOff(r, 1) },
		"sell":     func(tb *table, r int64) error { return errorOf(tb.Sell(r, tb.Owner.Inventory.Bag[0].ID)) },
		"sell a lot": func(tb *table, r int64) error {
			lot, _ := action.Lots(tb.Owner)
			return errorOf(tb.SellLot(r, lot.Code()))
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.spare("sword-3")
			tb.spare("sword-1")
			seen, before := tb.Revision(), tb.state()
			if tb.must(act(tb, seen)); tb.state() == before {
				t.Error("the action changed nothing")
			}
			tb.refuses(game.Stale, func() error { return act(tb, seen) })
		})
	}
}

func TestNothingCostsMoreThanThePlayerSaw(t *testing.T) {
	tb := newTable(t)
	o, sword, offer := tb.Owner, tb.spare("sword-3"), tb.offer("sword-2")
	sharpening, _, err := o.Sharpening(sword)
	tb.must(err)
	for _, deal := range []struct {
		cost game.Gold
		pay  func(seen game.Gold) (game.Gold, error)
	}{
		{sharpening, func(seen game.Gold) (game.Gold, error) { return tb.Sharpen(tb.Revision(), sword.ID, seen) }},
		{o.Cost(offer.Price), func(seen game.Gold) (game.Gold, error) {
			before := o.Hero.Gold
			_, err := tb.Buy(tb.Revision(), offer.ID, seen)
			return before - o.Hero.Gold, err
		}},
		{o.RestockCost(), func(seen game.Gold) (game.Gold, error) { return tb.Restock(tb.Revision(), seen) }},
	} {
		o.Hero.Gold = deal.cost - 1
		tb.refuses(game.NoGold, func() error { return errorOf(deal.pay(deal.cost)) })
		o.Hero.Gold = deal.cost
		tb.refuses(game.PriceChanged, func() error { return errorOf(deal.pay(deal.cost - 1)) })
		if paid, err := deal.pay(deal.cost); err != nil || paid != deal.cost || o.Hero.Gold != 0 {
			t.Errorf("a deal of %d gave %d, %v, and left %d", deal.cost, paid, err, o.Hero.Gold)
		}
	}
}

func TestAnUnknownItemIsRefused(t *testing.T) {
	tb := newTable(t)
	const unknown = 9999
	tb.refuses(game.Stale, func() error { return errorOf(tb.Buy(tb.Revision(), unknown, action.AnyPrice)) })
	tb.refuses(game.Stale, func() error { return errorOf(tb.Sharpen(tb.Revision(), unknown, action.AnyPrice)) })
	tb.refuses(game.Stale, func() error { return errorOf(tb.Sell(tb.Revision(), unknown)) })
	tb.refuses(game.Stale, func() error { return tb.Wear(tb.Revision(), unknown) })
	tb.refuses(game.Stale, func() error { return tb.TakeOff(tb.Revision(), unknown) })
}

func TestAPurchaseSaysWhyItIsNotWorn(t *testing.T) {
	tb := newTable(t)
	buy := func(base string, want action.Unworn) *game.Item {
		t.Helper()
		it, err := tb.Buy(tb.Revision(), tb.offer(base).ID, action.AnyPrice)
		tb.must(err)
		if got := action.WhyUnworn(tb.Owner, it); got != want {
			t.Errorf("%s: got %q, want %q", base, got, want)
		}
		return it
	}
	buy("sword-3", "")
	if got := action.WhyUnworn(tb.Owner, tb.spare("sword-4")); got != action.NotReviewed {
		t.Errorf("an upgrade that nothing holds back is %q", got)
	}
	tb.Owner.Tidy()
	buy("sword-10", action.AboveLevel)
	worse := buy("sword-2", action.NoBetter)
	tb.must(tb.Wear(tb.Revision(), worse.ID))
	buy("sword-4", action.PlayersChoice)
}

func TestABulkSaleTakesOnlyTheLotThatThePlayerSaw(t *testing.T) {
	tb := newTable(t)
	best, drop, bought := tb.spare("sword-4"), tb.spare("sword-2"), tb.spare("sword-3")
	bought.Found = false
	tb.must(tb.Wear(tb.Revision(), best.ID))
	seen, _ := action.Lots(tb.Owner)
	unseen := tb.spare("sword-1")
	tb.refuses(game.Stale, func() error { return errorOf(tb.SellLot(tb.Revision(), seen.Code())) })

	_, untouched := action.Lots(tb.Owner)
	gold := tb.Owner.Hero.Gold
	sold, err := tb.SellLot(tb.Revision(), untouched.Code())
	tb.must(err)
	if !slices.Contains(sold.Items, drop) || !slices.Contains(sold.Items, unseen) || tb.Owner.Hero.Gold != gold+sold.Gold {
		t.Errorf("sold %+v, and the gold rose by %d", sold, tb.Owner.Hero.Gold-gold)
	}
	if spare := tb.Owner.Inventory.Spare(); !slices.Equal(spare, []*game.Item{bought}) {
		t.Errorf("want only the bought sword left, got %d items", len(spare))
	}
	_, untouched = action.Lots(tb.Owner)
	tb.refuses(game.NothingWorse, func() error { return errorOf(tb.SellLot(tb.Revision(), untouched.Code())) })
}

func TestASecretAloneDecidesTheDice(t *testing.T) {
	restocks := func(secret uint64, sceneDice *game.Dice) (prices [2][]game.Gold) {
		tb := newTable(t)
		tb.Secret, tb.Owner.Dice = secret, sceneDice
		for i := range prices {
			tb.must(errorOf(tb.Restock(tb.Revision(), action.AnyPrice)))
			for _, it := range tb.Owner.Inventory.Offers {
				prices[i] = append(prices[i], it.Price)
			}
		}
		return prices
	}
	first, retry, other := restocks(7, nil), restocks(7, game.NewDice(3, 4)), restocks(8, nil)
	if !slices.Equal(first[0], retry[0]) || slices.Equal(first[0], first[1]) || slices.Equal(first[0], other[0]) {
		t.Errorf("one secret rolled %v, then %v; another rolled %v", first, retry, other)
	}
}
