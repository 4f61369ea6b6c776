package game

// choice is an affix and its value, on the way to an item.
type choice struct {
	affix *Affix
	value int
	// bonus is the [poolEntry]'s number for the affix's bonus.
	bonus int
}

func (ch choice) rolled() RolledAffix {
	return RolledAffix{ch.affix.Key, ch.affix.Bonus, ch.value, ch.affix.levelDelta(ch.value)}
}

// assemble makes the item of a base and its affixes, and names and prices it.
func (c *Catalogue) assemble(it *Item, base *Base, chosen []choice) {
	affixes := it.Affixes[:0]
	for _, ch := range chosen {
		affixes = append(affixes, ch.rolled())
	}
	*it = Item{}
	it.BaseKey, it.BaseLevel, it.BaseValue, it.Innate = base.Key, base.Level, base.Value, base.Innate
	it.Name.Base, it.Affixes = base.Name, affixes
	it.name(chosen, base.Gender)
	it.Quality = c.Settings.RarityQuality[it.Rarity()]
	it.Price = c.Settings.price(it)
	it.Resale = it.Price.percent(c.Settings.ResalePercent)
}

// name gives the item its strongest prefix and suffix. Chosen are its affixes, in their order.
func (it *Item) name(chosen []choice, gender Gender) {
	var prefix, suffix strongest
	for i, ch := range chosen {
		switch delta := it.Affixes[i].LevelDelta; {
		case ch.affix.Key == "": // Its row has left the content.
		case ch.affix.Suffix:
			suffix.consider(ch, delta)
		default:
			prefix.consider(ch, delta)
		}
	}
	it.Name = ItemName{Base: it.Name.Base}
	if a := prefix.affix; a != nil {
		it.Name.Prefix, it.Name.NounPrefix = a.Forms[gender], a.Noun
	}
	if suffix.affix != nil {
		it.Name.Suffix = suffix.affix.Name
	}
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
