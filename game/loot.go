package game

import "slices"

// Loot is an item that a hero is owed; [Owner.Collect] hands it over.
type Loot uint8

// The sorts of loot.
const (
	NoLoot Loot = iota
	Drop
	// Trophy is for a hero's first victory, and is always something to wear.
	Trophy
)

// trophyDue reports, once, that the chat has won a fight since the hero's
// first hit.
func (h *Hero) trophyDue(victories int64) bool {
	due := h.TrophyAt > 0 && victories >= h.TrophyAt
	if due {
		h.TrophyAt = -1
	}
	return due
}

// Collect rolls the loot that a turn left owing, and returns it. If the bag
// then overflows, its cheapest untouched drop is sold: the hero keeps the worth
// of everything, and anything the player bought or chose.
func (o *Owner) Collect(loot Loot) *Item {
	c, h, inv := o.Catalogue, o.Hero, o.Inventory
	order := Order{Level: h.Level, Slot: c.anySlot(h.Level, o.Dice), LuckPercent: c.LuckPercent(h.Level, &h.Gear)}
	empty := slices.DeleteFunc(slices.Clone(c.Slots(h.Level)), func(slot Slot) bool {
		return inv.Worn[slot] != nil || slot == Offhand && inv.Worn.twoHanded()
	})
	if loot == Trophy && len(empty) > 0 {
		order.Slot = empty[pick(&o.Dice.loot, len(empty))]
	}
	var rolled Item
	c.RollInto(&rolled, order, o.Dice)
	it := o.number(rolled)
	it.Found = true
	before := len(inv.Bag)
	o.gain(&it)
	for len(inv.Bag) > max(before, c.Settings.BagSize) {
		spare := o.cheapestFind()
		if spare == nil {
			break
		}
		o.sell(spare)
	}
	o.Chat.Today.Drops++
	o.Chat.report(News{Kind: DropNews, User: h.User, Name: h.Name, Item: it.Name, Rarity: it.Rarity()})
	return &it
}

// cheapestFind returns the bag's untouched drop that is least missed: one that
// is no upgrade if there is any, and the cheapest of those.
func (o *Owner) cheapestFind() *Item {
	var spare *Item
	spareBetter := true
	for _, it := range o.Inventory.Bag {
		if !it.Found {
			continue
		}
		better := o.Compare(it).Better()
		if spare == nil || spareBetter && !better || spareBetter == better && it.Resale < spare.Resale {
			spare, spareBetter = it, better
		}
	}
	return spare
}
