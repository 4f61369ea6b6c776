//go:build !race

package year_test

import (
	"sync"
	"testing"
	"time"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/balance/year"
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

var lab = sync.OnceValue(func() *balance.Lab { return balance.New(content.Shipped(), 1) })

// lastDay returns the heroes, their paths and the danger of a year's last day.
func lastDay(r *year.Result) balance.Scenario {
	var party []balance.Talker
	var manners []balance.Manner
	for _, hero := range r.Heroes {
		party = append(party, balance.Talker{Level: hero.Level, Stars: hero.Stars, Gear: new(hero.Gear), Share: hero.PerDay})
		manners = append(manners, balance.Manner{Path: hero.Path, Mix: hero.Mix})
	}
	power := balance.NewPower(talk.UsualHabits(), manners...)
	power.Danger, power.LeaderLevel = r.Chat.Danger.Level, r.Days[len(r.Days)-1].LeaderLevel
	return balance.Scenario{Party: party, Power: power}
}

// eachLateFight calls play for some fights with each monster of the last level, and
// returns the percentage in which it reports a success.
func eachLateFight(scenario balance.Scenario, play func(sim *balance.Simulation, n int) bool) float64 {
	var fights, successes float64
	for _, enemy := range content.Shipped().Enemies {
		if scenario.Enemy = &enemy; enemy.Covers(game.MaxLevel) {
			sim := lab().Stage(scenario)
			for n := range 20 {
				if fights++; play(sim, n) {
					successes++
				}
			}
		}
	}
	return 100 * successes / fights
}

// bossWinPercent plays bosses with the suffixes against them that the heroes have found, or with none.
func bossWinPercent(r *year.Result, withSuffixes bool) float64 {
	scenario := lastDay(r)
	scenario.Rank = game.Boss
	for _, talker := range scenario.Party {
		if !withSuffixes {
			talker.Gear.Slayers, talker.Gear.OwnedSlayers = nil, nil
		}
	}
	return eachLateFight(scenario, func(sim *balance.Simulation, n int) bool { return sim.Fight(1, n).Won })
}

// newcomerSurvivalPercent puts a new hero in the top talker's place against elites.
func newcomerSurvivalPercent(r *year.Result) float64 {
	scene := game.Scene{Catalogue: content.Shipped(), Chat: new(game.Chat), Dice: game.NewDice(1, 1), Zone: time.UTC}
	newcomer, _ := scene.NewHero(1, "")
	scenario := lastDay(r)
	scenario.Rank, scenario.Party[0].Level, scenario.Party[0].Gear = game.Elite, 1, &newcomer.Gear
	scenario.Party[0].Stars, scenario.Power.Talkers[0].Path = 0, game.Path{}
	return eachLateFight(scenario, func(sim *balance.Simulation, n int) bool {
		fell := false
		sim.Watch = func(turn balance.Turn) { fell = fell || turn.Hero.User == 1 && turn.Hero.Health == 0 }
		sim.Fight(1, n)
		return !fell
	})
}

// newcomerHitPercent compares the part of an ordinary monster that a new hero's hit takes
// with that of the weakest regular.
func newcomerHitPercent(r *year.Result) float64 {
	scene := game.Scene{Catalogue: content.Shipped(), Chat: new(game.Chat), Dice: game.NewDice(1, 1), Zone: time.UTC}
	turns := func(h *game.Hero) (sum float64) {
		scenario := balance.Scenario{Party: balance.Crowd(1, h.Level, &h.Gear), Power: balance.NewPower(talk.UsualHabits(), balance.Manner{Path: h.Path})}
		eachLateFight(scenario, func(sim *balance.Simulation, n int) bool {
			sum += float64(sim.Fight(1, n).Turns)
			return true
		})
		return sum
	}
	slowest := 0.0
	for _, hero := range r.Heroes {
		if hero.PerDay >= 15 {
			slowest = max(slowest, turns(hero.Hero))
		}
	}
	newcomer, _ := scene.NewHero(1, "")
	return 100 * slowest / turns(newcomer)
}

// BenchmarkPerks plays the leader of a year alone, with all their perks and the camp's, and with
// none. Perks shorten a fight, so the two are compared by the turn.
func BenchmarkPerks(b *testing.B) {
	c := content.Shipped()
	lived, err := year.Play(b.Context(), c, year.Plan{Cast: casts["six"], Days: days, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	with := lastDay(lived)
	with.Enemy, with.Party = c.Enemy("demon_fire"), with.Party[:1]
	for i := range c.Buildings {
		if p := c.BuildingPerk(&c.Buildings[i], lived.Chat.Camp.Level(&c.Buildings[i])); p != nil {
			with.Power.Shared = append(with.Power.Shared, perk.IDOf(p.Key))
		}
	}
	plain := *with.Party[0].Gear
	plain.Perks = nil
	sims := []*balance.Simulation{lab().Stage(balance.Scenario{Enemy: with.Enemy, Party: balance.Crowd(1, game.MaxLevel, &plain)}), lab().Stage(with)}
	var seconds, turns [2]float64
	for b.Loop() {
		for i, sim := range sims {
			began := time.Now()
			for n := range 200 {
				turns[i] += float64(sim.Fight(1, n).Turns)
			}
			seconds[i] += time.Since(began).Seconds()
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds[1]/turns[1]/(seconds[0]/turns[0]), "times-cost")
	b.ReportMetric(testing.AllocsPerRun(100, func() { sims[1].Fight(1, 0) }), "allocs/fight")
}
