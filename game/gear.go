package game

import "slovoboy/game/perk"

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
	// OwnedSlayers sum the best suffix against each type in each slot, worn or not. They
	// count against bosses only.
	OwnedSlayers []Slayer
	// Perks are those of the uniques worn.
	Perks []perk.ID
	// Equipped is false while the hero wears nothing but the starter kit.
	Equipped bool
}

// Slayer is flat damage against one type of monster.
type Slayer struct {
	MonsterType string
	Damage      float64
}

// Reset takes everything off, and keeps the memory for reuse.
func (g *Gear) Reset() { *g = Gear{Slayers: g.Slayers[:0], Perks: g.Perks[:0]} }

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
	if it.Perk != 0 {
		g.Perks = append(g.Perks, it.Perk)
	}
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
		g.Slayers = addSlayer(g.Slayers, Slayer{bonus.MonsterType, value})
	}
}

func addSlayer(slayers []Slayer, more Slayer) []Slayer {
	for i := range slayers {
		if slayers[i].MonsterType == more.MonsterType {
			slayers[i].Damage += more.Damage
			return slayers
		}
	}
	return append(slayers, more)
}

func damageAgainst(slayers []Slayer, monsterType string) float64 {
	for _, slayer := range slayers {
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
