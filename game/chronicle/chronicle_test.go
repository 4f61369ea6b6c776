package chronicle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slovoboy/game/award"
)

func TestABookIsBoundedAndCommonDeedsCrowdOutNoRareOnes(t *testing.T) {
	var b Book
	b.Add(Entry{Kind: Act, Number: 1})
	for n := range 5000 {
		b.Add(Entry{At: int64(n), Kind: Monster + Kind(n%5)})
	}
	if len(b.Entries) > MostEntries || b.Entries[0].Kind != Act || b.Entries[len(b.Entries)-1].At != 4999 {
		t.Errorf("%d entries, from %+v to %+v", len(b.Entries), b.Entries[0], b.Entries[len(b.Entries)-1])
	}
}

func TestTheNewspaperLeadsWithTheGreatestDeedOfItsWeek(t *testing.T) {
	var b Book
	b.Add(Entry{At: 5, Kind: Act}, Entry{At: 11, Kind: Monster}, Entry{At: 12, Kind: Road}, Entry{At: 13, Kind: BossWon})
	b.Print(Week{Began: 10, Hits: 70}, 0, nil, 20)
	var kinds []Kind
	for _, e := range b.Newspaper.Story {
		kinds = append(kinds, e.Kind)
	}
	if !slices.Equal(kinds, []Kind{BossWon, Monster, Road}) {
		t.Errorf("the story is %v", kinds)
	}
	if b.Print(Week{Began: 20}, 0, nil, 30); b.Newspaper.Issue != 2 || b.Newspaper.HitsBefore != 70 || len(b.Newspaper.Story) > 0 {
		t.Errorf("the next issue is %+v", b.Newspaper)
	}
}

func TestForgettingKeepsTheOthersDeeds(t *testing.T) {
	const gone, friend = 987654321, 5
	var b Book
	b.Add(Entry{At: 1, Kind: BossWon, Users: []int64{gone, friend}}, Entry{At: 2, Kind: Unique, Users: []int64{gone}})
	b.Print(Week{}, 0, []award.Given{{Key: "a", User: gone}, {Key: "b", User: friend}}, 3)
	b.Forget(gone)
	if left := fmt.Sprint(b.Entries, *b.Newspaper); strings.Contains(left, "987654321") {
		t.Errorf("a trace is left in %s", left)
	}
	if len(b.Entries) != 2 || b.LastAward(friend) == nil || !slices.Equal(b.Newspaper.Users(), []int64{friend, friend}) {
		t.Errorf("of the friend there is left %+v and %+v", b.Entries, b.Newspaper)
	}
}
