// Package formula compiles the arithmetic in which content authors write skills and monster
// sheets, such as "a.atk * 1.5 + rand(0, a.str / 2)". docs/formulas.md describes the language.
//
//	f, err := formula.Compile("a.atk * 2 + m.chain")
//	damage := f.Result(&env)
//
// A formula is checked and turned into closures once. Evaluating it allocates nothing, cannot
// fail and gives a finite number. The package knows no rule of the game, and must import
// nothing of the project.
package formula

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// maxValue bounds a result on both sides of zero. It fits an int on every platform.
	maxValue = 1e9
	// rangeTrials is how many times Range rolls a formula.
	rangeTrials = 2000
)

// Formula is a compiled formula. It never changes, so goroutines may share it, each with an Env
// of its own.
type Formula struct {
	source  string
	eval    evaluator
	random  bool
	unknown []string
	reading Reading
	// constant is the formula's value if it is a plain number.
	constant *float64
}

// Compile checks source and prepares it for evaluation. Its error gives the cause and the
// position, counted in characters from 1. An unknown name is no error: see [Formula.Unknown].
func Compile(source string) (*Formula, error) {
	tree, err := parse(source)
	if err != nil {
		return nil, err
	}
	var c compiler
	root, err := c.compile(tree, 0)
	if err != nil {
		return nil, err
	}
	return &Formula{source: source, eval: root.eval, random: c.random, unknown: c.unknown, reading: c.reading, constant: root.number}, nil
}

// Value evaluates the formula without rounding. It lies within ±1,000,000,000.
func (f *Formula) Value(env *Env) float64 {
	return bounded(f.eval(env))
}

// Result evaluates the formula and rounds it half away from zero. It is from 0 to 1,000,000,000.
func (f *Formula) Result(env *Env) int {
	x := bounded(f.eval(env))
	if x < 0.5 {
		return 0
	}
	return int(x + 0.5)
}

// Range gives the least and the most that Result yields for the values in env, whose dice it
// leaves alone. It is exact when the result rises with every rand or falls with every rand.
// Otherwise it comes from a fixed series of rolls, which may miss a very rare outcome.
func (f *Formula) Range(env Env) (low, high int) {
	env.load = lowest
	low = f.Result(&env)
	if !f.random {
		return low, low
	}
	env.load = highest
	high = f.Result(&env)
	low, high = min(low, high), max(low, high)

	env.load, env.Dice = oftenExtreme, rand.NewPCG(1, 2)
	for range rangeTrials {
		result := f.Result(&env)
		low, high = min(low, result), max(high, result)
	}
	return low, high
}

// Random reports whether the formula calls rand.
func (f *Formula) Random() bool { return f.random }

// Reads returns what the formula reads.
func (f *Formula) Reads() Reading { return f.reading }

// Constant returns the [Formula.Result] of a formula that is a plain number.
func (f *Formula) Constant() (result int, ok bool) {
	if f.constant == nil {
		return 0, false
	}
	return f.Result(nil), true
}

// String returns the source.
func (f *Formula) String() string { return f.source }

// Unknown lists the names that count as 0, as they were written, each once.
func (f *Formula) Unknown() []string { return slices.Clone(f.unknown) }

// bounded brings x within ±maxValue, and makes 0 of a NaN.
func bounded(x float64) float64 {
	switch {
	case -maxValue <= x && x <= maxValue:
		return x
	case math.IsNaN(x):
		return 0
	default:
		return math.Copysign(maxValue, x)
	}
}
