package game

import "fmt"

// Wish asks for an affix by its key, with a Value or with the Best there is.
type Wish struct {
	Key   string
	Value int
	Best  bool
}

// ForgeError says which key of an order was refused. For [AffixValue] it also
// holds the affix's range.
type ForgeError struct {
	Refusal  Refusal
	Key      string
	Min, Max int
}

func (e *ForgeError) Error() string { return fmt.Sprintf("%s: %v", e.Key, e.Refusal) }

// Forge makes an item to order. It makes only what the shop could have rolled,
// plain rings aside; anything else is a [*ForgeError].
func (c *Catalogue) Forge(baseKey string, wishes []Wish) (Item, error) {
	base := c.bases[baseKey]
	if base == nil {
		return Item{}, &ForgeError{Refusal: UnknownBase, Key: baseKey}
	}
	var chosen []choice
	for _, wish := range wishes {
		affix := c.affixes[wish.Key]
		if affix != nil && wish.Best {
			wish.Value = affix.ValueMax
		}
		switch {
		case affix == nil:
			return Item{}, &ForgeError{Refusal: UnknownAffix, Key: wish.Key}
		case !affix.fits(base):
			return Item{}, &ForgeError{Refusal: AffixMisfit, Key: wish.Key}
		case wish.Value < affix.ValueMin || wish.Value > affix.ValueMax:
			return Item{}, &ForgeError{AffixValue, wish.Key, affix.ValueMin, affix.ValueMax}
		case !hasRoom(chosen, affix):
			return Item{}, &ForgeError{Refusal: AffixTooMany, Key: wish.Key}
		}
		chosen = append(chosen, choice{affix: affix, value: wish.Value})
	}
	var it Item
	c.assemble(&it, base, chosen)
	return it, nil
}

func hasRoom(chosen []choice, affix *Affix) bool {
	alike := 0
	for _, ch := range chosen {
		if ch.affix.Bonus == affix.Bonus {
			return false
		}
		if ch.affix.Suffix == affix.Suffix {
			alike++
		}
	}
	return alike < affixesOfASort
}

// starter returns the plain weapon that a hero is born with: the base that the
// settings name or, if content has dropped it, the humblest weapon there is.
func (c *Catalogue) starter() Item {
	base := c.bases[c.Settings.StarterBase]
	if base == nil {
		first := c.tiers[1]
		base = first.shelves[first.slots[0]][0].base
	}
	var it Item
	c.assemble(&it, base, nil)
	it.Starter, it.Resale = true, 0
	return it
}
