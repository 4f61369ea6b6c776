package terminal

import (
	"fmt"
	"strings"

	"slovoboy/cmd/internal/commentary"
	"slovoboy/game"
	"slovoboy/game/balance"
)

// Measurements writes each monster's figures against the band.
func (p Plain) Measurements(measurements []balance.Measurement, grid balance.Grid, band balance.Band) error {
	var page plainPage
	page.terms(grid, band)
	inBand := 0
	for i := range measurements {
		m := &measurements[i]
		page.monster(m, grid)
		page.figures("baseline", m, grid, band)
		if band.Fits(m) {
			inBand++
		}
	}
	page.line("\nIn band: %d of %d.", inBand, len(measurements))
	return p.write(&page)
}

// Tuning is a monster's tuning, with the statement that stores it, if there is one.
type Tuning struct {
	balance.Tuning
	SQL string
}

// Tunings writes each monster before and after, and its SQL.
func (p Plain) Tunings(tunings []Tuning, grid balance.Grid, band balance.Band) error {
	var page plainPage
	page.terms(grid, band)
	verdicts := map[balance.Verdict]int{}
	for i := range tunings {
		t := &tunings[i]
		verdicts[t.Verdict]++
		page.monster(&t.Before, grid)
		page.figures("baseline", &t.Before, grid, band)
		switch t.Verdict {
		case balance.Tuned:
			page.figures("tuned", &t.After, grid, t.Band)
			if t.Band != band {
				page.line("  The ceiling of health was eased to %g%%.", t.Band.Health)
			}
		case balance.Unreachable:
			page.figures("last try", &t.After, grid, band)
			page.line("FAIL %s: the target cannot be reached; widen the band, lower -min-win-rate or change the monster", t.Before.Enemy.Type)
		}
		if t.SQL != "" {
			page.line("%s", t.SQL)
		}
	}
	page.line("\nIn band already: %d. Tuned: %d. Unreachable: %d.",
		verdicts[balance.Kept], verdicts[balance.Tuned], verdicts[balance.Unreachable])
	return p.write(&page)
}

func (p *plainPage) terms(grid balance.Grid, band balance.Band) {
	cells := fmt.Sprintf("Grid: each level × %d variants of gear", grid.GearVariants)
	if grid.Legacy {
		cells = "Legacy: the middle level in median gear"
	}
	p.line("%s × %d fights, party of %d, seed %d.", cells, grid.Iterations, grid.Party, grid.Seed)
	if grid.Rank != game.Ordinary {
		p.line("Rank: %v, at danger 0 with no quirks or perks. The band is for ordinary monsters, so go by the win rate.", grid.Rank)
	}
	seconds, health := band.SecondsRange(), band.HealthRange()
	p.line("Band: %.5g-%.5g s, %.4g-%.4g%% of health left, at least %.4g%% won. ± holds 19 times in 20.",
		seconds.Low, seconds.High, health.Low, health.High, 100*band.MinWinRate)
}

func (p *plainPage) monster(m *balance.Measurement, grid balance.Grid) {
	levels := levelSpan(m.Enemy)
	if grid.Legacy {
		levels = fmt.Sprint(m.Cells[0].Level)
	}
	p.line("\n%s (id %d, %s, level %s)", m.Enemy.Type, m.Enemy.ID, commentary.EnglishName(m.Enemy.Name), levels)
}

func (p *plainPage) figures(label string, m *balance.Measurement, grid balance.Grid, band balance.Band) {
	scales := fmt.Sprintf("hpScale=%g atkScale=%g", m.Enemy.HPScale, m.Enemy.AttackScale)
	if m.Wins == 0 {
		p.line("  %-8s  %s  no win in %d fights: OUT OF BAND", label, scales, m.Fights)
		return
	}
	sum := "medOfMed"
	if grid.Legacy {
		sum = "median"
	}
	medians := fmt.Sprintf("%s(duration)=%.1f±%.1f s  %s(heroHp%%)=%.1f±%.1f  winRate=%.1f±%.1f%%  hits=%.1f",
		sum, m.Seconds.Value, m.Seconds.Error, sum, m.Health.Value, m.Health.Error, 100*m.WinRate.Value, 100*m.WinRate.Error, m.Turns.Value)
	if grid.Legacy {
		p.line("  %-8s  %s  %s  %s", label, scales, medians, standing(m.Figures, band))
		return
	}
	verdict := standing(m.Figures, band)
	if strays, levels := band.StrayLevels(m); band.Holds(m.Figures) && band.Uneven(m) {
		verdict = fmt.Sprintf("OUT OF BAND at %d of its %d levels, though their medians hold: its growth is off", strays, levels)
	} else if band.Holds(m.Figures) && strays > 0 {
		verdict += fmt.Sprintf(", but for %d of its %d levels", strays, levels)
	}
	p.line("  %-8s  %s  %s", label, scales, verdict)
	p.line("            %s", medians)
	var seconds, health, won []float64
	for _, cell := range m.Cells {
		won = append(won, 100*cell.WinRate.Value)
		if cell.Wins > 0 {
			seconds, health = append(seconds, cell.Seconds.Value), append(health, cell.Health.Value)
		}
	}
	p.line("            %d cells: %s s, %s%% of health, %s%% won", len(m.Cells), spanOf(seconds), spanOf(health), spanOf(won))
}

// standing says whether figures with a win are in band, and if not, why.
func standing(f balance.Figures, band balance.Band) string {
	if band.Holds(f) {
		return "in band"
	}
	var faults []string
	add := func(present bool, fault string) {
		if present {
			faults = append(faults, fault)
		}
	}
	add(f.Seconds.Value < band.SecondsRange().Low, "too short")
	add(f.Seconds.Value > band.SecondsRange().High, "too long")
	add(f.Health.Value < band.HealthRange().Low, "too hard")
	add(f.Health.Value > band.HealthRange().High, "too easy")
	add(f.WinRate.Value < band.MinWinRate, "won too seldom")
	return "OUT OF BAND: " + strings.Join(faults, ", ")
}
