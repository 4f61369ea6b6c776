package playtest

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/balance"
)

func TestDuels(t *testing.T) {
	t.Parallel()
	for name, skilled := range map[string]bool{"plain strikes": false, "greedy skills": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first := newTarget(t, "won by the first mover, %", 45, 55)
			styles := newTarget(t, "won by one style against another, %", 40, 60)
			length := newTarget(t, "presses", 14, 26)
			for _, level := range levels() {
				r := ring{t, level, skilled, game.Scene{Catalogue: shipped(), Dice: game.NewDice(seed, uint64(level))}}
				var mirror score
				for _, build := range builds() {
					r.play(&mirror, build, build, trials(600))
				}
				first.check(percent(mirror.firstWins, mirror.duels), "level %d", level)
				length.check(float64(mirror.presses)/float64(mirror.duels), "level %d", level)
				for style := range game.StyleCount {
					rival := (style + 1) % game.StyleCount
					styles.check(r.styleWins(style, rival), "%v against %v, level %d", style, rival, level)
				}
			}
		})
	}
}

// ring plays duels between heroes of one level in median gear.
type ring struct {
	t       *testing.T
	level   int
	skilled bool
	scene   game.Scene
}

type score struct{ duels, firstWins, presses int }

// styleWins returns a style's percentage of wins over every pairing of grips,
// moving first and second alike.
func (r *ring) styleWins(style, rival game.Style) float64 {
	var leading, following score
	for _, ownGrip := range []bool{false, true} {
		for _, rivalGrip := range []bool{false, true} {
			own, other := balance.Build{Style: style, TwoHanded: ownGrip}, balance.Build{Style: rival, TwoHanded: rivalGrip}
			r.play(&leading, own, other, trials(125))
			r.play(&following, other, own, trials(125))
		}
	}
	return percent(leading.firstWins+following.duels-following.firstWins, leading.duels+following.duels)
}

func (r *ring) play(s *score, first, second balance.Build, duels int) {
	var sides [2]game.Side
	var judges [2]*judge
	for side, build := range []balance.Build{second, first} {
		sides[side] = game.Side{User: game.UserID(side + 1), Level: r.level, Gear: lab().MedianKit(r.level, build).Gear}
		judges[side] = duelJudge(r.level, &sides[side].Gear)
	}
	for range duels {
		d := game.Duel{Sides: sides, Mover: 1}
		r.press(&d, nil) // The challenge is accepted.
		opener := d.Mover
		for ; !d.Over(); s.presses++ {
			r.press(&d, r.choose(&d, judges[d.Mover]))
		}
		s.duels++
		if d.Mover == opener {
			s.firstWins++
		}
	}
}

func (r *ring) press(d *game.Duel, skill *game.Skill) {
	if err := r.scene.Move(d, game.Move{User: d.Sides[d.Mover].User, Moves: d.Moves, Skill: skill}, nil); err != nil {
		r.t.Fatalf("level %d, move %d: %v", r.level, d.Moves, err)
	}
}

// choose returns the best skill if it is worth more than a plain strike, or nil.
func (r *ring) choose(d *game.Duel, j *judge) *game.Skill {
	if !r.skilled || d.Sides[d.Mover].Points == 0 {
		return nil
	}
	mover, rival := d.Fighter(shipped(), d.Mover), d.Fighter(shipped(), 1-d.Mover)
	if skill, worth := j.best(mover, rival); worth > j.lands || float64(rival.HealthLeft()) < mover.Attack() {
		return skill
	}
	return nil
}

func TestAQuickDuelGivesTheLowerLevelAChance(t *testing.T) {
	t.Parallel()
	won := newTarget(t, "quick duels won by the lower level, %", 35, 50)
	for _, pair := range [][2]int{{1, 5}, {1, 50}, {5, 15}, {12, 23}, {18, 21}, {25, 30}, {20, 45}, {40, 50}} {
		scene := game.Scene{Catalogue: shipped(), Dice: game.NewDice(seed, uint64(pair[1]))}
		duels, wins := trials(4000), 0
		for range duels {
			d := game.Duel{Mover: 1}
			for side, level := range pair {
				d.Sides[side] = game.Side{User: game.UserID(side + 1), Level: level, Gear: *medianGear(level)}
			}
			if err := scene.AcceptQuick(&d, game.Move{User: 2}, nil); err != nil {
				t.Fatal(err)
			}
			wins += 1 - d.Mover
		}
		won.check(percent(wins, duels), "level %d against %d", pair[0], pair[1])
	}
}
