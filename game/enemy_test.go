package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
)

func TestAnEnemysNumbersComeFromItsStatsUnlessItHasItsOwn(t *testing.T) {
	c := catalogue()
	for want, change := range map[string]func(*game.Enemy){
		"41 11 3":  func(*game.Enemy) {},
		"120 11 0": func(e *game.Enemy) { e.OwnHP = true },
		"41 26 3":  func(e *game.Enemy) { e.OwnAttack = true },
		"41 11 9":  func(e *game.Enemy) { e.OwnDefence = true },
		"120 26 0": func(e *game.Enemy) { e.Stats = nil },
	} {
		e := game.Enemy{
			MinLevel: 2, MaxHP: 100, HPPerLevel: 10, Attack: 20, AttackPerLevel: 3, Defence: 9,
			Stats: &game.Stats{game.Strength: 5, game.Endurance: 5}, StatsPerLevel: game.Stats{game.Strength: 1, game.Endurance: 1},
		}
		change(&e)
		equal(t, "health, attack and defence at level 4", fmt.Sprint(c.Numbers(&e, 4)), want)
	}
}
