package game

import (
	"slices"

	"slovoboy/game/camp"
)

// Reforging is an offer to turn one affix of an item into a roll of another sort.
type Reforging struct {
	// Affix is the place of the one that goes, among the item's.
	Affix int
	Bonus Bonus
	// Min and Max bound the roll.
	Min, Max int
	Cost     Gold
}

// Reforgings returns what one affix of an item can be turned into, a new roll of its
// own sort included. There is nothing for an item whose base has left the content.
func (o *Owner) Reforgings(it *Item, affix int) (offers []Reforging) {
	c := o.Catalogue
	p := c.pools[it.BaseKey]
	if p == nil || affix < 0 || affix >= len(it.Affixes) {
		return nil
	}
	others, cost := slices.Delete(c.choicesOf(it), affix, affix+1), o.ReforgeCost(it)
	for i := range p.entries {
		if a := p.entries[i].affix; p.best(a.Bonus).affix == a && hasRoom(others, a) {
			offers = append(offers, Reforging{affix, a.Bonus, a.ValueMin, a.ValueMax, cost})
		}
	}
	return offers
}

// ReforgeCost returns what the item's next reforging costs. Each makes the next dearer.
func (o *Owner) ReforgeCost(it *Item) Gold {
	s := &o.Catalogue.Settings
	price := it.BaseValue.percent(s.ReforgePricePercent + s.ReforgeStepPercent*float64(it.Reforged))
	return o.Cost(o.discounted(price, camp.ReforgeDiscount))
}

// Reforged returns a copy of the item as a reforging would leave it after a middling
// roll, for [Owner.Compare].
func (o *Owner) Reforged(it *Item, offer Reforging) *Item {
	entry := o.Catalogue.pools[it.BaseKey].best(offer.Bonus)
	return new(o.Catalogue.withAffix(it, offer.Affix, choice{affix: entry.affix, value: (offer.Min + offer.Max) / 2}))
}

// Reforge pays for one of [Owner.Reforgings], and returns the new affix. The item
// sells for no more than before.
func (o *Owner) Reforge(id ItemID, affix int, bonus Bonus) (RolledAffix, error) {
	c, it := o.Catalogue, o.Inventory.Item(id)
	if it == nil {
		return RolledAffix{}, Stale
	}
	offers := o.Reforgings(it, affix)
	i := slices.IndexFunc(offers, func(offer Reforging) bool { return offer.Bonus == bonus })
	if i < 0 {
		return RolledAffix{}, NoReforging
	}
	if err := o.pay(offers[i].Cost, ToReforging); err != nil {
		return RolledAffix{}, err
	}
	*it = c.withAffix(it, affix, c.pools[it.BaseKey].best(bonus).roll(&o.Dice.loot))
	it.Reforged++
	it.Found = false
	o.countDeed(o.Hero, Smith)
	o.changed()
	return it.Affixes[affix], nil
}

// withAffix returns a copy of the item with one affix replaced, named and priced anew.
func (c *Catalogue) withAffix(it *Item, place int, ch choice) Item {
	changed, chosen := *it, c.choicesOf(it)
	chosen[place] = ch
	changed.Affixes = slices.Clone(it.Affixes)
	changed.Affixes[place] = ch.rolled()
	if it.Unique == "" {
		changed.name(chosen, c.bases[it.BaseKey].Gender)
	}
	changed.Price = c.Settings.price(&changed)
	return changed
}

// choicesOf returns an item's affixes as rows of the content. One whose row is gone
// gets a stand-in with no key.
func (c *Catalogue) choicesOf(it *Item) []choice {
	chosen := make([]choice, len(it.Affixes))
	for i, rolled := range it.Affixes {
		affix := c.affixes[rolled.Key]
		if affix == nil || affix.Bonus != rolled.Bonus {
			affix = &Affix{Bonus: rolled.Bonus, Suffix: rolled.Bonus.Family != StatBonus}
		}
		chosen[i] = choice{affix: affix, value: rolled.Value}
	}
	return chosen
}
