package balance

import (
	"math"
	"math/rand/v2"
	"slices"
)

// confidence is the count of standard errors that holds the truth 95% of the time.
const confidence = 1.96

// Estimate is a measured number. The truth lies within Error of Value about 19
// times in 20.
type Estimate struct{ Value, Error float64 }

func (e Estimate) times(factor float64) Estimate {
	return Estimate{e.Value * factor, e.Error * math.Abs(factor)}
}

// proportion estimates a rate. The error is Agresti and Coull's, which does not
// vanish when every trial goes the same way.
func proportion(hits, trials int) Estimate {
	n := float64(trials) + confidence*confidence
	p := (float64(hits) + confidence*confidence/2) / n
	return Estimate{float64(hits) / float64(trials), confidence * math.Sqrt(p*(1-p)/n)}
}

// histogram counts whole numbers, so a median needs no memory for each fight.
type histogram struct {
	counts []int32
	total  int
}

func (h *histogram) add(value int) {
	if value >= len(h.counts) {
		h.counts = append(h.counts, make([]int32, value+1-len(h.counts))...)
	}
	h.counts[value]++
	h.total++
}

// quantile spreads each count evenly over its unit. Otherwise a median of 22
// messages could only move in steps of 5%.
func (h *histogram) quantile(q float64) float64 {
	rank := min(max(q, 0), 1) * float64(h.total)
	for value, count := range h.counts {
		if count > 0 && rank <= float64(count) {
			return float64(value) - 0.5 + rank/float64(count)
		}
		rank -= float64(count)
	}
	return 0
}

// median takes its error from the ranks between which a median must lie.
func (h *histogram) median() Estimate {
	if h.total == 0 {
		return Estimate{}
	}
	margin := confidence * 0.5 / math.Sqrt(float64(h.total))
	return Estimate{h.quantile(0.5), (h.quantile(0.5+margin) - h.quantile(0.5-margin)) / 2}
}

// Median sorts the values, of which there is at least one, and returns their middle.
func Median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// medianOf returns the median of estimates. Its error is how far that median
// moves when each estimate is shaken by its own error.
func medianOf(estimates []Estimate) Estimate {
	switch len(estimates) {
	case 0:
		return Estimate{}
	case 1:
		return estimates[0]
	}
	values := make([]float64, len(estimates))
	for i, e := range estimates {
		values[i] = e.Value
	}
	const shakes = 64
	middle, squares, noise := Median(values), 0.0, rand.New(rand.NewPCG(1, 1))
	for range shakes {
		for i, e := range estimates {
			values[i] = e.Value + noise.NormFloat64()*e.Error/confidence
		}
		shift := Median(values) - middle
		squares += shift * shift
	}
	return Estimate{middle, confidence * math.Sqrt(squares/shakes)}
}
