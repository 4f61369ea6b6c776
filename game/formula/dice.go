package formula

import (
	"math"
	"math/bits"
)

// load is how the dice are weighted. Only Range loads them, to find a formula's extremes.
type load uint8

const (
	fair load = iota
	lowest
	highest
	oftenExtreme // the lowest face, the highest or a fair roll, a third of the time each
)

// roll is rand: a whole number from lo to hi, both rounded inwards and included. When there is
// no such number it gives lo rounded up, so that rand(1, a.str / 2) is 1 for the weakest hero.
func (e *Env) roll(lo, hi float64) float64 {
	lo, hi = math.Ceil(bounded(lo)), math.Floor(bounded(hi))
	if hi < lo {
		hi = lo
	}
	switch {
	case e.load == highest:
		return hi
	case e.load == lowest || e.Dice == nil:
		return lo
	case e.load == oftenExtreme:
		switch e.Dice.Uint64() % 3 {
		case 0:
			return lo
		case 1:
			return hi
		}
	}
	// Always one draw, with no rejection, keeps paired simulations in step. The bias is under
	// one part in 2³³.
	face, _ := bits.Mul64(e.Dice.Uint64(), uint64(int64(hi-lo))+1)
	return lo + float64(int64(face))
}
