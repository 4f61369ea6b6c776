package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func balancesim(t *testing.T, code int, flags string) (stdout, stderr string) {
	t.Helper()
	var out, log strings.Builder
	missing := func(string) string { return filepath.Join(t.TempDir(), "game.db") }
	if got := run(t.Context(), &out, &log, missing, strings.Fields(flags)); got != code {
		t.Fatalf("balancesim %s exited with %d, want %d: %s", flags, got, code, &log)
	}
	return out.String(), log.String()
}

func TestASeedGivesOneFight(t *testing.T) {
	first, _ := balancesim(t, 0, "-enemy-type wolf -level 5 -seed 1")
	again, _ := balancesim(t, 0, "-enemy-type wolf -level 5 -seed 1")
	other, _ := balancesim(t, 0, "-enemy-type wolf -level 5 -seed 2")
	if first != again || first == other || strings.Count(first, " hits for ") < 15 || !strings.Contains(first, "Victory") {
		t.Errorf("seed 1 gave:\n%s\nthen:\n%s\nand seed 2:\n%s", first, again, other)
	}
}

func TestAPartyMeetsABoss(t *testing.T) {
	if out, _ := balancesim(t, 0, "-enemy-type demon_fire -party 3 -rank boss"); !strings.Contains(out, "hero 3's") || !strings.Contains(out, "boss") {
		t.Errorf("got:\n%s", out)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for flags, culprit := range map[string]string{
		"": "-enemy-type", "-enemy-type wolf -level 0": "-level", "-enemy-type wolf -level 51": "-level",
		"-enemy-type wolf -party 0": "-party", "-enemy-type wolf -rank king": "king", "wolf": `"wolf"`,
	} {
		if _, log := balancesim(t, 2, flags); !strings.Contains(log, culprit) {
			t.Errorf("%q: want %q in %q", flags, culprit, log)
		}
	}
	if _, log := balancesim(t, 1, "-enemy-type nobody"); !strings.Contains(log, "nobody") {
		t.Errorf("got %q", log)
	}
	if out, _ := balancesim(t, 0, "-h"); !strings.Contains(out, "Example:") {
		t.Errorf("got %q", out)
	}
}
