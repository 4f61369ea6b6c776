package balance

// Band is what a fair fight looks like.
type Band struct {
	// Seconds is the duration wanted, give or take TolerancePercent of it.
	Seconds, TolerancePercent float64
	// Health is the percentage that the hero should have left, give or take
	// HealthPoints.
	Health, HealthPoints float64
	// Ceiling makes Health an upper limit instead, as the legacy mode has it.
	Ceiling    bool
	MinWinRate float64
}

// DefaultBand is the band that the shipped monsters are tuned to.
func DefaultBand() Band {
	return Band{Seconds: 330, TolerancePercent: 10, Health: 60, HealthPoints: 7, MinWinRate: 0.35}
}

// Range is the numbers from Low to High, both included.
type Range struct{ Low, High float64 }

// Holds reports whether x is in the range.
func (r Range) Holds(x float64) bool { return r.Low <= x && x <= r.High }

// SecondsRange returns the durations that are in band.
func (b Band) SecondsRange() Range {
	margin := b.Seconds * b.TolerancePercent / 100
	return Range{b.Seconds - margin, b.Seconds + margin}
}

// HealthRange returns the percentages of health that are in band.
func (b Band) HealthRange() Range {
	if b.Ceiling {
		return Range{0, b.Health}
	}
	return Range{max(0, b.Health-b.HealthPoints), min(100, b.Health+b.HealthPoints)}
}

// Holds reports whether the figures are in band.
func (b Band) Holds(f Figures) bool {
	return f.Wins > 0 && f.WinRate.Value >= b.MinWinRate &&
		b.SecondsRange().Holds(f.Seconds.Value) && b.HealthRange().Holds(f.Health.Value)
}
