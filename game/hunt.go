package game

import "slices"

// Against a boss, suffixes for its type count several times over, and the best one
// that a hero owns for each slot counts without being worn.

// huntingItem is the item with the best suffix against one type of monster, in one slot.
type huntingItem struct {
	Slayer
	item *Item
}

func (inv *Inventory) huntingItems() (best []huntingItem) {
	for it := range inv.All() {
		for i := range it.Affixes {
			affix := &it.Affixes[i]
			if affix.Bonus.Family != SlayerBonus {
				continue
			}
			found := huntingItem{Slayer{affix.Bonus.MonsterType, float64(affix.Value)}, it}
			place := slices.IndexFunc(best, func(other huntingItem) bool {
				return other.item.Slot == it.Slot && other.MonsterType == found.MonsterType
			})
			if place < 0 {
				best = append(best, found)
			} else if found.Damage > best[place].Damage {
				best[place] = found
			}
		}
	}
	return best
}

// hunts returns for each type of monster the sum of the best suffixes owned.
func (inv *Inventory) hunts() (sums []Slayer) {
	for _, best := range inv.huntingItems() {
		sums = addSlayer(sums, best.Slayer)
	}
	return sums
}

// Hunting returns for each slot the item whose suffix counts against a boss of that
// type, and the suffix's value. A slot with none has nil and 0.
func (inv *Inventory) Hunting(monsterType string) (items Outfit, damage [SlotCount]float64) {
	for _, best := range inv.huntingItems() {
		if best.MonsterType == monsterType {
			items[best.item.Slot], damage[best.item.Slot] = best.item, best.Damage
		}
	}
	return items, damage
}

// Hunts returns a test for whether an item's suffix counts against some type of boss.
// It holds until the inventory changes.
func (inv *Inventory) Hunts() func(*Item) bool {
	best := inv.huntingItems()
	return func(it *Item) bool {
		return slices.ContainsFunc(best, func(other huntingItem) bool { return other.item == it })
	}
}

// AgainstBoss returns the flat damage that gear adds to a hit at a boss of that type.
func (s *Settings) AgainstBoss(gear *Gear, monsterType string) float64 {
	return max(1, s.BossSlayerMultiplier) * max(damageAgainst(gear.Slayers, monsterType), damageAgainst(gear.Hunts, monsterType))
}
