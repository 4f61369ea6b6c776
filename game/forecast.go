package game

import (
	"slices"

	"slovoboy/game/perk"
)

// TextForecast is what a hero's next message would do if it were a text that answers nobody.
type TextForecast struct {
	// Damage is for the weapon's mean roll, and no crit.
	Damage      float64
	CritPercent float64
}

// ForecastText works out that hit at the chat's monster by the steps of a real one. It changes nothing.
func (sc *Scene) ForecastText(h *Hero) TextForecast {
	guided := *h
	guided.Path = sc.Catalogue.PathOf(h)
	b := sc.previewMessage(&guided, Message{Kind: KindText})
	hero, foe := &b.Hero, &b.Foe
	a := Arena{Catalogue: sc.Catalogue, Dice: NewDice(1, 1)} // Only a perk that calls rand reads them.
	a.firePerks(hero, foe)
	a.aim(&a.Last, hero, foe, KindText)
	damage := a.weigh(&a.Last, hero, float64(h.Gear.DamageMin+h.Gear.DamageMax)/2, 1)
	if foe.monster.Rank == Boss {
		damage *= a.partyFactor(new(foe.monster.Might), &a.Last, damage, hero, foe)
	}
	return TextForecast{damage, min(a.critPercent(hero), 100)}
}

// UsualHit estimates a hero's mean hit over all their messages and all monsters, with crits.
// It counts each perk by how often the hero's own way of talking sets it off.
func (sc *Scene) UsualHit(h *Hero) float64 {
	c, s, path := sc.Catalogue, &sc.Catalogue.Settings, sc.Catalogue.PathOf(h)
	a, own := c.appraiser(h, &path), c.PerksOf(&path, h.Level)
	var damage, crit float64
	for _, id := range slices.Concat(sc.sharedPerks(), own[:], h.Gear.Perks) {
		switch p := c.perks[id]; {
		case p == nil:
		case p.Effect == perk.Damage, p.Effect == perk.DamageLess:
			damage += a.worth(id).Damage
		case p.Effect == perk.Crit:
			crit += a.worth(id).Damage
		}
	}
	return c.Appraise(h.Level, &h.Gear, s.MixOf(h)).Damage * s.StarFactor(c.StarsOf(h)) * s.perkFactor(damage) * (1 + crit/100)
}
