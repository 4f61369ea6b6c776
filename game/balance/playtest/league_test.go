package playtest

import (
	"testing"

	"slovoboy/content"
	"slovoboy/game/balance/rivalry"
)

// A quarter of a year in a league of ten shows only what is large. docs/targets.md has the full run.
func TestInASmallLeagueGatheringPaysAndLosingDoesNot(t *testing.T) {
	t.Parallel()
	result, err := rivalry.Play(t.Context(), content.Shipped(), rivalry.Plan{Chats: 10, Days: 84, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%+v", result)
	if share := result.Usual.Percent(); share < 10 || share > 25 {
		t.Errorf("first places: %+v", result.Usual)
	}
	if result.Gathered.Percent() < 2*result.Usual.Percent() {
		t.Errorf("first places: %+v in a week of gathering, and %+v as usual", result.Gathered, result.Usual)
	}
	if honest, loser := result.Tricks[0], result.Tricks[2]; loser.Rank > honest.Rank || loser.Pennants > honest.Pennants {
		t.Errorf("%+v does better than %+v", loser, honest)
	}
	if result.MostPostsInADay > 8 || result.LeastMessagesPerPost < 20 {
		t.Errorf("%d posts in a day, and one for %.1f messages", result.MostPostsInADay, result.LeastMessagesPerPost)
	}
}
