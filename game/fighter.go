package game

import (
	"math"

	"slovoboy/game/formula"
)

// Condition is what a fight changes in a fighter. Everything is a fraction, so
// it holds when gear, level or the party's size changes the numbers behind it.
type Condition struct {
	// Health and Shield are fractions of full health, Mana of full mana.
	Health, Shield, Mana float64
	Effects              []Effect
}

// down reports whether no health is left.
func (c *Condition) down() bool { return c.Health <= 0 }

// Fighter is a hero or a monster as flat numbers. It is built once and reused,
// and fighting allocates nothing. It must not be shared between goroutines.
type Fighter struct {
	*Condition
	// User is zero for a monster. Events name fighters by it.
	User               UserID
	Level              int
	MaxHealth, MaxMana float64
	// Points are the action points held, as formulas see them.
	Points int

	gear  *Gear
	stats Stats
	// defence is the shield that a fight begins with.
	defence float64
	// attack is a monster's blow, before power.
	attack float64
	// grip is the bonus of a two-handed weapon, to the hit and to the shield.
	grip float64
	// softness is the stat at which crits and dodges reach half their limit.
	softness float64
	// crit and dodge are those chances while no status acts, which is most turns.
	crit, dodge float64
	// power and bulk scale the damage and the health that a monster's row
	// yields. A hero's power is that of their stars, and their bulk is 1.
	power, bulk float64
	// recovery scales healing and shields. It leaves out a monster's rank, whose
	// longer fight already gives it more turns to heal in.
	recovery float64
	// party stretches a monster's health. It is 1 for a hero.
	party float64
	env   formula.Env
}

// Arm makes f a hero of that level in that gear, in the given condition. The
// fighter keeps both pointers.
func (c *Catalogue) Arm(f *Fighter, level int, gear *Gear, condition *Condition) {
	s := &c.Settings
	f.Condition, f.Level, f.gear, f.defence = condition, level, gear, gear.Shield
	f.power, f.bulk, f.recovery, f.party = 1, 1, 1, 1
	f.softness = s.StatSoftness * c.baseStat[level]
	f.grip = 0
	if gear.TwoHanded {
		f.grip = s.TwoHandedBonusPerLevel * float64(level)
		f.defence += f.grip
	}
	for stat := range f.stats {
		f.stats[stat] = c.baseStat[level] + gear.Stats[stat]
	}
	f.crit, f.dodge = s.critAt(f, f.stats[Luck]), s.dodgeAt(f, f.stats[Agility])
	f.env.A = sheetValues(&f.stats, level)
	f.MaxHealth = max(1, math.Round(s.HeroHealth.Value(&f.env)))
	f.MaxMana = max(0, math.Round(s.HeroMana.Value(&f.env)))
}

func sheetValues(stats *Stats, level int) (v formula.Values) {
	for stat := range StatCount {
		v[stat.Var()] = stats[stat]
	}
	v[formula.Level] = float64(level)
	return v
}

// restore readies the fighter for a new fight.
func (f *Fighter) restore() {
	*f.Condition = Condition{Health: 1, Shield: f.defence / f.MaxHealth, Mana: 1, Effects: f.Effects[:0]}
}

// HealthLeft returns the health in points; anyone standing has at least 1.
func (f *Fighter) HealthLeft() int { return int(math.Ceil(f.Health*f.MaxHealth*f.party - 1e-6)) }

// ShieldLeft returns the shield in points.
func (f *Fighter) ShieldLeft() int { return int(math.Round(f.Shield * f.MaxHealth * f.party)) }

// FullShield returns the shield that a fight begins with.
func (f *Fighter) FullShield() int { return int(math.Round(f.defence)) }

// ManaLeft returns the mana in points.
func (f *Fighter) ManaLeft() int { return int(math.Round(f.Mana * f.MaxMana)) }

// Stat returns a stat as gear and statuses leave it.
func (f *Fighter) Stat(stat Stat) float64 { return f.stats[stat] * f.boost(stat.Var()) }

// statBonus is what a hero adds to the weapon's roll.
func (f *Fighter) statBonus() float64 { return f.Stat(f.gear.Style.Stat()) + float64(f.Level) + f.grip }

// Attack returns a monster's mean blow as its row yields it, or a hero's mean
// weapon damage plus stat bonus.
func (f *Fighter) Attack() float64 {
	if f.gear == nil {
		return f.attack * f.boost(formula.Attack)
	}
	g := f.gear
	return (float64(g.DamageMin+g.DamageMax)/2*g.Quality*g.Speed + f.statBonus()) * f.boost(formula.Attack)
}

// CritPercentOf returns a hero's chance of a critical hit.
func (s *Settings) CritPercentOf(f *Fighter) float64 {
	if len(f.Effects) == 0 {
		return f.crit
	}
	return s.critAt(f, f.Stat(Luck))
}

func (s *Settings) critAt(f *Fighter, luck float64) float64 {
	return min(100, s.CritBasePercent+f.gear.CritPercent+s.CritLuckPercent*luck/(luck+f.softness))
}

// DodgePercentOf returns a hero's chance to dodge a plain blow.
func (s *Settings) DodgePercentOf(f *Fighter) float64 {
	if len(f.Effects) == 0 {
		return f.dodge
	}
	return s.dodgeAt(f, f.Stat(Agility))
}

func (s *Settings) dodgeAt(f *Fighter, agility float64) float64 {
	return s.DodgePercent * agility / (agility + f.softness)
}

// values returns the fighter as a formula sees it, with health divided by scale.
func (f *Fighter) values(v *formula.Values, scale float64) {
	for stat := range StatCount {
		v[stat.Var()] = f.Stat(stat)
	}
	full := f.MaxHealth / scale
	v[formula.Level] = float64(f.Level)
	v[formula.HP], v[formula.HPMax], v[formula.Defence] = f.Health*full, full, f.Shield*full
	v[formula.Attack], v[formula.Point] = f.Attack(), float64(f.Points)
	v[formula.MP], v[formula.MPMax] = f.Mana*f.MaxMana, f.MaxMana
}

// suffer takes damage, on the shield first unless it pierces, and returns the
// points that the shield absorbed.
func (f *Fighter) suffer(damage float64, pierce bool) float64 {
	full := f.MaxHealth * f.party
	share, absorbed := damage/full, 0.0
	if f.Shield > 0 && !pierce {
		absorbed = min(f.Shield, share)
		f.Shield -= absorbed
	}
	// A sum of fractions can miss zero by a rounding error.
	if f.Health -= share - absorbed; f.Health < 1e-9 {
		f.Health = 0
	}
	return absorbed * full
}

// mend heals, and returns the points that were missing and are now back.
func (f *Fighter) mend(points float64) float64 {
	full := f.MaxHealth * f.party
	share := min(points/full, 1-f.Health)
	f.Health += share
	return share * full
}
