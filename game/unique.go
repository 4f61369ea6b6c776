package game

import (
	"slices"

	"slovoboy/game/perk"
)

// Unique is a row of uniques: an item with a name of its own and a perk. Its numbers
// are those of a base of the finder's tier.
type Unique struct {
	Key        string
	Name, Lore Text
	Gender     Gender
	Slot       Slot
	// TwoHanded and Style say which bases a weapon takes its numbers from.
	TwoHanded bool
	Style     Style
	Perk      perk.ID
	MinLevel  int
	Weight    float64
	// Pack is the key of the pack that the row belongs to, or empty.
	Pack string
}

// Unique returns the row with that key, or nil.
func (c *Catalogue) Unique(key string) *Unique { return c.uniques[key] }

// suitsBase prefers the base that is of the unique's sort.
func (u *Unique) suitsBase(b *Base) bool {
	return b.Slot != Weapon || b.Style == u.Style && b.TwoHanded == u.TwoHanded
}

// The odds of a unique, against one that the hero has never had and has no use for.
const (
	secondCopyWeight = 0.3
	// A perk worth this many percent to the hero, or more, trebles the odds.
	suitedWorth = 5
)

// chooseUnique picks a unique for a chest, or returns nil if none would be news to
// the hero. It leans to those that suit their way of talking.
func (o *Owner) chooseUnique() *Unique {
	c, h := o.Catalogue, o.Hero
	appraiser, tier := c.appraiser(h, &h.Path), c.tiers[h.Level]
	return pickByWeight(&o.Dice.loot, c.Uniques, func(u *Unique) float64 {
		first := o.Inventory.unique(u.Key)
		if !c.InPlay(u.Pack) || u.MinLevel > h.Level || len(tier.shelves[u.Slot]) == 0 || first != nil && first.BaseLevel >= tier.level {
			return 0
		}
		weight := u.Weight * (1 + 2*min(max(appraiser.worth(u.Perk).Total()/suitedWorth, 0), 1))
		if first != nil {
			return weight * secondCopyWeight
		}
		return weight
	})
}

func (inv *Inventory) unique(key string) *Item {
	for it := range inv.All() {
		if it.Unique == key {
			return it
		}
	}
	return nil
}

// findUnique gives the hero a unique of their tier. If they have it already, the
// first is raised to that tier, and keeps its sharpening and its sorts of affix.
func (o *Owner) findUnique(u *Unique) {
	first := o.Inventory.unique(u.Key)
	if first == nil {
		o.find(o.rollUnique(u, nil), News{Chest: true, Key: u.Key})
		return
	}
	o.raise(first, u)
	o.Tidy()
	o.announce(News{
		Kind: DropNews, User: o.Hero.User, Name: o.Hero.Name,
		Item: first.Name, Rarity: first.Rarity(), Fate: Raised, Chest: true, Key: u.Key,
	})
}

// GrantUnique gives a unique as a chest would, but puts it on and makes no news. It
// returns nil if the hero's tier has no base for the unique's slot.
func (o *Owner) GrantUnique(u *Unique) *Item {
	if len(o.Catalogue.tiers[o.Hero.Level].shelves[u.Slot]) == 0 {
		return nil
	}
	first := o.Inventory.unique(u.Key)
	if first == nil {
		return o.Grant(o.rollUnique(u, nil))
	}
	o.raise(first, u)
	o.choose(first)
	return first
}

// raise brings a unique that the hero owns to their tier.
func (o *Owner) raise(first *Item, u *Unique) {
	it := o.rollUnique(u, first.Affixes)
	for range first.Sharpened {
		o.Catalogue.Settings.sharpen(&it)
	}
	it.ID, it.Chosen, it.Reforged = first.ID, first.Chosen, first.Reforged
	if it.Slot != first.Slot || it.TwoHanded != first.TwoHanded {
		o.setAside(first) // Content has changed what it is, so it may not fit where it was worn.
	}
	*first = it
	o.changed()
}

// rollUnique rolls a unique, with the same sorts of affix as those kept where the tier has them.
func (o *Owner) rollUnique(u *Unique, kept []RolledAffix) (it Item) {
	c, stream, spec := o.Catalogue, &o.Dice.loot, o.lootSpec()
	spec.Slot, spec.Only, spec.Rarity = u.Slot, u.suitsBase, Epic
	b := pickBlank(c.tiers[spec.Level].shelves[spec.Slot], spec.Only, stream)
	var chosen []choice
	for _, old := range kept {
		if entry := b.pool.best(old.Bonus); entry != nil && hasRoom(chosen, entry.affix) {
			chosen = append(chosen, entry.roll(stream))
		}
	}
	chosen = b.pool.fill(chosen, max(c.rollRarity(b, &spec, stream), Rarity(len(chosen))), spec.Lean, stream)
	base := *b.base
	base.Name, base.Gender = u.Name, u.Gender
	c.assemble(&it, &base, chosen)
	it.Unique, it.Perk, it.Resale = u.Key, u.Perk, 0
	return it
}

// setAside takes an item off, if it is worn.
func (o *Owner) setAside(it *Item) {
	if outfit := o.Inventory.Worn; slices.Contains(outfit[:], it) {
		outfit[it.Slot] = nil
		o.dress(outfit)
	}
}
