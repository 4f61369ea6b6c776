package game

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// Dice are the game's only source of chance. Each sort of roll has a stream of
// its own, so two fights from one seed stay in step even when one of them
// rolls more of something; that is what makes paired comparisons sharp.
type Dice struct {
	weapon, crit, rounding, blow, dodge, skill, loot, world, perk, story rand.PCG
}

// NewDice returns seeded dice.
func NewDice(a, b uint64) *Dice {
	d := new(Dice)
	d.Seed(a, b)
	return d
}

// Seed restarts every stream. Neighbouring seeds give unrelated rolls.
func (d *Dice) Seed(a, b uint64) {
	const step = 0x9e3779b97f4a7c15 // 2⁶⁴ divided by the golden ratio.
	a = scramble(a + step)
	b = scramble(b + a)
	for _, stream := range [...]*rand.PCG{&d.weapon, &d.crit, &d.rounding, &d.blow, &d.dodge, &d.skill, &d.loot, &d.world, &d.perk, &d.story} {
		a += step
		stream.Seed(b, a)
	}
}

// scramble is the finaliser of SplitMix64.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// uniform returns a number in [0, 1).
func uniform(stream *rand.PCG) float64 { return float64(int64(stream.Uint64()>>11)) * 0x1p-53 }

// pick returns a whole number in [0, n).
func pick(stream *rand.PCG, n int) int {
	high, _ := bits.Mul64(stream.Uint64(), uint64(n))
	return int(high)
}

// happens reports true in that percentage of calls.
func happens(stream *rand.PCG, percent float64) bool { return uniform(stream)*100 < percent }

// roundAtRandom rounds up in proportion to the fraction, so that a small bonus
// keeps its worth on small numbers.
func roundAtRandom(stream *rand.PCG, x float64) float64 { return math.Floor(x + uniform(stream)) }

// pickByWeight returns one of the rows, or nil if none has any weight.
func pickByWeight[T any](stream *rand.PCG, rows []T, weightOf func(*T) float64) (picked *T) {
	total := 0.0
	for i := range rows {
		// Each row replaces the pick so far with its share of the weight so far.
		if weight := weightOf(&rows[i]); weight > 0 {
			if total += weight; uniform(stream)*total < weight {
				picked = &rows[i]
			}
		}
	}
	return picked
}
