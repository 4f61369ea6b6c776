package game

import (
	"slices"

	"slovoboy/game/award"
)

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

// Fate is what became of a drop as it was found.
type Fate uint8

// The fates of a drop. Earlier releases stored two more after these.
const (
	Bagged Fate = iota
	PutOn
)

// Collect rolls the loot that a turn left owing, and returns it. It then does
// [Owner.Tidy], so a full bag may sell this drop or an earlier one.
func (o *Owner) Collect(loot Loot) *Item {
	c, h, inv := o.Catalogue, o.Hero, o.Inventory
	spec := o.lootSpec()
	empty := slices.DeleteFunc(slices.Clone(c.Slots(h.Level)), func(slot Slot) bool {
		return inv.Worn[slot] != nil || slot == Offhand && inv.Worn.twoHanded()
	})
	if loot == Trophy && len(empty) > 0 {
		spec.Slot = empty[pick(&o.Dice.loot, len(empty))]
	}
	var rolled Item
	c.RollInto(&rolled, spec, o.Dice)
	return o.find(rolled, News{})
}

// lootSpec describes what the hero finds: any slot, leaning to their own kinds of
// message, and the rarer for their luck and the chat's danger.
func (o *Owner) lootSpec() ItemSpec {
	c, h := o.Catalogue, o.Hero
	return ItemSpec{
		Level: h.Level, Slot: c.anySlot(h.Level, o.Dice),
		Find: true, LuckPercent: c.LuckPercent(h.Level, &h.Gear), Danger: o.Chat.Danger.Level, Lean: c.Settings.leanOf(h),
	}
}

// find gives the hero a rolled item, and completes the news of it. Only what is put
// on, or is a unique, is news: the hero's own screens tell of the rest.
func (o *Owner) find(rolled Item, news News) *Item {
	h, inv, it := o.Hero, o.Inventory, o.number(rolled)
	it.Found = true
	if o.gain(&it); inv.Wears(&it) {
		o.Tidy()
	} else { // Nothing worn has changed, so the rest of the bag can wait for its next review.
		o.trimBag()
	}
	news.Kind, news.User, news.Name = DropNews, h.User, h.Name
	news.Item, news.Rarity = it.Name, it.Rarity()
	h.Finds[it.Rarity()]++
	if inv.Wears(&it) {
		news.Fate = PutOn
	}
	o.count(h, award.Finds)
	if it.Unique != "" {
		o.announce(news)
	} else if news.Fate == PutOn {
		o.Chat.report(news)
	}
	return &it
}

// Finish does the part of a turn that needs the inventory, if any.
func (o *Owner) Finish(turn Turn) {
	switch {
	case turn.Loot != NoLoot:
		o.Collect(turn.Loot)
	case turn.Review:
		o.Tidy()
	}
	for f := &o.Hero.Fortune; f.Chests > 0; f.Chests-- {
		o.openChest()
	}
}
