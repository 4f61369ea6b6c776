package game

import (
	"math"
	"math/rand/v2"
)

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

func (c *Catalogue) poolFor(base *Base) *pool {
	p := new(pool)
	bonuses := map[Bonus]int{}
	var prefixes, suffixes int
	for i := range c.Affixes {
		affix := &c.Affixes[i]
		if affix.Weight <= 0 || !affix.fits(base) || !c.InPlay(affix.Pack) {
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

// fill rolls affixes until there are as many as the rarity has, or none fits.
func (p *pool) fill(chosen []choice, rarity Rarity, lean *Lean, stream *rand.PCG) []choice {
	for len(chosen) < int(rarity) {
		entry := p.draw(chosen, stream)
		if entry == nil {
			break
		}
		if lean != nil && entry.suffix {
			entry = lean.redraw(p, entry, chosen, stream)
		}
		chosen = append(chosen, entry.roll(stream))
	}
	return chosen
}

// asGoodAs returns the roll that stands as high in its range as another does in its own.
func (e *poolEntry) asGoodAs(other choice) choice {
	from, to, height := other.affix, e.affix, 0.5
	if from.ValueMax > from.ValueMin {
		height = min(max(float64(other.value-from.ValueMin)/float64(from.ValueMax-from.ValueMin), 0), 1)
	}
	return choice{to, to.ValueMin + int(math.Round(height*float64(to.ValueMax-to.ValueMin))), e.bonus}
}

func (e *poolEntry) roll(stream *rand.PCG) choice {
	return choice{e.affix, e.affix.ValueMin + pick(stream, e.affix.ValueMax-e.affix.ValueMin+1), e.bonus}
}

// best returns the entry with the highest values for a bonus, or nil.
func (p *pool) best(bonus Bonus) (best *poolEntry) {
	for i := range p.entries {
		if e := &p.entries[i]; e.affix.Bonus == bonus && (best == nil || e.affix.ValueMax > best.affix.ValueMax) {
			best = e
		}
	}
	return best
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
