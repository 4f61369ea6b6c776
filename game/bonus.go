package game

import "strings"

// Family is the way in which a bonus acts.
type Family uint8

// The families of bonuses.
const (
	// StatBonus adds to a primary stat.
	StatBonus Family = iota
	// MediaBonus adds a percentage to hits of one kind.
	MediaBonus
	// SlayerBonus adds flat damage against one type of monster.
	SlayerBonus
)

// Bonus names what an affix improves. Only its family's field is set, so
// bonuses compare with ==.
type Bonus struct {
	Family      Family
	Stat        Stat
	Kind        Kind
	MonsterType string
}

const (
	mediaHead  = "media_damage_"
	mediaTail  = "_percent"
	slayerHead = "damage_vs_monster_type_flat:"
)

// String returns the bonus as the stat column of the content tables spells it.
func (b Bonus) String() string {
	switch b.Family {
	case MediaBonus:
		return mediaHead + b.Kind.String() + mediaTail
	case SlayerBonus:
		return slayerHead + b.MonsterType
	default:
		return b.Stat.String()
	}
}

// ParseBonus is the inverse of [Bonus.String]. It accepts any monster type.
func ParseBonus(name string) (Bonus, bool) {
	if monsterType, ok := strings.CutPrefix(name, slayerHead); ok {
		return Bonus{Family: SlayerBonus, MonsterType: monsterType}, monsterType != ""
	}
	if rest, ok := strings.CutPrefix(name, mediaHead); ok {
		rest, closed := strings.CutSuffix(rest, mediaTail)
		kind, known := ParseKind(rest)
		return Bonus{Family: MediaBonus, Kind: kind}, closed && known
	}
	stat, ok := ParseStat(name)
	return Bonus{Stat: stat}, ok
}
