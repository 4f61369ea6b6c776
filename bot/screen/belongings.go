package screen

import (
	"cmp"
	"slices"

	"slovoboy/game"
)

// fewSpares is how many spare items a bag may hold and still show them all at once.
const fewSpares = 5

// belonging is an owned item, with what it is good for.
type belonging struct {
	*game.Item
	worn, stored bool
	// change is what wearing it would do. It is an upgrade if that is for the better, and allowed.
	change  game.Change
	upgrade bool
	// bestAgainst are the types of boss against which its suffixes count, and forBoss
	// is set if one of that type is here or on its way.
	bestAgainst []string
	forBoss     bool
}

// belongings are all of a hero's items: what is worn, then what helps against a coming
// boss, then the rest, the best first.
type belongings []belonging

func belongingsOf(o *game.Owner) (all belongings) {
	inv, compare, bosses := o.Inventory, o.Comparer(), o.ComingBosses()
	bestAgainst, stored := inv.BestAgainst(), storedItems(o)
	for it := range inv.All() {
		b := belonging{Item: it, worn: inv.Wears(it), stored: slices.Contains(stored, it), bestAgainst: bestAgainst[it]}
		b.forBoss = slices.ContainsFunc(bosses, func(e *game.Enemy) bool { return slices.Contains(b.bestAgainst, e.MonsterType) })
		if !b.worn {
			b.change = compare(it)
			b.upgrade = b.change.Better() && it.BaseLevel <= o.Hero.Level
		}
		all = append(all, b)
	}
	rank := func(b belonging) int { return when(b.worn, 2) + when(b.forBoss, 1) }
	slices.SortStableFunc(all, func(a, b belonging) int {
		return cmp.Or(rank(b)-rank(a), cmp.Compare(b.change.Gain(), a.change.Gain()))
	})
	return all
}

// storedItems returns the storeroom. A bag can be over its size until it is next tidied,
// for example after content has made it smaller, and the surplus then counts as stored.
func storedItems(o *game.Owner) []*game.Item {
	inv := o.Inventory
	return slices.Concat(inv.Storeroom, inv.Bag[min(len(inv.Bag), o.Catalogue.Settings.BagSize):])
}

func (all belongings) where(wanted func(belonging) bool) belongings {
	return slices.DeleteFunc(slices.Clone(all), func(b belonging) bool { return !wanted(b) })
}

// bestUpgrade returns the item that it would do most good to put on, or nil.
func (all belongings) bestUpgrade() *game.Item {
	upgrades := all.where(func(b belonging) bool { return b.upgrade })
	if len(upgrades) == 0 {
		return nil
	}
	return slices.MaxFunc(upgrades, func(a, b belonging) int { return cmp.Compare(a.change.Gain(), b.change.Gain()) }).Item
}

// uniques returns the collection, worn ones too.
func (all belongings) uniques() belongings {
	return all.where(func(b belonging) bool { return b.Unique != "" })
}

// inSlot returns a slot's items. Those that matter now are shown: what is worn, what helps
// against a coming boss, and the best upgrade. The rest are folded, or left to the collection.
func (all belongings) inSlot(slot game.Slot) (shown, folded belongings) {
	small := len(all.where(func(b belonging) bool { return !b.worn && b.Unique == "" })) <= fewSpares
	items := all.where(func(b belonging) bool { return b.Slot == slot })
	upgrade := items.bestUpgrade()
	for _, b := range items {
		switch {
		case b.worn || b.forBoss || b.Item == upgrade || small && b.Unique == "":
			shown = append(shown, b)
		case b.Unique == "":
			folded = append(folded, b)
		}
	}
	return shown, folded
}
