package balance

import (
	"context"
	"math"

	"slovoboy/game"
)

// DefaultRefine is the usual number of passes over the duration.
const DefaultRefine = 2

// The limits of the search.
const (
	roughSteps  = 12
	roughFights = 32
	fitSteps    = 14
	softenSteps = 30
	softening   = 0.9
	// leastFights is the smallest cell that the tuner steers by.
	leastFights = 120
	// ceilingRoom is how far below a ceiling the tuner aims, in points of health.
	ceilingRoom = 4
)

// Verdict is what tuning came to.
type Verdict uint8

// The verdicts.
const (
	// Kept is a monster that was in band already.
	Kept Verdict = iota
	// Tuned is a monster that new scales put in band, on a fresh seed too.
	Tuned
	// Unreachable is a monster that no scales put in band.
	Unreachable
)

// Tuning is a monster before and after. The new scales are After.Enemy's; for
// an unreachable target they are the last that were tried.
type Tuning struct {
	Verdict       Verdict
	Before, After Measurement
	// Band is the one asked for, or the one with a higher ceiling that was reached.
	Band Band
}

// Tune looks for the hp_scale and attack_scale that put each monster in the
// middle of the band. Refine is the number of passes over the duration that
// follow the fitting of the attack. The monsters themselves stay as they are.
func (l *Lab) Tune(ctx context.Context, enemies []*game.Enemy, grid Grid, band Band, refine int) ([]Tuning, error) {
	return eachEnemy(ctx, l, enemies, func(enemy *game.Enemy) Tuning {
		before := l.measure(ctx, enemy, grid)
		if band.Holds(before.Figures) && !before.hasHopelessCell() {
			return Tuning{Kept, before, before, band}
		}
		tuning := Tuning{Verdict: Unreachable, Before: before, Band: band}
		for _, eased := range band.easings() {
			t := tuner{lab: l, grid: grid, band: eased, refine: refine}
			reached := t.search(ctx, enemy)
			tuning.After = t.now
			if reached {
				tuning.Verdict, tuning.Band = Tuned, eased
				break
			}
		}
		if tuning.After.Fights != before.Fights {
			tuning.After = l.measure(ctx, tuning.After.Enemy, grid)
		}
		return tuning
	})
}

// easings returns the band, then the higher ceilings to fall back on.
func (b Band) easings() []Band {
	bands := []Band{b}
	for _, ceiling := range []float64{65, 70, 75} {
		if b.Ceiling && ceiling > b.Health {
			eased := b
			eased.Health = ceiling
			bands = append(bands, eased)
		}
	}
	return bands
}

// tuner searches for one monster's scales. Duration goes with health, and the
// hero's losses with attack times duration, so it moves in proportional steps.
type tuner struct {
	lab    *Lab
	grid   Grid
	band   Band
	refine int
	// health is the percentage aimed at.
	health float64
	now    Measurement
}

// search reports whether it ended in band. A result that a fresh seed does not
// confirm owes something to luck, and gets one more try on larger cells.
func (t *tuner) search(ctx context.Context, enemy *game.Enemy) bool {
	healths := t.band.HealthRange()
	t.health = (healths.Low + healths.High) / 2
	if t.band.Ceiling {
		t.health = max(healths.High-ceilingRoom, t.health)
	}
	t.grid.Iterations = max(t.grid.Iterations, leastFights)
	enemy = t.approach(ctx, enemy)
	for range 2 {
		t.now = t.lab.measure(ctx, enemy, t.grid)
		t.fit(ctx)
		t.refineDuration(ctx)
		t.soften(ctx)
		if !t.band.Holds(t.now.Figures) || t.now.hasHopelessCell() {
			return false
		}
		enemy = t.now.Enemy
		fresh := t.grid
		fresh.Seed, fresh.Iterations = ^t.grid.Seed+uint64(t.grid.Iterations), 2*t.grid.Iterations
		if t.band.Holds(t.lab.measure(ctx, enemy, fresh).Figures) {
			return true
		}
		t.grid.Iterations *= 4
	}
	return false
}

// approach gets near the band from any distance, on a few fights. It goes by
// how fast each side loses health, which even a lost fight tells.
func (t *tuner) approach(ctx context.Context, enemy *game.Enemy) *game.Enemy {
	level := MiddleLevel(enemy)
	party := Crowd(t.grid.Party, level, &t.lab.MedianKit(level, Build{}).Gear)
	for range roughSteps {
		var seconds, dealt, lost float64
		sim, seed := t.lab.Stage(Scenario{Enemy: enemy, Party: party}), cellSeed(t.grid.Seed, enemy, level, 0)
		t.lab.repeat(ctx, roughFights, func(n int) {
			f := sim.Fight(seed, n)
			seconds, dealt, lost = seconds+f.Seconds, dealt+1-f.MonsterHealth, lost+1-f.Health
		})
		longer := ratio(t.band.Seconds*dealt, seconds, 20)
		harder := ratio(seconds*(1-t.health/100), t.band.Seconds*lost, 20)
		enemy = rescaled(enemy, longer, harder)
		if near := (Range{0.75, 1.33}); near.Holds(longer) && near.Holds(harder) {
			break
		}
	}
	return enemy
}

// fit moves both scales until both figures are near the middle of the band.
func (t *tuner) fit(ctx context.Context) {
	healths := t.band.HealthRange()
	var duration, losses damper
	for range fitSteps {
		if t.now.Wins == 0 {
			t.move(ctx, 1, 0.5)
			continue
		}
		room := healths.High - t.health
		if math.Abs(t.now.Health.Value-t.health) <= room/4 && t.durationWithin(0.25) {
			if t.now.WinRate.Value >= t.band.MinWinRate {
				return
			}
			// The gentler side of the band may still be won often enough.
			t.health += room / 2
			losses = damper{}
		}
		longer := duration.damp(ratio(t.band.Seconds, t.now.Seconds.Value, 2))
		t.move(ctx, longer, losses.damp(ratio(100-t.health, 100-t.now.Health.Value, 2))/longer)
	}
}

// refineDuration centres the duration more finely, and keeps the hero's losses.
func (t *tuner) refineDuration(ctx context.Context) {
	for pass := 0; pass < t.refine && t.now.Wins > 0 && !t.durationWithin(0.05); pass++ {
		longer := ratio(t.band.Seconds, t.now.Seconds.Value, 2)
		t.move(ctx, longer, 1/longer)
	}
}

// soften lowers the attack until the worst cell has a win.
func (t *tuner) soften(ctx context.Context) {
	for step := 0; step < softenSteps && t.now.hasHopelessCell(); step++ {
		t.move(ctx, 1, softening)
	}
}

// durationWithin reports whether the duration is off by at most that part of the tolerance.
func (t *tuner) durationWithin(part float64) bool {
	return math.Abs(t.now.Seconds.Value/t.band.Seconds-1)*100 <= part*t.band.TolerancePercent
}

func (t *tuner) move(ctx context.Context, health, attack float64) {
	t.now = t.lab.measure(ctx, rescaled(t.now.Enemy, health, attack), t.grid)
}

// damper shortens steps that overshoot, as they do when a shield takes the
// first blows and losses grow faster than attack.
type damper struct {
	last  float64
	turns int
}

func (d *damper) damp(factor float64) float64 {
	if (factor-1)*d.last < 0 {
		d.turns++
	}
	d.last = factor - 1
	return math.Pow(factor, 1/(1+float64(d.turns)/2))
}

// ratio returns wanted/got, kept within a factor of limit from 1.
func ratio(wanted, got, limit float64) float64 {
	if got <= 0 {
		return limit
	}
	return min(max(wanted/got, 1/limit), limit)
}

// rescaled returns a copy with its scales multiplied. They are rounded here, so
// that what is measured is what is printed.
func rescaled(enemy *game.Enemy, health, attack float64) *game.Enemy {
	scaled := *enemy
	scaled.HPScale = significant(min(max(enemy.HPScale*health, game.LeastScale), game.MostScale))
	scaled.AttackScale = significant(min(max(enemy.AttackScale*attack, game.LeastScale), game.MostScale))
	return &scaled
}

// significant rounds a positive number to four digits, or to a whole number.
func significant(x float64) float64 {
	unit := math.Pow10(max(0, 3-int(math.Floor(math.Log10(x)))))
	return math.Round(x*unit) / unit
}
