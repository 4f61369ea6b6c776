package playtest

import (
	"testing"

	"slovoboy/content"
	"slovoboy/game/balance/rivalry"
)

// A quarter of a year in a league of ten shows only what is large. docs/targets.md has the full run.
func TestInASmallLeagueAnyGroupWinsAndGatheringPays(t *testing.T) {
	t.Parallel()
	result, err := rivalry.Play(t.Context(), content.Shipped(), rivalry.Plan{Chats: 10, Days: 84, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%+v", result)
	for _, class := range result.Classes {
		if class.Firsts == 0 || class.Percent() > 50 {
			t.Errorf("%s are first in %d weeks of %d", class.Size, class.Firsts, class.Weeks)
		}
	}
	if result.Gathered.Percent() < 2*result.Usual.Percent() {
		t.Errorf("first places: %+v in a week of gathering, and %+v as usual", result.Gathered, result.Usual)
	}
	for _, loser := range result.Tricks[1:3] {
		if honest := result.Tricks[0]; loser.Rank > honest.Rank || loser.Pennants > honest.Pennants {
			t.Errorf("%+v does better than %+v", loser, honest)
		}
	}
	if result.MostPostsInADay > 8 || result.LeastMessagesPerPost < 20 {
		t.Errorf("%d posts in a day, and one for %.1f messages", result.MostPostsInADay, result.LeastMessagesPerPost)
	}
}
