package playtest

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/balance"
)

// Any monster may be named as a boss, and its abilities must not make it hopeless.
func TestAnyMonsterAsABoss(t *testing.T) {
	t.Parallel()
	const fights = 300
	won := newTarget(t, "boss fights won at no danger, %", 50, 100)
	for i := range shipped().Enemies {
		enemy := &shipped().Enemies[i]
		party := balance.Crowd(1, enemy.MaxLevel, medianGear(enemy.MaxLevel))
		sim := lab().Stage(balance.Scenario{Enemy: enemy, Rank: game.Boss, Party: party})
		won.check(winRate(sim, fights), "%s", enemy.Type)
	}
}

// winRate is in percent.
func winRate(sim *balance.Simulation, fights int) float64 {
	wins := 0
	for n := range fights {
		if sim.Fight(seed, n).Won {
			wins++
		}
	}
	return percent(wins, fights)
}

// The newcomer takes the top talker's place, where the most blows fall.
func TestANewcomerAmongVeterans(t *testing.T) {
	t.Parallel()
	const size, level = 5, 40
	veterans, mixed := balance.Crowd(size, level, medianGear(level)), balance.Crowd(size, level, medianGear(level))
	mixed[0].Level, mixed[0].Gear = 1, &newTable(0).person(1).Hero.Gear
	gap := newTarget(t, "a newcomer's survival less a veteran's, points", -10, 10)
	for _, rank := range []game.Rank{game.Ordinary, game.Elite, game.Boss} {
		newcomer, veteran := survival(mixed, level, rank), survival(veterans, level, rank)
		t.Logf("%v: a newcomer survives %.1f%%, a veteran %.1f%%", rank, newcomer, veteran)
		gap.check(newcomer-veteran, "%v", rank)
	}
}

// survival returns the percentage of fights in which the first talker never falls.
func survival(party []balance.Talker, level int, rank game.Rank) float64 {
	const fights = 150
	rows, survived := monstersAt(level), 0
	for _, enemy := range rows {
		sim, fell := lab().Stage(balance.Scenario{Enemy: enemy, Rank: rank, Party: party}), false
		sim.Watch = func(turn balance.Turn) { fell = fell || turn.Hero.User == 1 && turn.Hero.Health == 0 }
		for n := range fights {
			fell = false
			sim.Fight(seed, n)
			if !fell {
				survived++
			}
		}
	}
	return percent(survived, fights*len(rows))
}
