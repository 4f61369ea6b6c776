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

// StrayLevels returns how many of a monster's levels are out of band by more than
// their error, and how many it has.
func (b Band) StrayLevels(m *Measurement) (strays, levels int) {
	within := func(r Range, e Estimate) bool { return Range{r.Low - e.Error, r.High + e.Error}.Holds(e.Value) }
	all := m.Levels()
	for _, level := range all {
		if level.Wins == 0 || !within(b.SecondsRange(), level.Seconds) || !within(b.HealthRange(), level.Health) {
			strays++
		}
	}
	return strays, len(all)
}

// Uneven reports whether over a third of a monster's levels stray. Its medians may be
// in band all the same, if it is too weak at one end and too strong at the other.
func (b Band) Uneven(m *Measurement) bool {
	strays, levels := b.StrayLevels(m)
	return 3*strays > levels
}

// Fits reports whether a monster is in band both on the whole and level by level.
func (b Band) Fits(m *Measurement) bool { return b.Holds(m.Figures) && !b.Uneven(m) }
