package balance

import (
	"context"
	"slices"

	"slovoboy/game"
)

// Grid says which fights measure a monster: at each of its levels, a hero of
// that level in each variant of gear. All its counts are at least 1.
type Grid struct {
	Seed uint64
	// Iterations is the number of fights in a cell.
	Iterations int
	// GearVariants counts a level's cells: one in median gear, the rest in gear
	// rolled anew for each fight.
	GearVariants int
	// Party is the number of talkers, a [Crowd].
	Party int
	// Legacy leaves one cell: the middle level, in median gear.
	Legacy bool
	// Rank is the monster's. The band is for ordinary ones.
	Rank game.Rank
}

// DefaultGrid is the grid that the shipped monsters are measured on.
func DefaultGrid() Grid { return Grid{Seed: 20260331, Iterations: 120, GearVariants: 4, Party: 1} }

// Cell is the fights at one level in one variant of gear.
type Cell struct {
	Level int
	Figures
}

// Measurement is a monster on a grid. Its estimates are medians over the cells;
// a cell with no win has a say only in the win rate.
type Measurement struct {
	// Enemy is the row as it was measured.
	Enemy *game.Enemy
	Figures
	// Cells are in order of level, and each level's first is in median gear.
	Cells []Cell
}

// Levels returns the figures of each level: medians over its variants of gear.
func (m *Measurement) Levels() []Cell {
	var levels []Cell
	for rest := m.Cells; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Level == rest[0].Level {
			n++
		}
		levels, rest = append(levels, Cell{Level: rest[0].Level, Figures: summarise(rest[:n])}), rest[n:]
	}
	return levels
}

// hasHopelessCell reports whether some cell had no win.
func (m *Measurement) hasHopelessCell() bool {
	return slices.ContainsFunc(m.Cells, func(c Cell) bool { return c.Wins == 0 })
}

// Measure plays the grid for each monster, which need not be the catalogue's
// own row. Like every experiment, it keeps their order and fails only if ctx is done.
func (l *Lab) Measure(ctx context.Context, enemies []*game.Enemy, grid Grid) ([]Measurement, error) {
	return eachEnemy(ctx, l, enemies, func(enemy *game.Enemy) Measurement { return l.measure(ctx, enemy, grid) })
}

// measure returns no cells once ctx is done.
func (l *Lab) measure(ctx context.Context, enemy *game.Enemy, grid Grid) Measurement {
	first, levels, variants := enemy.MinLevel, enemy.MaxLevel-enemy.MinLevel+1, grid.GearVariants
	if grid.Legacy {
		first, levels, variants = MiddleLevel(enemy), 1, 1
	}
	cells, _ := collect(ctx, l, levels*variants, func(i int) Cell {
		cell, variant := Cell{Level: first + i/variants}, i%variants
		var gear *game.Gear
		if variant == 0 {
			gear = &l.MedianKit(cell.Level, Build{}).Gear
		}
		sim := l.Stage(Scenario{Enemy: enemy, Rank: grid.Rank, Party: Crowd(grid.Party, cell.Level, gear)})
		cell.Figures = sim.sample(ctx, cellSeed(grid.Seed, enemy, cell.Level, variant), grid.Iterations)
		return cell
	})
	return Measurement{enemy, summarise(cells), cells}
}

// MiddleLevel returns the level that stands for a monster when one must do.
func MiddleLevel(enemy *game.Enemy) int { return (enemy.MinLevel + enemy.MaxLevel) / 2 }

func summarise(cells []Cell) Figures {
	var sum Figures
	var seconds, turns, health, winRate []Estimate
	for _, cell := range cells {
		sum.Fights += cell.Fights
		sum.Wins += cell.Wins
		winRate = append(winRate, cell.WinRate)
		if cell.Wins > 0 {
			seconds, turns, health = append(seconds, cell.Seconds), append(turns, cell.Turns), append(health, cell.Health)
		}
	}
	sum.Seconds, sum.Turns, sum.Health, sum.WinRate = medianOf(seconds), medianOf(turns), medianOf(health), medianOf(winRate)
	return sum
}
