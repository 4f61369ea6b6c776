package balance_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance"
)

func wolf() *game.Enemy { return new(*content.Shipped().Enemy("wolf")) }

func within(got, want, part float64) bool { return math.Abs(got/want-1) <= part }

// A hero plays through the chat's own entry point, and the replay of that
// fight's record must predict what happened.
func TestReplayAgreesWithPlay(t *testing.T) {
	const level, fights = 4, 600
	c := content.Shipped()
	lab := balance.New(c, 1)
	gear := lab.MedianKit(level, balance.Build{}).Gear
	var record *game.FightSummary
	var turns, health float64
	for n := range fights {
		scene := &game.Scene{Catalogue: c, Chat: new(game.Chat), Dice: game.NewDice(7, uint64(n)), Now: 1, Zone: time.UTC}
		scene.Summon()
		scene.Chat.Monster.Enemy, scene.Chat.Monster.Rank, scene.Chat.Monster.Shield = *wolf(), game.Ordinary, 0
		hero := &game.Hero{User: 1, Level: level, Gear: gear}
		for record = nil; record == nil; scene.Now += balance.MessageSeconds {
			record = scene.Strike(hero, game.Message{Kind: game.KindPhoto, Content: game.Fingerprint(scene.Now)}).Ended
		}
		turns, health = turns+float64(record.Turns()), health+record.Members[0].Health
	}

	scenario, ok := lab.Replay(record)
	if !ok {
		t.Fatal("the record cannot be replayed")
	}
	sim := lab.Stage(scenario)
	var simTurns, simHealth float64
	for n := range fights {
		fight := sim.Fight(1, n)
		simTurns, simHealth = simTurns+float64(fight.Turns), simHealth+fight.Health
	}
	if !within(simTurns, turns, 0.01) || !within(simHealth, health, 0.02) {
		t.Errorf("played %.0f turns and %.1f health in all, simulated %.0f and %.1f", turns, health, simTurns, simHealth)
	}
}

func TestReplayFillsInACrowd(t *testing.T) {
	lab := balance.New(content.Shipped(), 1)
	record := &game.FightSummary{Enemy: "wolf", Fighters: 5}
	record.Kinds[game.KindText], record.Rounds = 60, 20
	record.Members = []game.Member{{Level: 3, Turns: 20}, {Level: 5, Turns: 10}}
	scenario, _ := lab.Replay(record)
	var shares []float64
	for _, talker := range scenario.Party {
		shares = append(shares, talker.Share)
	}
	if !slices.Equal(shares, []float64{20, 10, 10, 10, 10}) || scenario.Size() != 3 {
		t.Errorf("shares %v, size %v", shares, scenario.Size())
	}
	record.Enemy = "gone"
	if _, ok := lab.Replay(record); ok {
		t.Error("replayed a monster that is not in the content")
	}
}

func TestAFightDependsOnItsSeedAndNumberAlone(t *testing.T) {
	lab := balance.New(content.Shipped(), 1)
	scenario := balance.Scenario{Enemy: content.Shipped().Enemy("demon_fire"), Rank: game.Boss, Party: balance.Crowd(20, 42, nil)}
	used, watched := lab.Stage(scenario), 0
	used.Watch = func(balance.Turn) { watched++ }
	turns := 0
	for n := range 30 {
		got, want := used.Fight(5, n), lab.Stage(scenario).Fight(5, n)
		if turns += got.Turns; got != want {
			t.Fatalf("fight %d is %+v after others and watched, and %+v on its own", n, got, want)
		}
	}
	if watched != turns {
		t.Errorf("watched %d turns of %d", watched, turns)
	}
}

func TestAPartyNeedsMoreHitsInTheSameTime(t *testing.T) {
	lab := balance.New(content.Shipped(), 1)
	sample := func(party int) balance.Figures {
		return lab.Stage(balance.Scenario{Enemy: wolf(), Party: balance.Crowd(party, 4, nil)}).Sample(t.Context(), 1, 400)
	}
	alone, five := sample(1), sample(5)
	const messagesForEachOfTheFirst = 1 + 1.0/2 + 1.0/3 + 1.0/4 + 1.0/5
	if !within(five.Turns.Value, alone.Turns.Value*messagesForEachOfTheFirst, 0.08) || !within(five.Seconds.Value, alone.Seconds.Value, 0.08) {
		t.Errorf("alone %+v, five %+v", alone, five)
	}
}

func TestAnEndlessFightIsLost(t *testing.T) {
	wall := wolf()
	wall.MaxHP, wall.Attack, wall.AttackPerLevel = 1e9, 0, 0
	fight := balance.New(content.Shipped(), 1).Stage(balance.Scenario{Enemy: wall, Party: balance.Crowd(1, 2, nil)}).Fight(1, 0)
	if fight.Won || fight.Messages != balance.MostMessages {
		t.Errorf("got %+v", fight)
	}
}

func TestMedianKitIsInTheMiddle(t *testing.T) {
	c := content.Shipped()
	lab := balance.New(c, 1)
	for _, level := range []int{3, 24, 48} {
		for _, build := range lab.Builds(level) {
			kit, wantItems := lab.MedianKit(level, build), int(game.SlotCount)
			if build.TwoHanded {
				wantItems--
			}
			if kit.Gear.Style != build.Style || kit.Gear.TwoHanded != build.TwoHanded || len(kit.Items) != wantItems {
				t.Errorf("level %d, %+v: got %d items and %+v", level, build, len(kit.Items), kit.Gear)
			}
		}
		sample := func(gear *game.Gear) float64 {
			return lab.Stage(balance.Scenario{Enemy: wolf(), Party: balance.Crowd(1, level, gear)}).Sample(t.Context(), 1, 1000).Seconds.Value
		}
		if median, rolled := sample(&lab.MedianKit(level, balance.Build{}).Gear), sample(nil); !within(median, rolled, 0.1) {
			t.Errorf("level %d: %.0f s in median gear, %.0f s in rolled gear", level, median, rolled)
		}
	}
}

func TestFiguresDependNeitherOnCoresNorOnCompany(t *testing.T) {
	c := content.Shipped()
	enemies := balance.Enemies(c)[:8]
	together := must(balance.New(c, 7).Measure(t.Context(), enemies, balance.DefaultGrid()))
	for i := range enemies {
		if alone := must(balance.New(c, 1).Measure(t.Context(), enemies[i:i+1], balance.DefaultGrid())); !reflect.DeepEqual(alone[0], together[i]) {
			t.Errorf("%s: alone %+v, in company %+v", enemies[i].Type, alone[0].Figures, together[i].Figures)
		}
	}
}

func TestErrorsCoverTheTruth(t *testing.T) {
	const trials = 60
	lab, enemies, grid := balance.New(content.Shipped(), 0), []*game.Enemy{content.Shipped().Enemy("demon_fire")}, balance.DefaultGrid()
	large := grid
	large.Iterations = 8000
	truth := must(lab.Measure(t.Context(), enemies, large))[0]
	covered, narrow := 0, 0
	for seed := range uint64(trials) {
		grid.Seed = seed
		m := must(lab.Measure(t.Context(), enemies, grid))[0]
		for _, pair := range [][2]balance.Estimate{{m.Seconds, truth.Seconds}, {m.Health, truth.Health}} {
			miss := math.Abs(pair[0].Value - pair[1].Value)
			if miss <= pair[0].Error {
				covered++
			}
			if miss <= pair[0].Error/5 {
				narrow++
			}
		}
	}
	if covered < 2*trials*88/100 || narrow > 2*trials*60/100 {
		t.Errorf("of %d estimates, %d are within their error and %d within a fifth of it", 2*trials, covered, narrow)
	}
}

func TestExperimentsStopWhenCancelled(t *testing.T) {
	enemies, grid := []*game.Enemy{wolf()}, balance.DefaultGrid()
	grid.Iterations = 100_000_000
	for name, experiment := range map[string]func(context.Context, *balance.Lab) error{
		"measure": func(ctx context.Context, lab *balance.Lab) error { return second(lab.Measure(ctx, enemies, grid)) },
		"weigh":   func(ctx context.Context, lab *balance.Lab) error { return second(lab.Weigh(ctx, enemies, grid)) },
		"tune": func(ctx context.Context, lab *balance.Lab) error {
			return second(lab.Tune(ctx, enemies, grid, balance.DefaultBand(), balance.DefaultRefine))
		},
		"gear": func(ctx context.Context, lab *balance.Lab) error {
			return second(lab.CheckGear(ctx, enemies, grid, balance.DefaultGearLimits()))
		},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if err := experiment(ctx, balance.New(content.Shipped(), 0)); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", name, err)
		}
		cancel()
	}
}

func second[T any](_ T, err error) error { return err }
