package content

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales/russian"
)

const (
	mostDamage = 100_000
	mostStat   = 100_000
	mostGold   = 100_000_000
)

const oneHanded, twoHanded = "weapon_1h", "weapon_2h"

var (
	slotTypes  = append([]string{oneHanded, twoHanded}, namesOf(game.SlotCount)[game.Offhand:]...)
	styleNames = namesOf(game.StyleCount)
	statNames  = namesOf(game.StatCount)
	// genderNames follow the order of both game.Gender and russian.Gender.
	genderNames = []string{"m", "f", "n", "pl"}
	tierTail    = regexp.MustCompile(`\s*[-‑–](\d+)$`)
)

func (c *checker) readBases() {
	var levels []vote[int]
	sound := true
	whole := c.each(basesSchema, func(r *cursor) {
		base := r.base()
		c.content.Bases = append(c.content.Bases, base)
		sound = sound && r.errors == 0
		if base.Tier > 0 && base.Level > 0 {
			levels = append(levels, vote[int]{r, base.Tier, base.Level})
		}
	})
	dissenters(levels, func(v vote[int], usual int) {
		v.row.fail("base_level", "it is %d, but tier %d has base_level %d; give all the bases of a tier one level", v.value, v.tier, usual)
	})
	// The shop of each level sells the highest tier at or below it, so this one
	// weapon also leaves no level with nothing to sell.
	if whole && sound && !slices.ContainsFunc(c.content.Bases, canStart) {
		c.failTable(basesSchema, "base_level", "level 1 has no weapon to start with or to sell; add a weapon whose base_level is 1")
	}
}

func canStart(base game.Base) bool {
	return base.Slot == game.Weapon && base.Level == 1 && base.Pack == ""
}

func (r *cursor) base() game.Base {
	base := game.Base{
		Key:   r.key(),
		Name:  r.name(),
		Tier:  int(r.number("tier", 1, game.MaxLevel)),
		Level: int(r.number("base_level", 1, game.MaxLevel)),
		Value: game.Gold(r.number("base_value", 1, mostGold)),
		Pack:  r.pack(),
	}
	for _, l := range lang.All() {
		if base.Name.Has(l) {
			base.Name = base.Name.With(l, r.withoutTier(columnIn(l, "name_ru"), base.Name.In(l), base.Tier))
		}
	}
	base.Gender = r.gender(base.Name.In(lang.Russian))
	r.offerAs(lang.ItemBase, base.Name.In(lang.Russian)+" ("+genderNames[base.Gender]+")", base.Name)
	base.WeaponType = r.cell("weapon_type")
	r.prose("weapon_type", base.WeaponType, longestName)
	r.readSlot(&base.Innate)

	base.Speed = r.numberOr("attack_speed", 1, 0.01, 100)
	base.CritPercent = r.numberOr("base_crit", 0, 0, 100)
	base.AgilityBonus = r.numberOr("agility_bonus", 0, 0, mostStat)
	base.Style = r.style()
	switch stat, value := r.cell("base_stat"), r.numberOr("base_stat_value", 0, 0, mostStat); {
	case stat != "":
		base.Stat, _ = r.stat("base_stat", stat)
		base.StatValue = value
	case value > 0:
		r.warn("base_stat", "it is empty, so base_stat_value does nothing; write one of %s", strings.Join(statNames, ", "))
	}
	return base
}

// withoutTier cuts a tail such as "-2" from a name. A number that is not the
// tier may belong to the name, as in «АК-47», so cutting it gets a warning.
func (r *cursor) withoutTier(column, name string, tier int) string {
	tail := tierTail.FindStringSubmatch(name)
	if tail == nil {
		return name
	}
	short := strings.TrimSuffix(name, tail[0])
	if number, _ := strconv.Atoi(tail[1]); number != tier && short != "" && r.errors == 0 {
		r.warn(column, "%s is shown as %s, on the guess that %s is its tier; remove the number or, to keep it, add -%d after it",
			quote(name), quote(short), tail[1], tier)
	}
	return cmp.Or(short, name)
}

// slot reads slot_type.
func (r *cursor) slot() (slot game.Slot, isTwoHanded, ok bool) {
	i := r.choice("slot_type", "slot", r.cell("slot_type"), slotTypes)
	if i < 0 {
		return 0, false, false
	}
	slot, _ = game.ParseSlot(slotTypes[i]) // It knows neither sort of weapon, and gives the zero slot, which is the weapon's.
	return slot, slotTypes[i] == twoHanded, true
}

// style reads attack_type, which is melee if empty.
func (r *cursor) style() game.Style {
	return game.Style(max(0, r.choice("attack_type", "attack type", cmp.Or(r.cell("attack_type"), styleNames[0]), styleNames)))
}

// readSlot reads the slot, and the damage if that slot has a use for it.
func (r *cursor) readSlot(innate *game.Innate) {
	var known bool
	innate.Slot, innate.TwoHanded, known = r.slot()
	isWeapon := known && innate.Slot == game.Weapon
	if !isWeapon && r.cell("damage_min") == "" && r.cell("damage_max") == "" {
		return
	}
	switch damage, ok := r.span("damage_min", "damage_max", 0, mostDamage); {
	case !ok:
	case isWeapon && damage.max == 0:
		r.fail("damage_max", "the weapon does no damage; write 1 or more")
	case innate.Slot <= game.Offhand:
		innate.DamageMin, innate.DamageMax = damage.min, damage.max
	case damage.max > 0:
		r.warn("damage_max", "only weapons and offhands use damage; empty it, and give the item a base_stat")
	}
}

func (r *cursor) gender(name string) game.Gender {
	if cell := r.cell("gender"); cell != "" {
		return game.Gender(max(0, r.choice("gender", "gender", cell, genderNames)))
	}
	gender, sure := russian.GuessGender(name)
	if !sure && r.errors == 0 {
		r.warn("gender", "spelling does not show the gender of %s, so %s is a guess; write m, f, n or pl", quote(name), genderNames[gender])
	}
	return game.Gender(gender)
}

// checkStarter leaves the game to pick the starting weapon if the named one will not do.
func (c *checker) checkStarter() {
	key, r := &c.content.Settings.StarterBase, c.settingRows["starterBase"]
	i := slices.IndexFunc(c.content.Bases, func(base game.Base) bool { return base.Key == *key })
	switch keys := c.keys[basesSchema]; {
	case r == nil || i >= 0 && canStart(c.content.Bases[i]):
		return
	case i >= 0 && c.content.Bases[i].Level > 0:
		r.warn("value", "heroes start with another weapon, as %s is no weapon of level 1; name one that is", quote(*key))
	case keys.lacks(*key):
		r.warn("value", "heroes start with the first weapon of level 1: %s", keys.unknown("base", *key))
	}
	*key = ""
}
