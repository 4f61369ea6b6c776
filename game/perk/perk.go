// Package perk is the one mechanism behind talents, unique items, quirks and
// whatever else bends a hit: a condition, a value and one effect, all of it data.
//
//	var set perk.Set
//	set.Add(p)
//	set.Fire(&env, &totals, nil) // totals[perk.Damage] is now the sum in percent.
//
// The package only adds percentages up. Package game says which perks a hero
// has, and what the sums do.
package perk

import (
	"hash/fnv"
	"strconv"
	"strings"

	"slovoboy/game/formula"
	"slovoboy/game/lang"
)

// Effect is what a perk's percentage does. A formula is never negative, so what
// can go either way has two effects.
type Effect uint8

// The effects.
const (
	// Damage and DamageLess add up to one multiplier over the whole hit.
	Damage Effect = iota
	DamageLess
	// Crit is points of critical chance.
	Crit
	// TakenLess and TakenMore change what the monster's answer deals.
	TakenLess
	TakenMore
	// Heal gives back that percentage of the hero's health.
	Heal
	// Resolve makes the hit cost the party that much less of its resolve, and
	// ResolveLess that much more.
	Resolve
	ResolveLess
	// FoeStatus and HeroStatus are the chance to put on the perk's status.
	FoeStatus
	HeroStatus
	// Gold, Experience and Drops add to the hit's pay.
	Gold
	Experience
	Drops
	// HeavyBlow raises a blow that the hit draws from a boss to that percentage of the hero's health.
	HeavyBlow
	EffectCount
)

var effectNames = [EffectCount]string{
	"damage", "damage_less", "crit", "taken_less", "taken_more", "heal", "resolve", "resolve_less",
	"foe_status", "hero_status", "gold", "experience", "drops", "heavy_blow",
}

func (e Effect) String() string { return effectNames[e] }

// PutsStatus reports whether a perk with the effect needs a status.
func (e Effect) PutsStatus() bool { return e == FoeStatus || e == HeroStatus }

// ID is a hash of a perk's key. Records hold it in place of the key, since every
// message rewrites them. The content check refuses two keys with one ID.
type ID uint32

// IDOf returns the ID of a key. It is never zero, which stands for no perk.
func IDOf(key string) ID {
	hash := fnv.New32a()
	hash.Write([]byte(key))
	return max(1, ID(hash.Sum32()))
}

// MostPercent bounds the value of one perk.
const MostPercent = 1000

// Perk is a row of perks.
type Perk struct {
	Key string
	// Description may hold "{value}", which stands for a constant Value.
	Name, Description lang.Text
	Effect            Effect
	// Condition is nil for a perk that always fires.
	Condition, Value *formula.Formula
	// Status and StatusTurns are for the effects that put on a status.
	Status      string
	StatusTurns int
	// Everyone marks a perk that every hero has.
	Everyone bool
	// Pack, unless it is empty, limits Everyone to the days of that pack.
	Pack string
}

// Percent returns the perk's value for a hit, or 0 if its condition does not hold.
func (p *Perk) Percent(env *formula.Env) int {
	if p.Condition != nil && p.Condition.Value(env) == 0 {
		return 0
	}
	return min(p.Value.Result(env), MostPercent)
}

// Reads returns what the condition and the value read together.
func (p *Perk) Reads() formula.Reading {
	if p.Condition == nil {
		return p.Value.Reads()
	}
	return p.Value.Reads().And(p.Condition.Reads())
}

// Placeholder stands for a number in a description.
const Placeholder = "{value}"

// Fill puts a number in place of [Placeholder].
func Fill(description string, value int) string {
	return strings.ReplaceAll(description, Placeholder, strconv.Itoa(value))
}

// Described returns the description with the perk's value filled in.
func (p *Perk) Described(in *lang.Language) string {
	value, _ := p.Value.Constant()
	return Fill(p.Description.In(in), min(value, MostPercent))
}

// Times returns the perk with its value multiplied, under a key of its own.
func (p *Perk) Times(n int) *Perk {
	stacked, factor := *p, "*"+strconv.Itoa(n)
	stacked.Key += factor
	source := "(" + p.Value.String() + ")" + factor
	if value, constant := p.Value.Constant(); constant { // It stays a constant, which a description can show.
		source = strconv.Itoa(value * n)
	}
	if value, err := formula.Compile(source); err == nil { // It fails only at the limit of length.
		stacked.Value = value
	}
	return &stacked
}
