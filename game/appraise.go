package game

import "slovoboy/game/perk"

// mixPrior is how many messages of the usual mix a hero is taken to have sent
// already, so that their first sticker does not make them a sticker specialist.
const mixPrior = 20

// Mix is the share of each kind among someone's messages.
type Mix = [KindCount]float64

// MixOf returns a hero's own mix of messages.
func (s *Settings) MixOf(h *Hero) Mix {
	total := float64(mixPrior)
	for _, n := range h.Messages {
		total += float64(n)
	}
	var mix Mix
	for kind, n := range h.Messages {
		mix[kind] = (float64(n) + mixPrior*s.UsualMix[kind]) / total
	}
	return mix
}

// Power is what gear makes of a hero.
type Power struct {
	// Damage is the expected hit, on a monster of any type.
	Damage float64
	// Survival is the damage that it takes to bring the hero down.
	Survival float64
}

// Appraise returns the power of a hero of that level, gear and mix.
func (c *Catalogue) Appraise(level int, gear *Gear, mix Mix) Power {
	return c.appraiseOn(new(mannequin), level, gear, mix)
}

// mannequin is the memory that an appraisal needs, so that many can share it.
type mannequin struct {
	fighter   Fighter
	condition Condition
}

func (c *Catalogue) appraiseOn(m *mannequin, level int, gear *Gear, mix Mix) Power {
	s, f := &c.Settings, &m.fighter
	c.Arm(f, level, gear, &m.condition)
	damage := 0.0
	for kind, share := range mix {
		damage += share * f.Attack() * s.KindFactor[kind] * (1 + gear.MediaPercent[kind]/100)
	}
	for _, slayer := range gear.Slayers {
		damage += slayer.Damage * c.typeShare[slayer.MonsterType]
	}
	return Power{
		Damage:   damage * (1 + s.CritPercentOf(f)/100*(s.CritMultiplier-1)),
		Survival: (f.MaxHealth + f.defence) / (1 - s.DodgePercentOf(f)/100),
	}
}

// Change is what a change of gear would do for a hero, in percent.
type Change struct {
	Damage, Survival float64
	// Discount is in points of the shop's discount.
	Discount float64
}

// Gain returns the change of damage and survival together, in percent.
func (ch Change) Gain() float64 { return ((1+ch.Damage/100)*(1+ch.Survival/100) - 1) * 100 }

// Better reports whether the hero would fight better.
func (ch Change) Better() bool { return ch.Gain() > 1e-9 }

// Compare returns what wearing the item would change, by the hero's own way of talking.
func (o *Owner) Compare(it *Item) Change { return o.judge().compare(it) }

// Comparer returns [Owner.Compare] for many items, which it makes much cheaper. It
// holds until the hero changes.
func (o *Owner) Comparer() func(*Item) Change { return o.judge().compare }

// judge compares outfits with the one that a hero wears. It holds until that changes.
type judge struct {
	*Owner
	mix Mix
	now Power
	// mannequin and gear are reused for each outfit.
	mannequin mannequin
	gear      Gear
	// appraiser is made when an outfit first has a perk, and worths keeps its answers.
	appraiser *appraiser
	worths    map[perk.ID]Worth
}

func (o *Owner) judge() *judge {
	j := &judge{Owner: o, mix: o.Catalogue.Settings.MixOf(o.Hero)}
	j.now = j.power(&o.Hero.Gear)
	return j
}

func (j *judge) compare(it *Item) Change { return j.change(j.outfitWith(it)) }

func (j *judge) change(outfit Outfit) Change {
	c, h, gear := j.Catalogue, j.Hero, &j.gear
	gear.Reset()
	outfit.addTo(gear)
	then := j.power(gear)
	return Change{
		Damage:   (then.Damage/j.now.Damage - 1) * 100,
		Survival: (then.Survival/j.now.Survival - 1) * 100,
		Discount: c.DiscountPercent(h.Level, gear) - c.DiscountPercent(h.Level, &h.Gear),
	}
}

// power is [Catalogue.Appraise] with the perks of uniques. A perk that adds to pay
// counts as damage, so that such an item is worth wearing too.
func (j *judge) power(gear *Gear) Power {
	power, damage, survival := j.Catalogue.appraiseOn(&j.mannequin, j.Hero.Level, gear, j.mix), 0.0, 0.0
	for _, id := range gear.Perks {
		worth := j.worth(id)
		damage, survival = damage+worth.Damage+worth.Pay, survival+worth.Survival
	}
	s := &j.Catalogue.Settings
	return Power{power.Damage * s.perkFactor(damage), power.Survival * s.perkFactor(survival)}
}

func (j *judge) worth(id perk.ID) Worth {
	if j.appraiser == nil {
		j.appraiser, j.worths = j.Catalogue.appraiser(j.Hero, &j.Hero.Path), map[perk.ID]Worth{}
	}
	worth, known := j.worths[id]
	if !known {
		worth = j.appraiser.worth(id)
		j.worths[id] = worth
	}
	return worth
}

// outfitWith returns what the hero would wear with the item on. Two hands leave
// no room for an offhand; when the item frees a hand, the best spare fills it.
func (o *Owner) outfitWith(it *Item) Outfit {
	outfit := o.Inventory.Worn
	wasTwoHanded := outfit.twoHanded()
	outfit[it.Slot] = it
	switch {
	case it.TwoHanded:
		outfit[Offhand] = nil
	case wasTwoHanded && it.Slot == Weapon:
		o.fillFromBag(&outfit, Offhand)
	case wasTwoHanded && it.Slot == Offhand:
		o.fillFromBag(&outfit, Weapon)
	}
	return outfit
}

// Displaced returns the worn items that would come off if the hero put this one on.
func (o *Owner) Displaced(it *Item) (items []*Item) {
	outfit := o.outfitWith(it)
	for slot, worn := range o.Inventory.Worn {
		if worn != nil && outfit[slot] != worn {
			items = append(items, worn)
		}
	}
	return items
}

func (o *Owner) fillFromBag(outfit *Outfit, slot Slot) {
	var best *Item
	var bestGain float64
	judge := o.judge()
	for _, it := range o.Inventory.Spare() {
		if it.Slot != slot || it.TwoHanded || it.BaseLevel > o.Hero.Level {
			continue
		}
		outfit[slot] = it
		if gain := judge.change(*outfit).Gain(); best == nil || gain > bestGain {
			best, bestGain = it, gain
		}
	}
	outfit[slot] = best
}
