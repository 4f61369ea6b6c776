package game

import (
	"iter"
	"slices"
)

// Outfit is what is worn in each slot; an empty slot is nil.
type Outfit [SlotCount]*Item

func (w *Outfit) addTo(gear *Gear) {
	for _, it := range w {
		if it != nil {
			gear.Add(it)
		}
	}
}

func (w *Outfit) twoHanded() bool { return w[Weapon] != nil && w[Weapon].TwoHanded }

// Inventory is a hero's items and offers.
type Inventory struct {
	Worn Outfit
	Bag  []*Item
	// Uniques are the spare ones, which take no room in the bag.
	Uniques []*Item
	// Storeroom has what the hero wore or bought, and the bag has no room for.
	Storeroom []*Item
	// Emptied marks the slots that the player left bare. No spare item is put
	// there automatically.
	Emptied [SlotCount]bool
	// Sold is what was sold automatically since the player last looked.
	Sold Sale

	Offers []*Item
	// Shelf has the ids of today's offers as they were stocked, sold ones too.
	Shelf       []ItemID
	OffersUntil Time
	// Restocks counts the times that today's offers were changed for gold.
	Restocks int

	LastID ItemID
	// Revision rises with every change, so that a button can tell it is stale.
	Revision int64
}

// All yields what is worn, then [Inventory.Spare].
func (inv *Inventory) All() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		for _, it := range slices.Concat(inv.Worn[:], inv.Bag, inv.Uniques, inv.Storeroom) {
			if it != nil && !yield(it) {
				return
			}
		}
	}
}

// Item returns the owned item with that id, or nil.
func (inv *Inventory) Item(id ItemID) *Item {
	for it := range inv.All() {
		if it.ID == id {
			return it
		}
	}
	return nil
}

// Wears reports whether the item is worn.
func (inv *Inventory) Wears(it *Item) bool { return inv.Worn[it.Slot] == it }

// Owner is a hero with their inventory open.
type Owner struct {
	*Scene
	Hero      *Hero
	Inventory *Inventory
}

// Owner opens a hero's inventory.
func (sc *Scene) Owner(h *Hero, inv *Inventory) *Owner {
	sc.Catalogue.FollowHero(h)
	if inv != nil {
		sc.Catalogue.followInventory(inv)
		sc.Catalogue.FollowUniques(h, inv)
	}
	return &Owner{sc, h, inv}
}

// changed follows every change of the inventory.
func (o *Owner) changed() {
	o.sumGear()
	o.Inventory.Revision++
}

func (o *Owner) sumGear() { o.Hero.Gear = o.Inventory.gear() }

func (inv *Inventory) gear() Gear {
	gear := Gear{OwnedSlayers: inv.ownedSlayers()}
	inv.Worn.addTo(&gear)
	return gear
}

// number gives an item the next id.
func (o *Owner) number(it Item) Item {
	o.Inventory.LastID++
	it.ID = o.Inventory.LastID
	return it
}

// dress changes into an outfit; what it displaces goes to the bag.
func (o *Owner) dress(outfit Outfit) {
	inv := o.Inventory
	for slot, it := range inv.Worn {
		if outfit[slot] != nil {
			inv.takeOut(outfit[slot])
			inv.Emptied[slot] = false
		}
		if it != nil && it != outfit[slot] {
			it.Chosen, it.Found = false, false
			inv.putAway(it)
		}
	}
	inv.Worn = outfit
	o.changed()
}

// Wear puts on a spare item, as the player's own choice.
func (o *Owner) Wear(id ItemID) error {
	it := o.Inventory.Item(id)
	switch {
	case it == nil || o.Inventory.Wears(it):
		return Stale
	case it.BaseLevel > o.Hero.Level:
		return LevelTooLow
	}
	o.choose(it)
	return nil
}

func (o *Owner) choose(it *Item) {
	it.Chosen, it.Found = true, false
	o.dress(o.outfitWith(it))
	o.trimBag()
}

// TakeOff moves a worn item to the bag.
func (o *Owner) TakeOff(id ItemID) error {
	it := o.Inventory.Item(id)
	switch {
	case it == nil || !o.Inventory.Wears(it):
		return Stale
	case it.Unique == "" && !o.hasRoom():
		return BagFull
	}
	outfit := o.Inventory.Worn
	outfit[it.Slot] = nil
	o.dress(outfit)
	o.Inventory.Emptied[it.Slot] = true
	o.trimBag()
	return nil
}

// Grant gives an item and puts it on, whatever the hero's level or bag.
func (o *Owner) Grant(item Item) *Item {
	it := o.number(item)
	o.choose(&it)
	return &it
}

// gain takes a new item. It is worn at once if that displaces nothing, or if it
// is better and displaces nothing that the player chose. The caller then tidies
// the bag.
func (o *Owner) gain(it *Item) {
	inv := o.Inventory
	outfit := o.outfitWith(it)
	displaces, chosen := false, false
	for slot, worn := range inv.Worn {
		if worn != nil && worn != outfit[slot] {
			displaces, chosen = true, chosen || worn.Chosen
		}
	}
	if it.BaseLevel <= o.Hero.Level && (!displaces || !chosen && o.Compare(it).Better()) {
		o.dress(outfit)
		return
	}
	inv.putAway(it)
	o.changed()
}
