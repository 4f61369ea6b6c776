package game_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"slovoboy/game"
)

// ledger follows one hero's trades, and knows what they must own after each.
type ledger struct {
	*game.Owner
	gold  game.Gold
	items map[game.ItemID]*game.Item
	// ceiling is the gold and resale that the hero began with or has found.
	ceiling game.Gold
	// kept is what the hero has worn or bought, and sale the automatic sales so far.
	kept map[game.ItemID]bool
	sale game.Sale
}

// anyID names something owned or on offer, or now and then something that is not.
func (l *ledger) anyID(r *rapid.T) game.ItemID {
	ids := append(slices.Sorted(maps.Keys(l.items)), l.Inventory.LastID, 999_999)
	for _, it := range l.Inventory.Offers {
		ids = append(ids, it.ID)
	}
	return rapid.SampledFrom(ids).Draw(r, "item")
}

// trade runs an action, which must change nothing if it is refused and make old
// buttons stale if it is not.
func (l *ledger) trade(action func(id game.ItemID) error) func(*rapid.T) {
	return func(r *rapid.T) {
		before, revision := snapshot(l.Hero, l.Inventory, l.Chat), l.Inventory.Revision
		switch err := action(l.anyID(r)); {
		case err != nil && snapshot(l.Hero, l.Inventory, l.Chat) != before:
			r.Fatalf("something changed, though it was %v", err)
		case err == nil && l.Inventory.Revision <= revision:
			r.Fatal("the revision did not rise")
		}
	}
}

func (l *ledger) sold(it *game.Item) {
	l.gold += it.Resale
	delete(l.items, it.ID)
}

func (l *ledger) buy(id game.ItemID) error {
	asBefore := l.Scene.Owner(new(*l.Hero), nil) // The purchase's own charm does not count.
	it, err := l.Buy(id)
	if err == nil {
		l.gold -= asBefore.Cost(it.Price)
		l.items[id], l.kept[id] = it, true
	}
	return err
}

func (l *ledger) sell(id game.ItemID) error {
	_, err := l.Sell(id)
	if err == nil {
		l.sold(l.items[id])
	}
	return err
}

func (l *ledger) sellWorse(game.ItemID) error {
	worse, _ := l.Worse()
	for _, it := range worse {
		l.sold(it)
	}
	_, _, err := l.SellWorse()
	return err
}

func (l *ledger) sharpen(id game.ItemID) error {
	var cost game.Gold
	if it := l.items[id]; it != nil {
		cost, _, _ = l.Sharpening(it)
	}
	return l.paid(cost, l.Sharpen(id))
}

func (l *ledger) restock(game.ItemID) error {
	cost := l.RestockCost()
	return l.paid(cost, l.Restock())
}

func (l *ledger) paid(cost game.Gold, err error) error {
	if err == nil {
		l.gold -= cost
	}
	return err
}

func (l *ledger) find(*rapid.T) {
	found := l.Collect(game.Drop)
	l.items[found.ID] = found
	l.ceiling += found.Resale
}

// auditBag checks that a full bag sold only untouched drops, or beside a full storeroom
// what was never sharpened, and told of them.
func (l *ledger) auditBag(r *rapid.T) {
	for _, it := range l.items {
		if l.Inventory.Wears(it) {
			l.kept[it.ID] = true
		}
		if l.Inventory.Item(it.ID) == nil {
			storable := len(l.Inventory.Storeroom) < l.Catalogue.Settings.StoreroomSize
			if l.kept[it.ID] && storable || it.Sharpened > 0 || len(l.Inventory.Bag) < l.Catalogue.Settings.BagSize {
				r.Fatalf("%+v was sold from a bag of %d", it, len(l.Inventory.Bag))
			}
			l.sold(it)
			l.sale.Items++
			l.sale.Gold += it.Resale
		}
	}
	if told := l.Inventory.Sold; told.Items != l.sale.Items || told.Gold != l.sale.Gold {
		r.Fatalf("the player is told of %+v, want %+v", told, l.sale)
	}
	if len(l.Inventory.Bag) > l.Catalogue.Settings.BagSize {
		r.Fatalf("the bag holds %d", len(l.Inventory.Bag))
	}
}

func (l *ledger) audit(r *rapid.T) {
	var gear game.Gear
	worth, count := l.Hero.Gold, 0
	for it := range l.Inventory.All() {
		if l.items[it.ID] != it {
			r.Fatalf("%+v came from nowhere", it)
		}
		if l.Inventory.Wears(it) {
			gear.Add(it)
		}
		worth, count = worth+it.Resale, count+1
	}
	gear.OwnedSlayers = l.Hero.Gear.OwnedSlayers // They come from the bag too.
	switch {
	case count != len(l.items):
		r.Fatalf("the hero has %d items, want %d", count, len(l.items))
	case l.Hero.Gold != l.gold || l.gold < 0:
		r.Fatalf("the hero has %d gold, want %d and no debt", l.Hero.Gold, l.gold)
	case worth > l.ceiling:
		r.Fatalf("the hero is worth %d, up from %d", worth, l.ceiling)
	case snapshot(gear) != snapshot(l.Hero.Gear):
		r.Fatalf("the hero's gear is %+v, but they wear %+v", l.Hero.Gear, gear)
	case gear.TwoHanded && l.Inventory.Worn[game.Offhand] != nil:
		r.Fatal("the hero has three hands")
	}
	l.ceiling = worth
}

func TestGoldAndItemsAreConserved(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		// The sum of the two is at most 100, as the content check demands.
		resale := rapid.SampledFrom([]float64{25, 70, 100}).Draw(r, "resale percent")
		tb := newTable(t, func(c *game.Content) {
			c.Settings.ResalePercent, c.Settings.CharmDiscountPercent = resale, 100-resale
		})
		tb.Dice.Seed(rapid.Uint64().Draw(r, "seed"), 0)
		o := tb.join()
		o.SetLevel(rapid.SampledFrom([]int{1, 6, 11}).Draw(r, "level"))
		o.Hero.Gold = rapid.SampledFrom([]game.Gold{0, 1500, 50_000}).Draw(r, "gold")
		o.Visit()
		starter := o.Inventory.Worn[game.Weapon]
		l := &ledger{
			Owner: o, gold: o.Hero.Gold, ceiling: o.Hero.Gold,
			items: map[game.ItemID]*game.Item{starter.ID: starter}, kept: map[game.ItemID]bool{starter.ID: true},
		}
		step := rapid.SampledFrom([]func(*rapid.T){
			l.trade(l.buy), l.trade(l.buy), l.find, l.find, l.trade(l.Wear), l.trade(l.TakeOff),
			l.trade(l.sell), l.trade(l.sellWorse), l.trade(l.sharpen), l.trade(l.restock),
			func(*rapid.T) { tb.wait(13 * hour) }, func(*rapid.T) { o.Visit() },
		})
		for range 80 {
			step.Draw(r, "action")(r)
			l.auditBag(r)
			l.audit(r)
		}
	})
}
