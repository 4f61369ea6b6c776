package danger

import (
	"math"
	"testing"
)

var rules = Rules{HealthPercent: 10, EasyPercent: 20, MostUp: 3, Down: 2}

func TestTheLadder(t *testing.T) {
	var l Ladder
	for i, step := range []struct {
		result    Result
		level     int
		newHeight bool
	}{
		{Result{}, 0, false},
		{Result{Won: true}, 1, true},
		{Result{Won: true, ResolveLeft: 0.25}, 3, true},
		{Result{Won: true, ResolveLeft: 1}, 6, true},
		{Result{Fall: true}, 4, false},
		{Result{Won: true}, 5, false},
	} {
		if newHeight := l.Move(&rules, step.result); l.Level != step.level || newHeight != step.newHeight {
			t.Errorf("boss %d: level %d and new height %t, want %+v", i+1, l.Level, newHeight, step)
		}
	}
	if l.WithAFall != 1 || !l.WasWon(4) || l.WasWon(5) || !l.WasWon(6) || l.WasWon(7) {
		t.Errorf("the ladder remembers %+v", l)
	}
}

func TestToughnessCompoundsAndNeverOverflows(t *testing.T) {
	if got := rules.Toughness(2); math.Abs(got-1.21) > 1e-9 {
		t.Errorf("two steps of 10%% make %g", got)
	}
	if got := rules.Toughness(1_000_000); got != mostFactor {
		t.Errorf("a million steps make %g", got)
	}
}

func TestAMarkIsTheDangerThatWouldLeaveNothingToSpare(t *testing.T) {
	for _, c := range []struct{ health, resolve, want float64 }{
		{1, 1, 30}, {1, 1 / 1.21, 32}, {1 / 1.1, 1, 29}, {1, 0, 50}, {0, 1, 10}, {0, 0, 30},
	} {
		if got := rules.Mark(30, c.health, c.resolve); got != c.want {
			t.Errorf("%+v: got %g", c, got)
		}
	}
}

func TestEachStepOfDangerAddsTheSameGold(t *testing.T) {
	r := Rules{GoldPercent: 25}
	if got := [...]float64{r.Gold(0), r.Gold(1), r.Gold(4)}; got != [...]float64{1, 1.25, 2} {
		t.Errorf("0, 1 and 4 steps of 25%% make %v", got)
	}
}

func TestRegainingAnOldHeightIsNoNewOne(t *testing.T) {
	l := Ladder{Level: 4, Height: 5}
	if l.Move(&rules, Result{Won: true}) || l.Height != 5 {
		t.Errorf("the ladder is %+v", l)
	}
}

func TestALossIsRememberedFor64Bosses(t *testing.T) {
	var l Ladder
	l.Move(&rules, Result{})
	for range 64 {
		if l.WasWon(1) {
			t.Fatalf("the loss is forgotten after %d bosses", l.Fought())
		}
		l.Move(&rules, Result{Won: true})
	}
	if !l.WasWon(1) {
		t.Error("a boss too old to remember counts as lost")
	}
}

func TestEachStepOfDangerCompoundsTheOddsOfGoodLoot(t *testing.T) {
	r := Rules{LootPercent: 50}
	if calm, second := r.Loot(0), r.Loot(2); calm != 1 || second != 2.25 {
		t.Errorf("got %g with no danger, and %g at the second step", calm, second)
	}
}
