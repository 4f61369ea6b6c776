package balance

import (
	"math"
	"slices"
	"sync"

	"slovoboy/game"
)

// Build is a way to be armed. The zero value, a one-handed melee weapon and a
// shield, is the reference hero's.
type Build struct {
	Style     game.Style
	TwoHanded bool
}

func (b Build) accepts(base *game.Base) bool {
	return base.Style == b.Style && base.TwoHanded == b.TwoHanded
}

// builds returns those for which the shop has a weapon at a level.
func (l *Lab) builds(level int) []Build {
	var builds []Build
	for style := range game.StyleCount {
		for _, build := range []Build{{style, false}, {style, true}} {
			if gear := &l.MedianKit(level, build).Gear; build == (Build{gear.Style, gear.TwoHanded}) {
				builds = append(builds, build)
			}
		}
	}
	return builds
}

// Kit is an item for each slot that can hold one, and their sum.
type Kit struct {
	Items []game.Item
	Gear  game.Gear
}

// roll replaces the kit with one shop roll a slot, reusing its memory. A weapon
// filter may be nil.
func (k *Kit) roll(c *game.Catalogue, level int, weapon func(*game.Base) bool, dice *game.Dice) {
	k.Items = slices.Grow(k.Items[:0], int(game.SlotCount))
	k.Gear.Reset()
	for _, slot := range c.Slots(level) {
		spec := game.ItemSpec{Level: level, Slot: slot}
		if slot == game.Weapon {
			spec.Only = weapon
		} else if slot == game.Offhand && k.Gear.TwoHanded {
			continue
		}
		k.Items = k.Items[:len(k.Items)+1]
		item := &k.Items[len(k.Items)-1]
		c.RollInto(item, spec, dice)
		k.Gear.Add(item)
	}
}

// medianCandidates is how many kits are rolled to find the median one.
const medianCandidates = 301

type medianKit struct {
	once sync.Once
	kit  Kit
}

// MedianKit returns the most ordinary full kit that the shop gives a build at a
// level; with no weapon for that build, any weapon. It depends on the items and
// the settings alone. The kit is shared, so nobody may change it.
func (l *Lab) MedianKit(level int, build Build) *Kit {
	grip := 0
	if build.TwoHanded {
		grip = 1
	}
	m := &l.medians[level][build.Style][grip]
	m.once.Do(func() { m.kit = findMedianKit(l.catalogue, level, build) })
	return &m.kit
}

// findMedianKit picks the rolled kit that is nearest to the median in damage
// and in survival at once. Damage against one type of monster counts as
// distance, or the reference hero would find that type easy at this level.
func findMedianKit(c *game.Catalogue, level int, build Build) Kit {
	var kit Kit
	var dice game.Dice
	roll := func(n int) {
		dice.Seed(0, uint64(n))
		kit.roll(c, level, build.accepts, &dice)
	}
	var damage, survival, slaying [medianCandidates]float64
	for n := range medianCandidates {
		roll(n)
		general := kit.Gear
		general.Slayers = nil
		power := c.Appraise(level, &general, c.Settings.UsualMix)
		damage[n], survival[n] = power.Damage, power.Survival
		for _, slayer := range kit.Gear.Slayers {
			slaying[n] += slayer.Damage
		}
	}
	usualDamage, usualSurvival := Median(slices.Clone(damage[:])), Median(slices.Clone(survival[:]))
	nearest, least := 0, math.Inf(1)
	for n := range medianCandidates {
		distance := (math.Abs(damage[n]-usualDamage)+slaying[n])/usualDamage + math.Abs(survival[n]/usualSurvival-1)
		if distance < least {
			nearest, least = n, distance
		}
	}
	roll(nearest)
	return kit
}
