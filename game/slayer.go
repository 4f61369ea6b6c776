package game

import "slices"

// Against a boss, suffixes for its type count several times over, and the best one
// that a hero owns for each slot counts without being worn.

// slayerItem is the item with the best suffix against one type of monster, in one slot.
type slayerItem struct {
	Slayer
	item *Item
}

func (inv *Inventory) slayerItems() (best []slayerItem) {
	for it := range inv.All() {
		for i := range it.Affixes {
			affix := &it.Affixes[i]
			if affix.Bonus.Family != SlayerBonus {
				continue
			}
			found := slayerItem{Slayer{affix.Bonus.MonsterType, float64(affix.Value)}, it}
			place := slices.IndexFunc(best, func(other slayerItem) bool {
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

// ownedSlayers returns for each type of monster the sum of the best suffixes owned.
func (inv *Inventory) ownedSlayers() (sums []Slayer) {
	for _, best := range inv.slayerItems() {
		sums = addSlayer(sums, best.Slayer)
	}
	return sums
}

// BestSlayers returns for each slot the item whose suffix counts against a boss of that
// type, and the suffix's value. A slot with none has nil and 0.
func (inv *Inventory) BestSlayers(monsterType string) (items Outfit, damage [SlotCount]float64) {
	for _, best := range inv.slayerItems() {
		if best.MonsterType == monsterType {
			items[best.item.Slot], damage[best.item.Slot] = best.item, best.Damage
		}
	}
	return items, damage
}

// BestAgainst returns, for each item whose suffixes count against bosses, their types.
func (inv *Inventory) BestAgainst() map[*Item][]string {
	types := map[*Item][]string{}
	for _, best := range inv.slayerItems() {
		types[best.item] = append(types[best.item], best.MonsterType)
	}
	return types
}

// KeptForBosses returns a test for whether an item's suffix counts against some type of boss.
// It holds until the inventory changes.
func (inv *Inventory) KeptForBosses() func(*Item) bool {
	best := inv.slayerItems()
	return func(it *Item) bool {
		return slices.ContainsFunc(best, func(other slayerItem) bool { return other.item == it })
	}
}

// againstBoss returns the flat damage that gear adds to a hit at a boss of that type.
func (s *Settings) againstBoss(gear *Gear, monsterType string) float64 {
	return max(1, s.BossSlayerMultiplier) * max(damageAgainst(gear.Slayers, monsterType), damageAgainst(gear.OwnedSlayers, monsterType))
}

// ComingBoss returns the boss that the chat is fighting or has been told of, or nil.
func (sc *Scene) ComingBoss() *Enemy {
	if m := &sc.Chat.Monster; m.Rank == Boss {
		return &m.Enemy
	}
	if omens := sc.Omens(); omens != nil {
		return sc.Catalogue.enemies[omens[0].Enemy]
	}
	return nil
}

// ComingBosses returns [Scene.ComingBoss], and then any other that the chat has been told of.
func (sc *Scene) ComingBosses() (bosses []*Enemy) {
	if m := &sc.Chat.Monster; m.Rank == Boss {
		bosses = append(bosses, &m.Enemy)
	}
	for _, omen := range sc.Omens() {
		same := func(e *Enemy) bool { return e.Type == omen.Enemy }
		if enemy := sc.Catalogue.enemies[omen.Enemy]; enemy != nil && !slices.ContainsFunc(bosses, same) {
			bosses = append(bosses, enemy)
		}
	}
	return bosses
}

// BossComparer returns a function that tells how many percent owning an item would
// add to the hero's hits at a boss of that type. It holds until the hero changes.
func (o *Owner) BossComparer(monsterType string) func(*Item) float64 {
	c, h := o.Catalogue, o.Hero
	s := &c.Settings
	_, owned := o.Inventory.BestSlayers(monsterType)
	hit := c.Appraise(h.Level, &h.Gear, s.MixOf(h)).Damage + s.againstBoss(&h.Gear, monsterType)
	return func(it *Item) (percent float64) {
		for i := range it.Affixes {
			if affix := &it.Affixes[i]; affix.Bonus == (Bonus{Family: SlayerBonus, MonsterType: monsterType}) {
				percent = max(percent, 100*s.BossSlayerMultiplier*(float64(affix.Value)-owned[it.Slot])/hit)
			}
		}
		return percent
	}
}
