package game

import (
	"math"

	"slovoboy/game/perk"
)

// Gender is what a Russian prefix agrees with.
type Gender uint8

// The four agreements.
const (
	Masculine Gender = iota
	Feminine
	Neuter
	Plural
	GenderCount
)

// Innate is an item's own numbers, before affixes. Rarity and sharpening
// scale its damage and its stat.
type Innate struct {
	Slot      Slot
	TwoHanded bool
	Style     Style
	// DamageMin and DamageMax are a weapon's roll, or an offhand's shield.
	DamageMin, DamageMax int
	// Speed multiplies the damage range.
	Speed        float64
	Stat         Stat
	StatValue    float64
	CritPercent  float64
	AgilityBonus float64
}

// sharpenable reports whether quality has anything to act on.
func (n *Innate) sharpenable() bool { return n.Slot <= Offhand && n.DamageMax > 0 || n.StatValue > 0 }

// useful reports whether the item is worth wearing with no affix.
func (n *Innate) useful() bool { return n.sharpenable() || n.CritPercent > 0 || n.AgilityBonus > 0 }

// Base is a row of item_bases.
type Base struct {
	Key string
	// Name has no "-N" tail.
	Name   Text
	Gender Gender
	Tier   int
	Level  int
	Value  Gold
	// WeaponType only chooses a picture.
	WeaponType string
	Innate
	// Pack is the key of the pack that the row belongs to, or empty.
	Pack string
}

// Fit is the set of items that an affix applies to.
type Fit struct {
	Slots [SlotCount]bool
	// NotOneHanded and NotTwoHanded narrow the weapon slot.
	NotOneHanded, NotTwoHanded bool
}

// Affix is a row of affixes.
type Affix struct {
	Key  string
	Name Text
	// Forms are a prefix's name in each agreement.
	Forms [GenderCount]Text
	// Noun marks a prefix that follows the base instead of agreeing with it.
	Noun               bool
	Suffix             bool
	Bonus              Bonus
	Tier               int
	ValueMin, ValueMax int
	DeltaMin, DeltaMax int
	MinLevel           int
	Fit                Fit
	Weight             float64
	// Pack is the key of the pack that the row belongs to, or empty.
	Pack string
}

// fits reports whether the affix may roll on the base.
func (a *Affix) fits(b *Base) bool {
	wrongGrip := b.Slot == Weapon && (b.TwoHanded && a.Fit.NotTwoHanded || !b.TwoHanded && a.Fit.NotOneHanded)
	return a.Fit.Slots[b.Slot] && !wrongGrip && a.MinLevel <= b.Level && (a.Tier == b.Tier || a.Tier == b.Tier-1)
}

// levelDelta returns what a rolled value adds to the item's level. Suffixes
// have wide ranges, so theirs is scaled down to the row's narrow bounds.
func (a *Affix) levelDelta(value int) int {
	above := value - a.ValueMin
	if a.Suffix {
		return a.DeltaMin + above*(a.DeltaMax-a.DeltaMin)/max(1, a.ValueMax-a.ValueMin)
	}
	return a.DeltaMin + above
}

// RolledAffix is an affix as it came out on one item.
type RolledAffix struct {
	Key        string
	Bonus      Bonus
	Value      int
	LevelDelta int
}

// ItemName is the parts of a name: the base and the strongest prefix and
// suffix, either of which may be empty. The prefix already agrees.
type ItemName struct {
	Prefix, Base, Suffix Text
	NounPrefix           bool
}

// ItemID tells one hero's items and offers apart. It is never reused.
type ItemID int64

// Item is a rolled item. It needs no catalogue, so it outlives any change of
// content.
type Item struct {
	ID        ItemID
	BaseKey   string
	Name      ItemName
	BaseLevel int
	BaseValue Gold
	Innate
	// Quality multiplies the item's own numbers: its rarity and sharpening.
	Quality float64
	Affixes []RolledAffix
	// Sharpened and Reforged count the times that it was.
	Sharpened, Reforged int
	// Unique is the key of a unique item, which has a Perk, takes no room in the
	// bag and cannot be sold.
	Unique string
	Perk   perk.ID
	// Price is the shop's, before charm. Resale is what the shop pays.
	Price, Resale Gold
	// Starter marks what a hero was born with.
	Starter bool
	// Chosen marks what the player put on, so no drop takes its place.
	Chosen bool
	// Found marks a drop that the player has done nothing with, and that the
	// hero has never taken off. Nothing else is sold automatically while the storeroom has room.
	Found bool
}

// Rarity follows from the number of affixes.
func (it *Item) Rarity() Rarity { return Rarity(len(it.Affixes)) }

// TotalLevel is shown and prices the item; wearing needs only BaseLevel.
func (it *Item) TotalLevel() int {
	level := it.BaseLevel + it.Sharpened
	for i := range it.Affixes {
		level += it.Affixes[i].LevelDelta
	}
	return level
}

// Shield returns the pool that an offhand gives.
func (it *Item) Shield() float64 {
	return float64(it.DamageMin+it.DamageMax) / 2 * it.Speed * it.Quality
}

func (s *Settings) price(it *Item) Gold {
	markup := 1 + s.PricePercentPerLevel/100*float64(it.TotalLevel()-it.BaseLevel)
	return Gold(math.Round(float64(it.BaseValue) * markup * s.RarityPrice[it.Rarity()]))
}

// percent returns that percentage of the gold, rounded down.
func (g Gold) percent(p float64) Gold { return Gold(float64(g) * p / 100) }
