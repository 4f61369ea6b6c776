package game

import "math/rand/v2"

// affixesOfASort limits both the prefixes and the suffixes of one item.
const affixesOfASort = 2

// tier is what the shop can roll at a level.
type tier struct {
	// slots are those that have something on their shelf.
	slots   []Slot
	shelves [SlotCount][]blank
	value   Gold
}

// blank is a base with the affixes and rarities that it can roll.
type blank struct {
	base  *Base
	pool  *pool
	least Rarity
}

// pool is the affixes that fit one sort of base.
type pool struct {
	entries []poolEntry
	most    Rarity
	// weight sums all the entries, and bonusWeights those of each bonus.
	weight       sortWeights
	bonusWeights []sortWeights
}

type sortWeights struct{ prefixes, suffixes float64 }

func (w *sortWeights) add(affix *Affix) {
	if affix.Suffix {
		w.suffixes += affix.Weight
	} else {
		w.prefixes += affix.Weight
	}
}

type poolEntry struct {
	affix  *Affix
	weight float64
	suffix bool
	// bonus numbers the entry's bonus within its pool, to compare cheaply.
	bonus int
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
		b := blank{base: base, pool: pools[key]}
		if !base.useful() {
			b.least = Uncommon
		}
		if b.least > b.pool.most || base.Level > MaxLevel {
			continue
		}
		if c.tiers[base.Level] == nil {
			c.tiers[base.Level] = &tier{value: base.Value}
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

func (c *Catalogue) poolFor(base *Base) *pool {
	p := new(pool)
	bonuses := map[Bonus]int{}
	var prefixes, suffixes int
	for i := range c.Affixes {
		affix := &c.Affixes[i]
		if affix.Weight <= 0 || !affix.fits(base) {
			continue
		}
		if _, known := bonuses[affix.Bonus]; !known {
			bonuses[affix.Bonus] = len(bonuses)
			p.bonusWeights = append(p.bonusWeights, sortWeights{})
			if affix.Suffix {
				suffixes++
			} else {
				prefixes++
			}
		}
		p.entries = append(p.entries, poolEntry{affix, affix.Weight, affix.Suffix, bonuses[affix.Bonus]})
		p.weight.add(affix)
		p.bonusWeights[bonuses[affix.Bonus]].add(affix)
	}
	p.most = Rarity(min(prefixes, affixesOfASort) + min(suffixes, affixesOfASort))
	return p
}

// Slots returns the slots for which the shop has something at a level.
func (c *Catalogue) Slots(level int) []Slot { return c.tiers[level].slots }

// Order describes an item for [Catalogue.RollInto].
type Order struct {
	Level int
	// Slot must be one of [Catalogue.Slots] for the level.
	Slot Slot
	// Only, if set, narrows the bases to those it accepts, unless it accepts none.
	Only func(*Base) bool
	// Rarity, if Exact, is used instead of a rolled one, as far as the tier allows.
	Rarity Rarity
	Exact  bool
	// LuckPercent is the chance that the rarity is the better of two rolls.
	LuckPercent float64
}

// Roll returns an item for any slot, as the shop rolls them at that level.
func (c *Catalogue) Roll(level int, dice *Dice) Item {
	var it Item
	c.RollInto(&it, Order{Level: level, Slot: c.anySlot(level, dice)}, dice)
	return it
}

func (c *Catalogue) anySlot(level int, dice *Dice) Slot {
	slots := c.Slots(level)
	return slots[pick(&dice.loot, len(slots))]
}

// RollInto rolls an item over an old one, whose memory it reuses.
func (c *Catalogue) RollInto(it *Item, order Order, dice *Dice) {
	stream := &dice.loot
	b := pickBlank(c.tiers[order.Level].shelves[order.Slot], order.Only, stream)
	rarity := min(order.Rarity, b.pool.most)
	if !order.Exact {
		rarity = c.rollRarity(b, stream)
		if order.LuckPercent > 0 && happens(stream, order.LuckPercent) {
			rarity = max(rarity, c.rollRarity(b, stream))
		}
	}
	var memory [RarityCount - 1]choice
	chosen := memory[:0]
	for range rarity {
		entry := b.pool.draw(chosen, stream)
		if entry == nil {
			break
		}
		affix := entry.affix
		chosen = append(chosen, choice{affix, affix.ValueMin + pick(stream, affix.ValueMax-affix.ValueMin+1), entry.bonus})
	}
	c.assemble(it, b.base, chosen)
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

func (c *Catalogue) rollRarity(b *blank, stream *rand.PCG) Rarity {
	weights := c.Settings.RarityWeight[b.least : b.pool.most+1]
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	left := uniform(stream) * total
	for i, weight := range weights {
		if left -= weight; left < 0 {
			return b.least + Rarity(i)
		}
	}
	return b.least
}

// choice is an affix and its value, on the way to an item.
type choice struct {
	affix *Affix
	value int
	bonus int
}

// draw picks by weight among the entries that may join those chosen.
func (p *pool) draw(chosen []choice, stream *rand.PCG) *poolEntry {
	taken := [...]int{-1, -1, -1}
	suffixes, free := 0, p.weight
	for i, c := range chosen {
		taken[i] = c.bonus
		free.prefixes -= p.bonusWeights[c.bonus].prefixes
		free.suffixes -= p.bonusWeights[c.bonus].suffixes
		if c.affix.Suffix {
			suffixes++
		}
	}
	prefixFits, suffixFits := len(chosen)-suffixes < affixesOfASort, suffixes < affixesOfASort
	open := func(e *poolEntry) bool {
		return e.bonus != taken[0] && e.bonus != taken[1] && e.bonus != taken[2] &&
			(e.suffix && suffixFits || !e.suffix && prefixFits)
	}
	total := 0.0
	if prefixFits {
		total += max(0, free.prefixes)
	}
	if suffixFits {
		total += max(0, free.suffixes)
	}
	var drawn *poolEntry
	for i, left := 0, uniform(stream)*total; i < len(p.entries) && left >= 0; i++ {
		if e := &p.entries[i]; open(e) {
			drawn, left = e, left-e.weight
		}
	}
	return drawn
}

// assemble makes the item of a base and its affixes, and names and prices it.
func (c *Catalogue) assemble(it *Item, base *Base, chosen []choice) {
	affixes := it.Affixes[:0]
	var prefix, suffix strongest
	for _, ch := range chosen {
		delta := ch.affix.levelDelta(ch.value)
		affixes = append(affixes, RolledAffix{ch.affix.Key, ch.affix.Bonus, ch.value, delta})
		if ch.affix.Suffix {
			suffix.consider(ch, delta)
		} else {
			prefix.consider(ch, delta)
		}
	}
	*it = Item{}
	it.BaseKey, it.BaseLevel, it.BaseValue, it.Innate = base.Key, base.Level, base.Value, base.Innate
	it.Name.Base, it.Affixes = base.Name, affixes
	if a := prefix.affix; a != nil {
		it.Name.Prefix, it.Name.NounPrefix = Text{RU: a.Forms[base.Gender], EN: a.Name.EN}, a.Noun
	}
	if suffix.affix != nil {
		it.Name.Suffix = suffix.affix.Name
	}
	it.Quality = c.Settings.RarityQuality[it.Rarity()]
	it.Price = c.Settings.price(it)
	it.Resale = it.Price.percent(c.Settings.ResalePercent)
}

// strongest finds the affix that names an item: the one that adds most to its
// level, then the one with the higher value.
type strongest struct {
	choice
	delta int
}

func (s *strongest) consider(ch choice, delta int) {
	if s.affix == nil || delta > s.delta || delta == s.delta && ch.value > s.value {
		*s = strongest{ch, delta}
	}
}
