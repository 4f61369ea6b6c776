package game

import (
	"cmp"
	"slices"
)

// reviewHits is how many hits pass between two looks through a hero's bag for
// something that suits their changing habits better.
const reviewHits = 50

// Sale sums up items that were sold automatically, to make room in the bag.
type Sale struct {
	Items int
	Gold  Gold
	// Last names the latest of them.
	Last ItemName
}

// Spare returns everything owned and not worn: the bag, the uniques, then the storeroom.
func (inv *Inventory) Spare() []*Item { return slices.Concat(inv.Bag, inv.Uniques, inv.Storeroom) }

// putAway adds a spare item.
func (inv *Inventory) putAway(it *Item) {
	if it.Unique != "" {
		inv.Uniques = append(inv.Uniques, it)
	} else {
		inv.Bag = append(inv.Bag, it)
	}
}

// takeOut removes a spare item.
func (inv *Inventory) takeOut(it *Item) {
	same := func(other *Item) bool { return other == it }
	inv.Bag, inv.Storeroom = slices.DeleteFunc(inv.Bag, same), slices.DeleteFunc(inv.Storeroom, same)
	inv.Uniques = slices.DeleteFunc(inv.Uniques, same)
}

// Tidy does for a player what they would do themselves: it puts on the spare
// items that have become upgrades, and brings the bag down to its size.
func (o *Owner) Tidy() {
	// One judge values all the changes. A perk's worth depends on the gear worn, so
	// with a new judge each time two uniques could displace each other for ever.
	judge := o.judge()
	for outfit, found := o.bestOutfit(judge); found; outfit, found = o.bestOutfit(judge) {
		o.dress(outfit)
		judge.now = judge.power(&o.Hero.Gear)
	}
	o.trimBag()
	o.sumGear()
}

// bestOutfit returns the greatest gain that one spare item offers, leaving
// alone the slots that the player has filled or emptied on purpose.
func (o *Owner) bestOutfit(judge *judge) (best Outfit, found bool) {
	var bestGain float64
	for _, it := range o.Inventory.Spare() {
		outfit := o.outfitWith(it)
		if it.BaseLevel > o.Hero.Level || o.Inventory.overridesPlayer(&outfit) {
			continue
		}
		if change := judge.change(outfit); change.Better() && change.Gain() > bestGain {
			best, bestGain, found = outfit, change.Gain(), true
		}
	}
	return best, found
}

// OverridesPlayer reports whether wearing the item would replace something that
// the player put on, or fill a slot that they left bare.
func (o *Owner) OverridesPlayer(it *Item) bool {
	return o.Inventory.overridesPlayer(new(o.outfitWith(it)))
}

func (inv *Inventory) overridesPlayer(outfit *Outfit) bool {
	for slot, worn := range inv.Worn {
		if worn != outfit[slot] && (inv.Emptied[slot] || worn != nil && worn.Chosen) {
			return true
		}
	}
	return false
}

// hasRoom reports whether one more item can be kept, if need be by selling a
// drop or by using the storeroom.
func (o *Owner) hasRoom() bool {
	s, inv := &o.Catalogue.Settings, o.Inventory
	return len(inv.Bag) < s.BagSize || len(inv.Storeroom) < s.StoreroomSize || cheapest(inv.Bag, isDrop) != nil
}

// trimBag brings the bag down to its size. Drops that were never worn are sold, upgrades
// and what counts against bosses last. What the hero wore or bought goes to the storeroom,
// and is sold only once that is full too, to keep a better drop.
func (o *Owner) trimBag() {
	s, inv := &o.Catalogue.Settings, o.Inventory
	for len(inv.Bag) > s.BagSize {
		keptForBosses, judge := inv.KeptForBosses(), o.judge()
		needless := func(it *Item) bool { return !keptForBosses(it) && !judge.compare(it).Better() }
		drop := cheapest(inv.Bag, func(it *Item) bool { return it.Found && needless(it) })
		kept := cheapest(inv.Bag, func(it *Item) bool { return !it.Found })
		full := len(inv.Storeroom) >= s.StoreroomSize
		if drop == nil && (kept == nil || full) {
			drop = cheapest(inv.Bag, isDrop)
		}
		var junk *Item
		if drop != nil && full {
			junk = inv.junkBeside(drop, needless)
		}
		switch {
		case junk != nil:
			stored := slices.Contains(inv.Storeroom, junk)
			if o.sellForRoom(junk); stored {
				o.store(cmp.Or(kept, drop))
			}
		case drop != nil:
			o.sellForRoom(drop)
		default:
			o.store(kept)
		}
	}
}

// junkBeside returns the cheapest item that is better lost than the drop, or nil. Junk is
// of no use, and of a lower tier unless the drop is of use. What the player has paid to
// improve is never junk, and nor is what they have just bought or taken off.
func (inv *Inventory) junkBeside(drop *Item, needless func(*Item) bool) *Item {
	useful := !needless(drop)
	kept := slices.DeleteFunc(slices.Clone(inv.Bag[:len(inv.Bag)-1]), isDrop)
	return cheapest(append(kept, inv.Storeroom...), func(it *Item) bool {
		return it.Sharpened+it.Reforged == 0 && (useful || it.BaseLevel < drop.BaseLevel) && needless(it)
	})
}

func (o *Owner) sellForRoom(it *Item) {
	inv := o.Inventory
	o.sell(it)
	inv.Sold = Sale{inv.Sold.Items + 1, inv.Sold.Gold + it.Resale, it.Name}
}

func (o *Owner) store(it *Item) {
	o.Inventory.takeOut(it)
	o.Inventory.Storeroom = append(o.Inventory.Storeroom, it)
	o.changed()
}

func isDrop(it *Item) bool { return it.Found }

// cheapest returns the wanted item that sells for least, or nil.
func cheapest(items []*Item, wanted func(*Item) bool) *Item {
	items = slices.DeleteFunc(slices.Clone(items), func(it *Item) bool { return !wanted(it) })
	if len(items) == 0 {
		return nil
	}
	return slices.MinFunc(items, func(a, b *Item) int { return cmp.Compare(a.Resale, b.Resale) })
}

// Treasured reports whether a player might regret selling the item: it is an
// upgrade or counts against a boss, or they have worn, bought or sharpened it.
func (o *Owner) Treasured(it *Item) bool {
	return !it.Found && !it.Starter || it.Sharpened > 0 || o.Compare(it).Better() || o.Inventory.KeptForBosses()(it)
}
