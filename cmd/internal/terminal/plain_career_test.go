package terminal

import (
	"strings"
	"testing"

	"slovoboy/game/balance/career"
)

func TestCareers(t *testing.T) {
	var text strings.Builder
	err := Plain{Out: &text}.Careers(career.Result{Heroes: 5, Careers: []career.Career{{
		Pace:       career.Quiet,
		Milestones: []career.Milestone{{Level: 2, Day: 1, Earned: 40, Spent: 412, Purchases: 1, Fights: 3, Wins: 2}},
		UsualWait:  6, LongestWait: 9,
	}}})
	if err != nil {
		t.Fatal(err)
	}
	words := strings.Join(strings.Fields(text.String()), " ")
	for _, want := range []string{
		"medians of 5 heroes",
		"Quiet player, 10 messages a day",
		"level day gold earned gold spent purchases fights won 2 1 40 412 1 3 2",
		"Level 3 is not reached",
		"6 for the median hero, 9 for the unluckiest",
	} {
		if !strings.Contains(words, want) {
			t.Errorf("the report lacks %q:\n%s", want, &text)
		}
	}
}
