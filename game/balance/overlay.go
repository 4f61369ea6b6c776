package balance

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"slovoboy/game"
	"slovoboy/game/lang"
)

// EnemyPatch changes some fields of a monster for an experiment. A nil field
// stays as it is.
type EnemyPatch struct {
	MaxHP, HPPerLevel      *float64
	Attack, AttackPerLevel *float64
	HPScale, AttackScale   *float64
	MinLevel, MaxLevel     *int
	MonsterType            *string
	Abilities              *[]string
	// Weakness points at nil to take a weakness away.
	Weakness        **game.Kind
	Archetype, Name *string
	Defence         *float64
	// A stat gives a monster that had none its numbers from the sheet formulas.
	Stats, StatsPerLevel [game.StatCount]*float64
}

// Apply returns a changed copy. A number that the patch names wins over the
// monster's stats, and its partner, the start or the growth, follows what the
// stats gave.
func (p *EnemyPatch) Apply(c *game.Catalogue, enemy *game.Enemy) *game.Enemy {
	e := *enemy
	p.applyStats(&e)
	if e.Stats != nil {
		firstHP, firstAttack, _ := c.Numbers(&e, e.MinLevel)
		last := max(e.MaxLevel, e.MinLevel+1)
		lastHP, lastAttack, _ := c.Numbers(&e, last)
		if p.MaxHP != nil || p.HPPerLevel != nil {
			e.OwnHP, e.MaxHP, e.HPPerLevel = true, firstHP, (lastHP-firstHP)/float64(last-e.MinLevel)
		}
		if p.Attack != nil || p.AttackPerLevel != nil {
			e.OwnAttack, e.Attack, e.AttackPerLevel = true, firstAttack, (lastAttack-firstAttack)/float64(last-e.MinLevel)
		}
	}
	replace(&e.MaxHP, p.MaxHP)
	replace(&e.HPPerLevel, p.HPPerLevel)
	replace(&e.Attack, p.Attack)
	replace(&e.AttackPerLevel, p.AttackPerLevel)
	replace(&e.HPScale, p.HPScale)
	replace(&e.AttackScale, p.AttackScale)
	replace(&e.MinLevel, p.MinLevel)
	replace(&e.MaxLevel, p.MaxLevel)
	replace(&e.MonsterType, p.MonsterType)
	replace(&e.Abilities, p.Abilities)
	replace(&e.Weakness, p.Weakness)
	replace(&e.Archetype, p.Archetype)
	if p.Name != nil {
		e.Name = lang.NewText(*p.Name)
	}
	if p.Defence != nil {
		e.OwnDefence, e.Defence = true, *p.Defence
	}
	return &e
}

func (p *EnemyPatch) applyStats(e *game.Enemy) {
	if p.Stats != [game.StatCount]*float64{} {
		e.Stats = new(*cmp.Or(e.Stats, new(game.Stats)))
	}
	for stat := range game.StatCount {
		if e.Stats != nil && p.Stats[stat] != nil {
			e.Stats[stat] = *p.Stats[stat]
		}
		replace(&e.StatsPerLevel[stat], p.StatsPerLevel[stat])
	}
}

// BasePatch changes some numbers of an item base. A nil field stays as it is.
type BasePatch struct {
	// Primary is the least damage, with the spread kept, or else the value of
	// the base's stat.
	Primary                          *float64
	Speed, CritPercent, AgilityBonus *float64
	Stat                             *game.Stat
}

// Apply changes the base in place.
func (p *BasePatch) Apply(base *game.Base) {
	if p.Primary != nil && base.DamageMax > 0 {
		base.DamageMin, base.DamageMax = int(*p.Primary), int(*p.Primary)+base.DamageMax-base.DamageMin
	} else {
		replace(&base.StatValue, p.Primary)
	}
	replace(&base.Speed, p.Speed)
	replace(&base.CritPercent, p.CritPercent)
	replace(&base.AgilityBonus, p.AgilityBonus)
	replace(&base.Stat, p.Stat)
}

func replace[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

// FindBases returns the indexes of the bases that a key of a gear overlay
// names: a base_key, a name or slot:name. A name is in any language and any
// case. With a "-N" tail it means that tier, and without one every tier.
func FindBases(bases []game.Base, key string) []int {
	if i := slices.IndexFunc(bases, func(b game.Base) bool { return b.Key == key }); i >= 0 {
		return []int{i}
	}
	slot, name, hasSlot := strings.Cut(key, ":")
	var found []int
	for i := range bases {
		if base := &bases[i]; isCalled(base, key) || hasSlot && sitsIn(base, slot) && isCalled(base, name) {
			found = append(found, i)
		}
	}
	return found
}

func isCalled(base *game.Base, name string) bool {
	untailed := strings.TrimSuffix(name, "-"+strconv.Itoa(base.Tier))
	return name == base.Key || base.Name.Matches(func(wording string) bool { return strings.EqualFold(untailed, wording) })
}

func sitsIn(base *game.Base, slot string) bool {
	switch slot {
	case "main_hand":
		return base.Slot == game.Weapon
	case "weapon_1h", "weapon_2h":
		return base.Slot == game.Weapon && base.TwoHanded == (slot == "weapon_2h")
	case "off_hand":
		return base.Slot == game.Offhand
	case "chest":
		return base.Slot == game.Costume
	default:
		return base.Slot.String() == slot
	}
}
