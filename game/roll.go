package game

import "math/rand/v2"

// affixesOfASort limits both the prefixes and the suffixes of one item.
const affixesOfASort = 2

// tier is what the shop can roll at a level.
type tier struct {
	// slots are those that have something on their shelf.
	slots   []Slot
	shelves [SlotCount][]blank
	// level and value are those of its first base.
	level int
	value Gold
}

// blank is a base with the affixes and rarities that it can roll.
type blank struct {
	base  *Base
	pool  *pool
	least Rarity
}

// stockTiers gives each level the bases of the highest tier it can wear.
func (c *Catalogue) stockTiers() {
	type sort struct {
		tier, level int
		slot        Slot
		twoHanded   bool
	}
	pools := map[sort]*pool{}
	for i := range c.Bases {
		base := &c.Bases[i]
		key := sort{base.Tier, base.Level, base.Slot, base.TwoHanded}
		if pools[key] == nil {
			pools[key] = c.poolFor(base)
		}
		c.pools[base.Key] = pools[key]
		b := blank{base: base, pool: pools[key]}
		if !base.useful() {
			b.least = Uncommon
		}
		if b.least > b.pool.most || base.Level > MaxLevel || !c.InPlay(base.Pack) {
			continue
		}
		if c.tiers[base.Level] == nil {
			c.tiers[base.Level] = &tier{level: base.Level, value: base.Value}
		}
		t := c.tiers[base.Level]
		t.shelves[base.Slot] = append(t.shelves[base.Slot], b)
	}
	for level, t := range c.tiers {
		if t == nil {
			c.tiers[level] = c.tiers[max(0, level-1)]
			continue
		}
		for slot := range SlotCount {
			if len(t.shelves[slot]) > 0 {
				t.slots = append(t.slots, slot)
			}
		}
	}
}

// Slots returns the slots for which the shop has something at a level.
func (c *Catalogue) Slots(level int) []Slot { return c.tiers[level].slots }

// ItemSpec describes an item for [Catalogue.RollInto].
type ItemSpec struct {
	Level int
	// Slot must be one of [Catalogue.Slots] for the level.
	Slot Slot
	// Only, if set, narrows the bases to those it accepts, unless it accepts none.
	Only func(*Base) bool
	// Rarity is the least that is rolled or, if Exact, the very one, as far as the tier allows.
	Rarity Rarity
	Exact  bool
	// LuckPercent is the chance that the rarity is the better of two rolls.
	LuckPercent float64
	// Find keeps a legendary item rare, whatever the Danger and the least Rarity.
	Find bool
	// Danger makes the higher rarities likelier.
	Danger int
	// Lean is nil for a roll that favours no kind of message.
	Lean *Lean
}

// Roll returns an item for any slot, as the shop rolls them at that level.
func (c *Catalogue) Roll(level int, dice *Dice) Item {
	var it Item
	c.RollInto(&it, ItemSpec{Level: level, Slot: c.anySlot(level, dice)}, dice)
	return it
}

func (c *Catalogue) anySlot(level int, dice *Dice) Slot {
	slots := c.Slots(level)
	return slots[pick(&dice.loot, len(slots))]
}

// RollInto rolls an item over an old one, whose memory it reuses.
func (c *Catalogue) RollInto(it *Item, spec ItemSpec, dice *Dice) {
	stream := &dice.loot
	b := pickBlank(c.tiers[spec.Level].shelves[spec.Slot], spec.Only, stream)
	var memory [RarityCount - 1]choice
	c.assemble(it, b.base, b.pool.fill(memory[:0], c.rollRarity(b, &spec, stream), spec.Lean, stream))
}

func pickBlank(shelf []blank, only func(*Base) bool, stream *rand.PCG) *blank {
	accepted := 0
	for i := 0; only != nil && i < len(shelf); i++ {
		if only(shelf[i].base) {
			accepted++
		}
	}
	if accepted == 0 {
		return &shelf[pick(stream, len(shelf))]
	}
	for i, skip := 0, pick(stream, accepted); ; i++ {
		if only(shelf[i].base) {
			if skip--; skip < 0 {
				return &shelf[i]
			}
		}
	}
}

func (c *Catalogue) rollRarity(b *blank, spec *ItemSpec, stream *rand.PCG) Rarity {
	least := min(spec.Rarity, b.pool.most)
	if spec.Exact {
		return least
	}
	least = max(least, b.least)
	weights, boost := c.Settings.RarityWeight, c.Settings.Danger.Loot(spec.Danger)
	weights[Epic] *= boost
	weights[Legendary] *= boost
	if spec.Find {
		weights[Legendary] = c.Settings.keepRare(weights[Legendary], weights[least:Legendary])
	}
	step := pickIndex(stream, weights[least:b.pool.most+1])
	if spec.LuckPercent > 0 && happens(stream, spec.LuckPercent) {
		step = max(step, pickIndex(stream, weights[least:b.pool.most+1]))
	}
	return least + Rarity(step)
}

// keepRare lowers the weight of a legendary find to its greatest share beside the others'.
func (s *Settings) keepRare(legendary float64, others []float64) float64 {
	rest := sum(others)
	if rest == 0 {
		return legendary
	}
	return min(legendary, rest*s.MostLegendaryPercent/(100-s.MostLegendaryPercent))
}

func sum(weights []float64) (total float64) {
	for _, weight := range weights {
		total += weight
	}
	return total
}

// pickIndex returns the place of one of the weights, or 0 if all are zero.
func pickIndex(stream *rand.PCG, weights []float64) int {
	left := uniform(stream) * sum(weights)
	for i, weight := range weights {
		if left -= weight; left < 0 {
			return i
		}
	}
	return 0
}
