package action_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/camp"
)

func TestAVoteCastTwiceCountsOnce(t *testing.T) {
	tb := newTable(t)
	works, way := &tb.Owner.Chat.Camp, &tb.Owner.Chat.Road
	works.Built = []camp.Built{{Key: "tower", Level: 1}}
	for range 2 {
		tb.must(tb.VoteOnRoad(way.Ballot.Round, 1))
		tb.must(tb.VoteForProject(works.Next.Round, "tower"))
		tb.must(tb.VoteForPrey("beast"))
	}
	if got := [...]int{way.Ballot.Votes("b"), works.Next.Votes("tower"), works.Prey.Votes("beast")}; got != [...]int{1, 1, 1} {
		t.Errorf("the road, the project and the prey have %v votes", got)
	}
	tb.refuses(game.VoteOver, func() error { return tb.VoteOnRoad(way.Ballot.Round-1, 0) })
	tb.refuses(game.VoteOver, func() error { return tb.VoteForProject(works.Next.Round-1, "tower") })
}
