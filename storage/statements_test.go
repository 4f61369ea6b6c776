package storage_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/storage"
)

func TestPrintedStatements(t *testing.T) {
	was := game.Enemy{Type: "o'wolf';\n--", HPScale: 1, AttackScale: 1}
	now := was
	if got := storage.EnemyStatement(&was, &now); got != "" {
		t.Errorf("no change gave %q", got)
	}
	now.HPScale, now.MaxHP = 0.001234, 1e6
	want := "UPDATE enemies SET hp_scale = 0.001234, attack_scale = 1, max_hp = 1000000 WHERE type = 'o''wolf'';\uFFFD--';"
	if got := storage.EnemyStatement(&was, &now); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
