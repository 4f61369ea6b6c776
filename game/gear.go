package game

// Gear is the sum of what a hero wears: all that a fight needs to know of
// their items. The zero value is bare hands.
type Gear struct {
	Style                Style
	TwoHanded            bool
	DamageMin, DamageMax int
	// Quality and Speed are the weapon's, and both multiply its roll.
	Quality, Speed float64
	Shield         float64
	CritPercent    float64
	Stats          Stats
	MediaPercent   [KindCount]float64
	Slayers        []Slayer
	// Equipped is false while the hero wears nothing but the starter kit.
	Equipped bool
}

// Slayer is flat damage against one type of monster.
type Slayer struct {
	MonsterType string
	Damage      float64
}

// Reset takes everything off, and keeps the memory for reuse.
func (g *Gear) Reset() { *g = Gear{Slayers: g.Slayers[:0]} }

// Add puts on an item. The caller sees to it that the slot is free.
func (g *Gear) Add(it *Item) {
	switch it.Slot {
	case Weapon:
		g.Style, g.TwoHanded = it.Style, it.TwoHanded
		g.DamageMin, g.DamageMax, g.Quality, g.Speed = it.DamageMin, it.DamageMax, it.Quality, it.Speed
	case Offhand:
		g.Shield = it.Shield()
	}
	g.Stats[it.Stat] += it.StatValue * it.Quality
	g.Stats[Agility] += it.AgilityBonus
	g.CritPercent += it.CritPercent
	g.Equipped = g.Equipped || !it.Starter
	for i := range it.Affixes {
		g.Improve(it.Affixes[i].Bonus, float64(it.Affixes[i].Value))
	}
}

// Improve adds one bonus.
func (g *Gear) Improve(bonus Bonus, value float64) {
	switch bonus.Family {
	case StatBonus:
		g.Stats[bonus.Stat] += value
	case MediaBonus:
		g.MediaPercent[bonus.Kind] += value
	case SlayerBonus:
		for i := range g.Slayers {
			if g.Slayers[i].MonsterType == bonus.MonsterType {
				g.Slayers[i].Damage += value
				return
			}
		}
		g.Slayers = append(g.Slayers, Slayer{bonus.MonsterType, value})
	}
}

func (g *Gear) against(monsterType string) float64 {
	for _, slayer := range g.Slayers {
		if slayer.MonsterType == monsterType {
			return slayer.Damage
		}
	}
	return 0
}

// soften turns a stat from gear into a share below 1, with diminishing returns
// that keep pace with the hero's level.
func (c *Catalogue) soften(level int, fromGear float64) float64 {
	return fromGear / (fromGear + c.baseStat[level]*c.Settings.GearSoftness)
}

// DiscountPercent returns what charm takes off the shop's prices.
func (c *Catalogue) DiscountPercent(level int, gear *Gear) float64 {
	return c.Settings.CharmDiscountPercent * c.soften(level, gear.Stats[Charm])
}

// LuckPercent returns the chance that a drop's rarity is the better of two rolls.
func (c *Catalogue) LuckPercent(level int, gear *Gear) float64 {
	return 100 * c.soften(level, gear.Stats[Luck])
}
