package balance_test

import (
	"testing"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
)

func tune(t *testing.T, enemy *game.Enemy, grid balance.Grid, band balance.Band) balance.Tuning {
	t.Helper()
	return must(balance.New(content.Shipped(), 0).Tune(t.Context(), []*game.Enemy{enemy}, grid, band, balance.DefaultRefine))[0]
}

func TestTuningHoldsOnOtherSeeds(t *testing.T) {
	usual := balance.DefaultBand()
	for _, c := range []struct {
		name, slug     string
		health, attack float64
		party          int
		band           balance.Band
	}{
		{"long and soft", "wolf", 2, 0.25, 1, usual},
		{"one level", "wolf_l2_2_forest", 0.5, 3, 1, usual},
		{"kills at a blow", "demon_fire", 1, 500, 1, usual},
		{"dies at a blow", "demon_fire", 0.002, 0.002, 1, usual},
		{"heals faster than it is hit", "troll", 50, 0.1, 1, usual},
		{"a party", "wolf_l5_5_meadow", 3, 1, 5, usual},
		{"barely scratches", "demon_fire", 1, 1, 1, balance.Band{Seconds: 100, TolerancePercent: 10, Health: 95, HealthPoints: 2}},
		{"narrow", "demon_fire", 1.2, 1, 1, balance.Band{Seconds: 600, TolerancePercent: 2, Health: 45, HealthPoints: 1.5}},
		{"the middle is lost too often", "demon_fire", 1, 1, 1, balance.Band{Seconds: 330, TolerancePercent: 10, Health: 18, HealthPoints: 16, MinWinRate: 0.97}},
	} {
		t.Run(c.name, func(t *testing.T) {
			enemy, grid := *content.Shipped().Enemy(c.slug), balance.DefaultGrid()
			enemy.HPScale, enemy.AttackScale, grid.Party = enemy.HPScale*c.health, enemy.AttackScale*c.attack, c.party
			tuning := tune(t, &enemy, grid, c.band)
			if tuning.Verdict != balance.Tuned || tuning.Before.Enemy.HPScale != enemy.HPScale {
				t.Fatalf("verdict %d, ending on %+v", tuning.Verdict, tuning.After.Figures)
			}
			grid.Seed, grid.Iterations = 99, 400
			again := must(balance.New(content.Shipped(), 0).Measure(t.Context(), []*game.Enemy{tuning.After.Enemy}, grid))[0]
			if !c.band.Holds(again.Figures) {
				t.Errorf("on another seed: %+v", again.Figures)
			}
		})
	}
}

func TestAMonsterInBandIsKept(t *testing.T) {
	enemy := wolf()
	if tuning := tune(t, enemy, balance.DefaultGrid(), balance.DefaultBand()); tuning.Verdict != balance.Kept || tuning.After.Enemy != enemy {
		t.Errorf("verdict %d, scales %v and %v", tuning.Verdict, tuning.After.Enemy.HPScale, tuning.After.Enemy.AttackScale)
	}
}

func TestUnreachableTargets(t *testing.T) {
	byAHair, harmless := balance.DefaultBand(), wolf()
	byAHair.Health, byAHair.HealthPoints, byAHair.MinWinRate = 2, 1, 0.99
	harmless.Attack, harmless.AttackPerLevel = 0, 0
	if tuning := tune(t, wolf(), balance.DefaultGrid(), byAHair); tuning.Verdict != balance.Unreachable {
		t.Errorf("always winning by a hair: %+v", tuning.After.Figures)
	}
	if tuning := tune(t, harmless, balance.DefaultGrid(), balance.DefaultBand()); tuning.Verdict != balance.Unreachable {
		t.Errorf("a monster with no attack: %+v", tuning.After.Figures)
	}
}

// The last level outgrows the hero, and the median of the cells does not show it.
func TestTheWorstCellIsSoftened(t *testing.T) {
	steep, band := wolf(), balance.DefaultBand()
	steep.MinLevel, steep.MaxLevel, steep.Attack, steep.AttackPerLevel = 41, 43, 0, 10
	steep.MaxHP, steep.HPPerLevel, steep.AttackScale, steep.Abilities = 7000, 0, 9, nil
	band.Health, band.HealthPoints = 30, 25
	tuning := tune(t, steep, balance.DefaultGrid(), band)
	if tuning.Verdict != balance.Tuned || tuning.After.Health.Value < band.Health+5 {
		t.Errorf("verdict %d, with %+v", tuning.Verdict, tuning.After.Figures)
	}
	for _, cell := range tuning.After.Cells {
		if cell.Wins == 0 {
			t.Errorf("no win in %+v", cell)
		}
	}
}

func TestLegacyEasesACeilingThatIsOutOfReach(t *testing.T) {
	grid, band := balance.DefaultGrid(), balance.DefaultBand()
	grid.Legacy, band.Ceiling, band.Health = true, true, 40
	if tuning := tune(t, wolf(), grid, band); tuning.Band != band || !band.Holds(tuning.After.Figures) || len(tuning.After.Cells) != 1 {
		t.Errorf("under 40%%: %+v in %+v", tuning.After, tuning.Band)
	}
	band.Health, band.MinWinRate = 2, 0.99
	if tuning := tune(t, wolf(), grid, band); tuning.Verdict != balance.Tuned || tuning.Band.Health != 65 {
		t.Errorf("under 2%%: verdict %d in %+v", tuning.Verdict, tuning.Band)
	}
}
