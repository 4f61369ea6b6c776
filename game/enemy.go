package game

import (
	"slices"

	"slovoboy/game/formula"
)

// The bounds of an enemy's two scales, and of how many levels its row may span.
const (
	LeastScale    = 0.001
	MostScale     = 1000
	MostLevelSpan = 10
)

// Enemy is a row of enemies: the template of a monster.
type Enemy struct {
	ID int64
	// Type is the row's unique slug.
	Type               string
	Archetype          string
	MonsterType        string
	Name               Text
	MinLevel, MaxLevel int
	// Weakness is the kind that hits it harder, or nil.
	Weakness *Kind
	// Abilities are ids of skills.
	Abilities []string

	// MaxHP and Attack are those at MinLevel.
	MaxHP, HPPerLevel      float64
	Attack, AttackPerLevel float64
	// Stats, those at MinLevel, put the sheet formulas in place of the four
	// numbers above. They are nil for a row that keeps its numbers.
	Stats         *Stats
	StatsPerLevel Stats
	// OwnHP and OwnAttack keep the row's number even beside Stats.
	OwnHP, OwnAttack bool
	// Defence, if OwnDefence is set, is its shield at every level, in place of what Stats give.
	Defence    float64
	OwnDefence bool
	// HPScale and AttackScale multiply whatever the row yields, skills too.
	HPScale, AttackScale float64
	// Pack is the key of the pack that the row belongs to, or empty.
	Pack string
}

// weakTo reports whether messages of that kind hit the enemy harder.
func (e *Enemy) weakTo(kind Kind) bool { return e.Weakness != nil && *e.Weakness == kind }

// Covers reports whether the level is one of the row's own.
func (e *Enemy) Covers(level int) bool { return e.MinLevel <= level && level <= e.MaxLevel }

// sheet is what a row yields at one of its levels, before any scale.
type sheet struct {
	health, attack, defence float64
	stats                   Stats
}

func (c *Catalogue) sheet(e *Enemy, level int, env *formula.Env) sheet {
	above := float64(level - e.MinLevel)
	sh := sheet{health: e.MaxHP + e.HPPerLevel*above, attack: e.Attack + e.AttackPerLevel*above}
	if e.Stats != nil {
		for stat := range sh.stats {
			sh.stats[stat] = max(0, e.Stats[stat]+e.StatsPerLevel[stat]*above)
		}
		*env = formula.Env{A: sheetValues(&sh.stats, level)}
		if !e.OwnHP {
			sh.health = c.Settings.MonsterHealth.Value(env)
			sh.defence = max(0, c.Settings.MonsterDefence.Value(env))
		}
		if !e.OwnAttack {
			sh.attack = c.Settings.MonsterAttack.Value(env)
		}
	}
	if e.OwnDefence {
		sh.defence = e.Defence
	}
	sh.health, sh.attack = max(1, sh.health), max(0, sh.attack)
	return sh
}

// Numbers returns what a row yields at one of its levels, before any scale.
func (c *Catalogue) Numbers(e *Enemy, level int) (health, attack, defence float64) {
	sh := c.sheet(e, level, new(formula.Env))
	return sh.health, sh.attack, sh.defence
}

// measureTypicalMonsters takes the median health and attack of each level's
// rows. Their growth carries a monster to levels outside its own.
func (c *Catalogue) measureTypicalMonsters() {
	env := new(formula.Env)
	for level := 1; level <= MaxLevel; level++ {
		var healths, attacks []float64
		for _, e := range c.residents(level) {
			sh := c.sheet(e, level, env)
			healths = append(healths, (sh.health+sh.defence)*e.HPScale)
			attacks = append(attacks, sh.attack*e.AttackScale)
		}
		c.typical[level] = sheet{health: 1, attack: 1}
		if len(healths) > 0 {
			const floor = 0.01 // A harmless row must not make a divisor zero.
			c.typical[level] = sheet{health: max(floor, median(healths)), attack: max(floor, median(attacks))}
		}
	}
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// Rescaling is the new hp_scale and attack_scale of the enemy with that slug, and those that they replace.
type Rescaling struct {
	Type             string
	HP, Attack       float64
	OldHP, OldAttack float64
}
