package game

import (
	"slovoboy/game/formula"
	"slovoboy/game/perk"
)

// Hit is one attack of a hero's, term by term:
//
//	((Weapon × Speed + StatBonus) × KindFactor × Weakness × (1 + MediaPercent/100) + Slayer) × Stars × Boost × Perks × Crit × Party
//
// Damage is that product, rounded once.
type Hit struct {
	Kind          Kind
	Weapon, Speed float64
	// StatBonus is the style's stat, the level and the grip of two hands.
	StatBonus            float64
	KindFactor, Weakness float64
	MediaPercent         float64
	Slayer               float64
	// Stars is 1 for a hero who has none.
	Stars float64
	// Boost comes from statuses. It, Perks and Crit are 1 when they do not apply.
	Boost, Perks, Crit float64
	// Party brings a newcomer's hit at a boss to the party's [Might], and is otherwise 1.
	Party  float64
	Damage int
}

// aim sets the terms that depend on the message and on the monster.
func (a *Arena) aim(hit *Hit, hero *Fighter, foe *Foe, kind Kind) {
	s := &a.Catalogue.Settings
	hit.Kind, hit.KindFactor, hit.Weakness = kind, s.KindFactor[kind], 1
	hit.MediaPercent, hit.Slayer = hero.gear.MediaPercent[kind], damageAgainst(hero.gear.Slayers, foe.enemy.MonsterType)
	if foe.monster.Rank == Boss {
		hit.Slayer = s.againstBoss(hero.gear, foe.enemy.MonsterType)
	}
	if foe.enemy.weakTo(kind) {
		hit.Weakness = s.WeaknessMultiplier
	}
}

// land rolls an aimed hit and deals it to the target.
func (a *Arena) land(hit *Hit, hero, target *Fighter) { a.deal(hit, a.roll(hit, hero), hero, target) }

// roll sets the other terms of an aimed hit, and returns their product.
func (a *Arena) roll(hit *Hit, hero *Fighter) float64 {
	s, gear := &a.Catalogue.Settings, hero.gear
	weapon, crit := gear.DamageMin+pick(&a.Dice.weapon, gear.DamageMax-gear.DamageMin+1), 1.0
	if happens(&a.Dice.crit, a.critPercent(hero)) {
		crit = s.CritMultiplier
	}
	return a.weigh(hit, hero, float64(weapon), crit)
}

func (a *Arena) critPercent(hero *Fighter) float64 {
	return a.Catalogue.Settings.CritPercentOf(hero) + float64(a.totals[perk.Crit])
}

// weigh is roll with the dice already cast.
func (a *Arena) weigh(hit *Hit, hero *Fighter, weapon, crit float64) float64 {
	gear := hero.gear
	hit.Weapon, hit.Stars = weapon*gear.Quality, hero.power
	hit.Speed, hit.StatBonus, hit.Boost, hit.Crit = gear.Speed, hero.statBonus(), hero.boost(formula.Attack), crit
	hit.Perks, hit.Party = a.perkFactor(perk.Damage, perk.DamageLess)*a.quirkFactor(), 1
	damage := (hit.Weapon*hit.Speed+hit.StatBonus)*hit.KindFactor*hit.Weakness*(1+hit.MediaPercent/100) + hit.Slayer
	return damage * hit.Stars * hit.Boost * hit.Perks * hit.Crit
}

func (a *Arena) deal(hit *Hit, damage float64, hero, target *Fighter) {
	damage = roundAtRandom(&a.Dice.rounding, damage)
	hit.Damage = int(damage)
	a.note(Struck, hero, target, damage, target.suffer(damage, false), nil)
	if hit.Crit > 1 && a.Log != nil {
		(*a.Log)[len(*a.Log)-1].Crit = true
	}
}
