package formula_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"slovoboy/game/formula"
)

// BenchmarkPowerStrike times the compiled formula and the same one written in Go, in alternate
// batches so that both meet the same noise, and reports their ratio.
func BenchmarkPowerStrike(b *testing.B) {
	const batch = 1000
	f, env := compile(b, powerStrike), warriorAndWolf()
	dice := rand.New(env.Dice)
	var compiled, byHand time.Duration
	var total int
	for b.Loop() {
		start := time.Now()
		for range batch {
			total += f.Result(env)
		}
		middle := time.Now()
		for range batch {
			roll := dice.IntN(int(env.A[formula.Strength]/2) + 1)
			total += max(0, int(math.Round(env.A[formula.Attack]*1.5+float64(roll))))
		}
		compiled += middle.Sub(start)
		byHand += time.Since(middle)
	}
	evaluations := float64(b.N * batch)
	if mean := float64(total) / (2 * evaluations); math.Abs(mean-20) > 0.5 {
		b.Fatalf("the mean strike is %v, want 20", mean)
	}
	b.ReportMetric(float64(compiled)/evaluations, "ns/op")
	b.ReportMetric(float64(byHand)/evaluations, "ns/by-hand")
	b.ReportMetric(float64(compiled)/float64(byHand), "times-by-hand")
}
