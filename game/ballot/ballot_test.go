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
