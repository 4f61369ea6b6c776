package formula

import (
	"maps"
	"math"
	"slices"
	"strings"
)

type function struct {
	parameters string // as an error shows them
	arity      int
	variadic   bool // whether it takes more arguments than arity too
	build      func(args []term) evaluator
}

var functions = map[string]function{
	"rand":  {parameters: "(lo, hi)", arity: 2, build: random},
	"clamp": {parameters: "(x, lo, hi)", arity: 3, build: clamp},
	"floor": ofOne(math.Floor),
	"ceil":  ofOne(math.Ceil),
	"round": ofOne(math.Round),
	"abs":   ofOne(math.Abs),
	"sqrt":  ofOne(func(x float64) float64 { return math.Sqrt(max(x, 0)) }),
	"min":   ofMany(math.Min),
	"max":   ofMany(math.Max),
}

func functionNames() string {
	return strings.Join(slices.Sorted(maps.Keys(functions)), ", ")
}

func random(args []term) evaluator {
	lo, hi := args[0].eval, args[1].eval
	return func(e *Env) float64 { return e.roll(lo(e), hi(e)) }
}

// clamp lets the lower bound win when the bounds cross, as rand does.
func clamp(args []term) evaluator {
	x, lo, hi := args[0].eval, args[1].eval, args[2].eval
	return func(e *Env) float64 {
		value, least, most := x(e), lo(e), hi(e)
		return max(least, min(value, most))
	}
}

func ofOne(apply func(float64) float64) function {
	return function{parameters: "(x)", arity: 1, build: func(args []term) evaluator {
		x := args[0].eval
		return func(e *Env) float64 { return apply(x(e)) }
	}}
}

func ofMany(pick func(x, y float64) float64) function {
	return function{parameters: "(x, y, ...)", arity: 2, variadic: true, build: func(args []term) evaluator {
		return func(e *Env) float64 {
			best := args[0].eval(e)
			for _, arg := range args[1:] {
				best = pick(best, arg.eval(e))
			}
			return best
		}
	}}
}
