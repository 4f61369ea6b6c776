package game

import (
	"math"
	"slices"
)

// A tier lasts over a month, and a few rolls a day soon stop beating the best
// so far. So the shop looks for an upgrade for a hero who has gone without.
const (
	upgradeRolls = 3000
	// An upgrade within this many times the least gain ends the search, because
	// a small step leaves room for the next.
	modestUpgrade = 1.1
)

// overdue reports whether the hero has seen some days' offers since the newest
// that they bought and wear. Offers are numbered, so ids tell.
func (o *Owner) overdue() bool {
	var newest ItemID
	for _, it := range o.Inventory.Worn {
		if it != nil && !it.Found {
			newest = max(newest, it.ID)
		}
	}
	s := &o.Catalogue.Settings
	return int(o.Inventory.LastID-newest) >= s.UpgradeAfterDays*s.Offers
}

// stockUpgrade tries to replace an offer with an upgrade within the hero's
// means, unless there is one already.
func (o *Owner) stockUpgrade() {
	offers, leastGain := o.Inventory.Offers, o.Catalogue.Settings.UpgradeGainPercent
	if slices.ContainsFunc(offers, func(it *Item) bool { return o.affordableGain(it) >= leastGain }) {
		return
	}
	var rolled, upgrade Item
	place, least := -1, math.Inf(1)
	for n := 0; n < upgradeRolls && least > modestUpgrade*leastGain; n++ {
		i, rarity := pick(&o.Dice.loot, len(offers)), Rare+Rarity(n%int(RarityCount-Rare))
		o.Catalogue.RollInto(&rolled, Order{Level: o.Hero.Level, Slot: offers[i].Slot, Rarity: rarity, Exact: true}, o.Dice)
		if gain := o.affordableGain(&rolled); gain >= leastGain && gain < least {
			// A swap, because the next roll reuses the memory of rolled's affixes.
			place, least, upgrade, rolled = i, gain, rolled, upgrade
		}
	}
	if place >= 0 {
		upgrade.ID = offers[place].ID
		offers[place] = &upgrade
	}
}

func (o *Owner) affordableGain(it *Item) float64 {
	if o.Cost(it.Price) > o.Hero.Gold {
		return 0
	}
	return o.Compare(it).Gain()
}
