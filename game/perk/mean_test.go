package perk

import (
	"math"
	"testing"

	"slovoboy/game/formula"
)

func TestAPerksMeanIsItsValueTimesTheOddsOfItsCondition(t *testing.T) {
	odds := Odds{Kinds: [kindCount]float64{0.75, 0, 0.25}, Calling: 2, Types: map[string]float64{"undead": 0.1, "beast": 0.3}}
	odds.Facts[formula.IsWeakness], odds.Facts[formula.IsReply] = Chance(0.5), Chance(0.2)
	odds.Facts[formula.Chain] = Spread{{1, 0.5}, {2, 0.25}, {4, 0.25}}
	odds.Facts[formula.FoeHealth] = Spread{{10, 0.25}, {90, 0.5}, {50, 0.25}}
	for condition, want := range map[string]float64{
		"1": 100, "m.text": 75, "m.calling": 25, "m.weakness": 50, "m.reply * m.sticker": 5, "m.chain >= 2": 50,
		"type.undead": 10, "type.undead + type.beast": 40, "1 - type.beast": 70, "foe.boss": 0, "1 - foe.boss": 100,
		"foe.hp > 60": 50,
		// A sixth fact keeps its commonest value.
		"(foe.hp > 60) + 0 * (m.weakness + m.reply + m.away + m.switch + m.chain)": 100,
	} {
		index := NewIndex([]Perk{{Key: "p", Condition: compile(t, condition), Value: compile(t, "100")}})
		if got := index[IDOf("p")].Mean(new(formula.Env), &odds); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: got %g, want %g", condition, got, want)
		}
	}
}

func TestAPerkThatRollsIsAveragedOverItsRolls(t *testing.T) {
	for _, p := range []Perk{{Value: compile(t, "rand(0, 100)")}, {Condition: compile(t, "rand(0, 1)"), Value: compile(t, "100")}} {
		if got := NewIndex([]Perk{p})[IDOf("")].Mean(new(formula.Env), &Odds{Kinds: [kindCount]float64{1}}); math.Abs(got-50) > 12 {
			t.Errorf("%v if %v: got %g, want about 50", p.Value, p.Condition, got)
		}
	}
}
