package game

import (
	"math/rand/v2"

	"slovoboy/game/perk"
)

// Unique is a row of uniques: an item with a perk, and a name of its own that no affix
// joins. Its numbers are those of a base of its hero's tier.
type Unique struct {
	Key        string
	Name, Lore Text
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

// suitedWorth is the worth of a perk to the hero, in percent, that trebles the odds of its unique.
const suitedWorth = 5

// chooseUnique picks for a chest a unique that the hero lacks, or returns nil. It
// leans to those that suit their way of talking.
func (o *Owner) chooseUnique() *Unique {
	c, h := o.Catalogue, o.Hero
	appraiser, tier := c.appraiser(h, &h.Path), c.tiers[h.Level]
	return pickByWeight(&o.Dice.loot, c.Uniques, func(u *Unique) float64 {
		if !c.InPlay(u.Pack) || u.MinLevel > h.Level || len(tier.shelves[u.Slot]) == 0 || o.Inventory.unique(u.Key) != nil {
			return 0
		}
		return u.Weight * (1 + 2*min(max(appraiser.worth(u.Perk).Total()/suitedWorth, 0), 1))
	})
}

// UniquesLacked counts the uniques in play that the hero has yet to find.
func (o *Owner) UniquesLacked() (lacked int) {
	for i := range o.Catalogue.Uniques {
		if u := &o.Catalogue.Uniques[i]; o.Catalogue.InPlay(u.Pack) && u.Weight > 0 && o.Inventory.unique(u.Key) == nil {
			lacked++
		}
	}
	return lacked
}

func (inv *Inventory) unique(key string) *Item {
	for it := range inv.All() {
		if it.Unique == key {
			return it
		}
	}
	return nil
}

// GrantUnique gives a unique as a chest would, but puts it on and makes no news. It
// returns nil if the hero's tier has no base for the unique's slot.
func (o *Owner) GrantUnique(u *Unique) *Item {
	if owned := o.Inventory.unique(u.Key); owned != nil {
		o.choose(owned)
		return owned
	}
	if len(o.Catalogue.tiers[o.Hero.Level].shelves[u.Slot]) == 0 {
		return nil
	}
	return o.Grant(o.rollUnique(u))
}

func (o *Owner) rollUnique(u *Unique) (it Item) {
	spec := o.lootSpec()
	spec.Slot, spec.Only, spec.Rarity = u.Slot, u.suitsBase, Epic
	o.Catalogue.RollInto(&it, spec, o.Dice)
	it.Name, it.Unique, it.Perk, it.Resale = ItemName{Base: u.Name}, u.Key, u.Perk, 0
	return it
}

// FollowUniques brings a hero's uniques up to the hero's tier, and bares the names
// that an earlier release gave affixes to. It takes no dice, so a screen that is
// drawn and not saved shows what the next press will find.
func (c *Catalogue) FollowUniques(h *Hero, inv *Inventory) {
	raised := false
	for _, items := range [...][]*Item{inv.Worn[:], inv.Uniques} {
		for _, it := range items {
			if it != nil && it.Unique != "" {
				it.Name = ItemName{Base: it.Name.Base}
				raised = c.raise(it, h) || raised
			}
		}
	}
	if raised {
		h.Gear = inv.gear()
	}
}

// raise remakes a unique from a base of the hero's tier, and reports whether it had
// to. Its sharpening stays, and so does the sort of each affix and how well it rolled.
func (c *Catalogue) raise(it *Item, h *Hero) bool {
	tier := c.tiers[h.Level]
	if it.BaseLevel >= tier.level {
		return false
	}
	b := mostAlike(tier.shelves[it.Slot], &it.Innate)
	if b == nil {
		return false
	}
	var chosen []choice
	for _, old := range c.choicesOf(it) {
		if entry := b.pool.best(old.affix.Bonus); entry != nil && hasRoom(chosen, entry.affix) {
			chosen = append(chosen, entry.asGoodAs(old))
		}
	}
	// The first tiers have too few affixes for an epic item.
	chosen = b.pool.fill(chosen, max(Epic, it.Rarity()), c.Settings.leanOf(h), rand.NewPCG(uint64(it.ID), uint64(it.Perk)))
	old := *it
	it.Affixes = nil
	c.assemble(it, b.base, chosen)
	it.ID, it.Name, it.Unique, it.Perk, it.Resale = old.ID, old.Name, old.Unique, old.Perk, 0
	it.Reforged, it.Chosen, it.Found = old.Reforged, old.Chosen, old.Found
	for range old.Sharpened {
		c.Settings.sharpen(it)
	}
	return true
}

// mostAlike returns the base that is most like an item among those that take as many
// hands, or nil.
func mostAlike(shelf []blank, it *Innate) (best *blank) {
	likeness := func(b *Base) float64 {
		sameStat := b.Stat == it.Stat && (b.StatValue > 0) == (it.StatValue > 0)
		return 8*oneIf(b.Style == it.Style) + 4*oneIf(sameStat) + 2*oneIf((b.CritPercent > 0) == (it.CritPercent > 0)) + oneIf(b.Speed == it.Speed)
	}
	for i := range shelf {
		if b := &shelf[i]; b.base.TwoHanded == it.TwoHanded && (best == nil || likeness(b.base) > likeness(best.base)) {
			best = b
		}
	}
	return best
}
