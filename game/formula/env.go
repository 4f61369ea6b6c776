package formula

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// Var is a number that a formula can read from a fighter.
type Var uint8

// What a formula can read. Point is the fighter's action points.
const (
	Strength Var = iota
	Agility
	Intelligence
	Endurance
	Charm
	Luck
	Level
	HP
	HPMax
	Attack
	Defence
	Point
	MP
	MPMax
	count
)

var vars = map[string]Var{
	"strength": Strength, "str": Strength,
	"agility": Agility, "agi": Agility,
	"intelligence": Intelligence, "mag": Intelligence,
	"endurance": Endurance, "vit": Endurance,
	"charm":  Charm,
	"luck":   Luck,
	"level":  Level,
	"hp":     HP,
	"hp_max": HPMax,
	"attack": Attack, "atk": Attack,
	"defence": Defence, "defense": Defence,
	"point": Point,
	"mp":    MP, "mana": MP,
	"mp_max": MPMax, "mana_max": MPMax,
}

// Lookup finds a Var by its long or short name, without "a." or "b.".
func Lookup(name string) (Var, bool) {
	v, ok := vars[name]
	return v, ok
}

// Names lists in order every name that Lookup knows.
func Names() []string {
	return slices.Sorted(maps.Keys(vars))
}

// Values holds one fighter's numbers, indexed by Var.
type Values [count]float64

// Env is what a formula reads: the actor A, the target B and the dice.
type Env struct {
	A, B Values
	// Dice feeds rand, one draw for each call. Without dice, rand gives its lower bound.
	Dice *rand.PCG
	// Facts describe the message and the fight. Without them, every fact is 0.
	Facts *Facts

	load load
}

// Set gives a value to a name as a formula writes it: "a.atk", "m.chain" or a bare "level".
// It reports whether the name is known.
func (e *Env) Set(name string, value float64) bool {
	r, ok := resolve(name)
	if !ok {
		return e.setFact(name, value)
	}
	*r.in(e) = value
	return true
}

// reference is a resolved name: a Var of the actor or of the target.
type reference struct {
	target bool
	v      Var
}

func resolve(name string) (reference, bool) {
	bare, target := strings.CutPrefix(name, "b.")
	if !target {
		bare = strings.TrimPrefix(name, "a.")
	}
	v, ok := Lookup(bare)
	return reference{target, v}, ok
}

func (r reference) in(e *Env) *float64 {
	if r.target {
		return &e.B[r.v]
	}
	return &e.A[r.v]
}
