package game

import (
	"slices"

	"slovoboy/game/lang"
)

// MaxLevel is the last level of heroes and monsters.
const MaxLevel = 50

// Text is a name or a line of content.
type Text = lang.Text

// Kind is the sort of a message that attacks.
type Kind uint8

// The five kinds.
const (
	KindText Kind = iota
	KindLink
	KindSticker
	KindPhoto
	KindAudio
	KindCount
)

var kindNames = []string{"text", "link", "sticker", "photo", "audio"}

func (k Kind) String() string { return kindNames[k] }

// ParseKind is the inverse of [Kind.String].
func ParseKind(name string) (Kind, bool) { return parse[Kind](kindNames, name) }

// Stat is one of the six primary stats.
type Stat uint8

// The six stats.
const (
	Strength Stat = iota
	Agility
	Intelligence
	Endurance
	Charm
	Luck
	StatCount
)

var statNames = []string{"strength", "agility", "intelligence", "endurance", "charm", "luck"}

func (s Stat) String() string { return statNames[s] }

// ParseStat is the inverse of [Stat.String].
func ParseStat(name string) (Stat, bool) { return parse[Stat](statNames, name) }

// Stats holds a number for each stat.
type Stats [StatCount]float64

// Style is the way a weapon is used, which decides the stat that adds to it.
type Style uint8

// The three styles.
const (
	Melee Style = iota
	Ranged
	Magic
	StyleCount
)

var styleNames = []string{"melee", "ranged", "magic"}

func (s Style) String() string { return styleNames[s] }

// Stat returns the stat that adds to the style's damage.
func (s Style) Stat() Stat { return [...]Stat{Strength, Agility, Intelligence}[s] }

// Slot is a place on a hero that holds one item.
type Slot uint8

// The five slots.
const (
	Weapon Slot = iota
	Offhand
	Ring
	Amulet
	Costume
	SlotCount
)

var slotNames = []string{"weapon", "offhand", "ring", "amulet", "costume"}

func (s Slot) String() string { return slotNames[s] }

// ParseSlot is the inverse of [Slot.String].
func ParseSlot(name string) (Slot, bool) { return parse[Slot](slotNames, name) }

// Rarity is the number of an item's affixes.
type Rarity uint8

// The five rarities.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Epic
	Legendary
	RarityCount
)

func (r Rarity) String() string {
	return [...]string{"common", "uncommon", "rare", "epic", "legendary"}[r]
}

func parse[T ~uint8](names []string, name string) (T, bool) {
	i := slices.Index(names, name)
	return T(max(i, 0)), i >= 0
}
