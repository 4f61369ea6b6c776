package action_test

import (
	"slices"
	"testing"

	"slovoboy/game"
)

func TestASecretDecidesTheShopsAndASkillsRollsToo(t *testing.T) {
	rolls := func(sceneDice uint64) string {
		tb := newTable(t)
		tb.join(tb.Owner.Hero)
		tb.Secret, tb.Owner.Dice, tb.Owner.Inventory.OffersUntil = 7, game.NewDice(sceneDice, 0), 0
		tb.VisitShop()
		var logs [2]game.Log
		for i := range logs {
			tb.Owner.Dice = game.NewDice(sceneDice, 0)
			tb.must(errorOf(tb.Cast(tb.CastRevision(), tb.skill(game.ToEnemy, game.Damage), nil, &logs[i])))
		}
		if slices.Equal(logs[0], logs[1]) {
			t.Errorf("two skills in a row both rolled %+v", logs[0])
		}
		return tb.state()
	}
	if rolls(1) != rolls(2) {
		t.Error("the scene's own dice changed a roll")
	}
}

func TestWhatWasSeenIsNotShownAgain(t *testing.T) {
	tb := newTable(t)
	if first, second := tb.TakeChanges(), tb.TakeChanges(); first.Levels != 19 || second.Levels != 0 {
		t.Errorf("two looks show %d and %d new levels", first.Levels, second.Levels)
	}
	tb.Owner.Inventory.Sold.Items = 2
	if tb.DismissSales(); tb.TakeChanges().Sold.Items != 0 {
		t.Error("dismissed sales are shown")
	}
}

func TestASkillHandsOverTheLootThatItsTurnLeftOwing(t *testing.T) {
	tb := newTable(t)
	tb.join(tb.Owner.Hero)
	tb.Owner.Hero.Fortune.Chests = 1
	tb.must(errorOf(tb.Cast(tb.CastRevision(), tb.skill(game.ToEnemy, game.Damage), nil, nil)))
	finds := 0
	for _, n := range tb.Owner.Hero.Finds {
		finds += n
	}
	if finds != 1 {
		t.Errorf("%d finds from one chest", finds)
	}
}
