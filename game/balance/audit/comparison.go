package audit

import (
	"math"

	"slovoboy/game"
)

// LeastFights is the fewest fights that a verdict is given on.
const LeastFights = 10

// Verdict says whether a measure's real figure bears its prediction out.
type Verdict uint8

// The verdicts.
const (
	TooFew Verdict = iota
	Agrees
	Gap
)

// Comparison is one measure's means over the fights that have a say in it.
type Comparison struct {
	Measure         Measure
	Fights          int
	Real, Predicted float64
	// Margin is the largest difference that is no gap: what chance exceeds once in
	// a thousand audits, and the measure's allowance. It is zero with too few fights.
	Margin  float64
	Verdict Verdict
}

// allowance is a difference that does not count, however certain: a percentage
// of the prediction, and points of the measure itself.
type allowance struct{ percent, points float64 }

// pairs sums up real figures, each with its own prediction. Only their
// differences make noise, so a boss and a weakling can stand in one sample.
type pairs struct {
	n                          int
	actual, predicted, squares float64
}

func (p *pairs) add(actual, predicted float64) {
	p.n++
	p.actual += actual
	p.predicted += predicted
	p.squares += (actual - predicted) * (actual - predicted)
}

// inPercentOf rescales counts so that their means are percentages of a total. A long
// fight then weighs more than a short one, as it should.
func (p *pairs) inPercentOf(total float64) *pairs {
	scale := 100 * float64(p.n) / max(1, total)
	return &pairs{p.n, p.actual * scale, p.predicted * scale, p.squares * scale * scale}
}

func (p *pairs) means(measure Measure) Comparison {
	n := float64(max(1, p.n))
	return Comparison{Measure: measure, Fights: p.n, Real: p.actual / n, Predicted: p.predicted / n}
}

// compare is a paired t-test.
func (p *pairs) compare(measure Measure, allowed allowance) Comparison {
	c := p.means(measure)
	if p.n < LeastFights {
		return c
	}
	n, difference := float64(p.n), c.Real-c.Predicted
	variance := max(0, p.squares-n*difference*difference) / (n - 1)
	c.Margin = criticalT(n-1)*math.Sqrt(variance/n) + allowed.points + c.Predicted*(allowed.percent/100)
	if c.Verdict = Agrees; math.Abs(difference) > c.Margin {
		c.Verdict = Gap
	}
	return c
}

// criticalT returns the size that Student's t exceeds once in a thousand times,
// by Fisher's expansion, which is within 2% from nine degrees of freedom.
func criticalT(freedom float64) float64 {
	const z = 3.2905
	const z3, z5 = z * z * z, z * z * z * z * z
	return z + (z3+z)/(4*freedom) + (5*z5+16*z3+3*z)/(96*freedom*freedom)
}

// MonsterComparison is one monster's real fights against their prediction.
type MonsterComparison struct {
	Enemy *game.Enemy
	Comparison
}

// surprise grows with the relative difference, and with the fights behind it.
func (m *MonsterComparison) surprise() float64 {
	return math.Abs(m.Real/m.Predicted-1) * math.Sqrt(float64(m.Fights))
}
