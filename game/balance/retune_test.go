package balance_test

import (
	"bytes"
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
)

const shippedFolder = "../../content/shipped"

// retuneShipped fits every shipped monster's growth so that all its levels are
// alike, centres it in the band, rewrites enemies.csv and returns the new content.
func retuneShipped(t *testing.T) *game.Catalogue {
	t.Helper()
	c := content.Shipped()
	lab, enemies, band := balance.New(c, 0), balance.Enemies(c), balance.DefaultBand()
	// The seed differs from the one that the result is checked on.
	grid := balance.Grid{Seed: 1, Iterations: 500, GearVariants: balance.DefaultGrid().GearVariants, Party: 1}
	for range 3 {
		for i, m := range must(lab.Measure(t.Context(), enemies, grid)) {
			enemies[i] = regrown(c, &m, band)
		}
	}
	band.TolerancePercent, band.HealthPoints = 1, 0.75
	tuned := map[string]*game.Enemy{}
	for _, tuning := range must(lab.Tune(t.Context(), enemies, grid, band, balance.DefaultRefine)) {
		// A near miss of so narrow a band is good enough; the caller judges it.
		tuned[tuning.After.Enemy.Type] = tuning.After.Enemy
	}
	rewriteEnemies(t, tuned)

	tables, _, err := content.ReadFolder(shippedFolder)
	if err != nil {
		t.Fatal(err)
	}
	retuned, problems := tables.Catalogue()
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return retuned
}

// regrown returns a copy whose health and attack follow the straight lines that
// come nearest to what each level needs.
func regrown(c *game.Catalogue, m *balance.Measurement, band balance.Band) *game.Enemy {
	e := *m.Enemy
	var healths, attacks []float64
	for _, level := range m.Levels() {
		health, attack, _ := c.Numbers(&e, level.Level)
		longer, harder := 1.0, 0.5
		if level.Wins > 0 {
			longer, harder = band.Seconds/level.Seconds.Value, (100-band.Health)/max(10, 100-level.Health.Value)
		}
		healths, attacks = append(healths, health*e.HPScale*longer), append(attacks, attack*e.AttackScale*harder/longer)
	}
	health, healthGrowth := fitLine(healths)
	attack, attackGrowth := fitLine(attacks)
	if e.Stats == nil {
		e.MaxHP, e.HPPerLevel, e.HPScale = math.Round(health), math.Round(healthGrowth), 1
		e.Attack, e.AttackPerLevel, e.AttackScale = rounded(attack, 2), rounded(attackGrowth, 2), 1
		return &e
	}
	sheetHealth, sheetAttack, _ := c.Numbers(&e, e.MinLevel)
	e.HPScale, e.AttackScale = rounded(health/sheetHealth, 2), rounded(attack/sheetAttack, 4)
	e.StatsPerLevel[game.Endurance], e.StatsPerLevel[game.Strength] = 0, 0
	flatHealth, flatAttack, _ := c.Numbers(&e, e.MinLevel+1)
	e.StatsPerLevel[game.Endurance], e.StatsPerLevel[game.Strength] = 1, 1
	grownHealth, grownAttack, _ := c.Numbers(&e, e.MinLevel+1)
	e.StatsPerLevel[game.Endurance] = max(0, rounded(((health+healthGrowth)/e.HPScale-flatHealth)/(grownHealth-flatHealth), 2))
	e.StatsPerLevel[game.Strength] = max(0, rounded(((attack+attackGrowth)/e.AttackScale-flatAttack)/(grownAttack-flatAttack), 2))
	return &e
}

// fitLine returns the line through values that has the least squared relative
// error, and does not fall.
func fitLine(values []float64) (first, growth float64) {
	var weights, meanStep, meanValue, spread, slope float64
	for step, value := range values {
		weight := 1 / (value * value)
		weights, meanStep, meanValue = weights+weight, meanStep+weight*float64(step), meanValue+weight*value
	}
	meanStep, meanValue = meanStep/weights, meanValue/weights
	for step, value := range values {
		off := (float64(step) - meanStep) / value
		spread, slope = spread+off*off, slope+off*(value-meanValue)/value
	}
	if len(values) > 1 {
		growth = max(0, slope/spread)
	}
	return meanValue - growth*meanStep, growth
}

func rounded(x float64, places int) float64 {
	return math.Round(x*math.Pow10(places)) / math.Pow10(places)
}

func rewriteEnemies(t *testing.T, tuned map[string]*game.Enemy) {
	t.Helper()
	path := filepath.Join(shippedFolder, "enemies.csv")
	rows := must(csv.NewReader(bytes.NewReader(must(os.ReadFile(path)))).ReadAll())
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	for _, row := range rows[1:] {
		cell := func(column string) *string { return &row[slices.Index(rows[0], column)] }
		e := tuned[*cell("type")]
		*cell("hp_scale"), *cell("attack_scale") = number(e.HPScale), number(e.AttackScale)
		if e.Stats == nil {
			*cell("max_hp"), *cell("hp_per_level") = number(e.MaxHP), number(e.HPPerLevel)
			*cell("attack"), *cell("attack_per_level") = number(e.Attack), number(e.AttackPerLevel)
			continue
		}
		var growth []string
		for stat, name := range [game.StatCount]string{"str", "agi", "mag", "vit", "charm", "luck"} {
			if e.StatsPerLevel[stat] > 0 {
				growth = append(growth, name+"="+number(e.StatsPerLevel[stat]))
			}
		}
		*cell("stats_per_level") = strings.Join(growth, " ")
	}
	var file bytes.Buffer
	if err := csv.NewWriter(&file).WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
}
