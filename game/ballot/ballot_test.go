package ballot

import (
	"slices"
	"testing"
)

func TestEachPersonHasOneVoteInARound(t *testing.T) {
	var b Ballot
	var anna, boris Vote
	want := func(when string, leaders ...string) {
		t.Helper()
		if got := b.Leaders([]string{"a", "b"}); !slices.Equal(got, leaders) {
			t.Errorf("%s: %v lead in %+v", when, got, b)
		}
	}
	b.Cast(&anna, "a")
	b.Cast(&anna, "a")
	b.Cast(&boris, "b")
	want("after a double tap", "a", "b")
	b.Cast(&anna, "b")
	want("after a change of mind", "b")

	b.Reopen()
	b.Cast(&anna, "b")
	b.Withdraw(&boris)
	want("after a vote of the last round is withdrawn", "b")
}

func TestAVoteLapsesWithItsRound(t *testing.T) {
	var b Ballot
	var vote Vote
	b.Cast(&vote, "a")
	if b.Chosen(vote) != "a" || b.Votes("a") != 1 || b.Votes("b") != 0 {
		t.Errorf("one vote for a is counted as %+v", b)
	}
	if b.Reopen(); b.Chosen(vote) != "" || b.Votes("a") != 0 || len(b.Leaders([]string{"a", "b"})) != 2 {
		t.Errorf("the next round begins as %+v", b)
	}
}

func TestAWithdrawnVoteLeavesNoTraceAndGoesOnlyOnce(t *testing.T) {
	var b Ballot
	var anna, boris Vote
	b.Cast(&anna, "a")
	b.Cast(&boris, "a")
	b.Withdraw(&anna)
	if b.Withdraw(&anna); b.Votes("a") != 1 {
		t.Errorf("one of two votes is withdrawn twice, and %d are left", b.Votes("a"))
	}
	if b.Withdraw(&boris); len(b.Counts) != 0 {
		t.Errorf("no vote is left, but the ballot holds %+v", b.Counts)
	}
}

func TestVotesFollowARenamedChoiceAndJoinThoseOfItsTwin(t *testing.T) {
	b := Ballot{Counts: []Count{{"a", 1}, {"b", 2}, {"c", 4}}}
	b.Rename("nobody's", "a")
	b.Rename("c", "d")
	b.Rename("b", "a")
	if want := []Count{{"a", 3}, {"d", 4}}; !slices.Equal(b.Counts, want) {
		t.Errorf("got %v, want %v", b.Counts, want)
	}
}
