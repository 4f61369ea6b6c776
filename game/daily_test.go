package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
)

func TestAPausedChatCountsNoDays(t *testing.T) {
	tb := newTable(t)
	for _, step := range []struct {
		paused bool
		days   int
	}{{false, 2}, {true, 2}, {false, 3}} {
		tb.Chat.Preferences.Paused = step.paused
		tb.wait(5 * day)
		equal(t, "days of play", tb.Chat.Days, step.days)
	}
}

func TestTheDaysGoalIsFourFifthsOfYesterdayWithinBounds(t *testing.T) {
	for yesterday, want := range map[int]int{0: 15, 100: 80, 101: 81, 1000: 400} {
		tb := newTable(t)
		tb.Chat.Today.Kinds[game.KindText] = yesterday
		tb.wait(day)
		equal(t, fmt.Sprint("after ", yesterday, " hits"), tb.Chat.Goal, game.Goal{Of: game.HitsGoal, Target: want})
	}
}

func TestAGoalCountsOnlyWhatItAsksFor(t *testing.T) {
	for of, want := range map[game.GoalKind]int{game.HitsGoal: 3, game.KindGoal: 2, game.VictoriesGoal: 1} {
		tb := newTable(t)
		o := tb.join()
		tb.Chat.Goal = game.Goal{Of: of, Kind: game.KindPhoto, Target: 3}
		tb.send(o, game.KindPhoto)
		tb.send(o, game.KindPhoto)
		tb.win(o)
		equal(t, "progress", tb.Chat.Progress(), want)
		equal(t, "met", tb.Chat.Goal.Met, want == 3)
	}
}

func TestNoGoalAsksForVoiceMessages(t *testing.T) {
	tb, asked := newTable(t), map[game.Kind]bool{}
	for range 40 {
		tb.Chat.Today.Kinds[game.KindAudio], tb.Chat.Today.Kinds[game.KindPhoto] = 50, 50
		if tb.wait(day); tb.Chat.Goal.Of == game.KindGoal {
			asked[tb.Chat.Goal.Kind] = true
		}
	}
	equal(t, "photos and voice", [...]bool{asked[game.KindPhoto], asked[game.KindAudio]}, [...]bool{true, false})
}
