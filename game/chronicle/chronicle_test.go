package chronicle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slovoboy/game/award"
	"slovoboy/game/story"
)

func TestABookIsBoundedAndCommonDeedsCrowdOutNoRareOnes(t *testing.T) {
	var b Book
	b.Add(Entry{Kind: Act, Number: 1})
	for n := range 5000 {
		b.Add(Entry{At: int64(n), Kind: Monster + Kind(n%5)})
	}
	if len(b.Entries) > keptOfAll+keptOfAKind*int(KindCount-1) || b.Entries[0].Kind != Act || b.Entries[len(b.Entries)-1].At != 4999 {
		t.Errorf("%d entries, from %+v to %+v", len(b.Entries), b.Entries[0], b.Entries[len(b.Entries)-1])
	}
}

func TestAWeekIsLoudOrQuietAgainstTheLastIssue(t *testing.T) {
	last := &Newspaper{Issue: 2, Week: Week{Number: 7, Hits: 100}}
	for hits, want := range map[int]story.Topic{71: story.QuietWeek, 72: story.UsualWeek, 140: story.UsualWeek, 141: story.LoudWeek} {
		if got := (&Week{Number: 8, Hits: hits}).after(last); got != want {
			t.Errorf("%d hits after 100: got %s, want %s", hits, got, want)
		}
	}
}

func TestForgettingKeepsTheOthersDeeds(t *testing.T) {
	const gone, friend = 987654321, 5
	var b Book
	b.Add(Entry{At: 1, Kind: BossWon, Users: []int64{gone, friend}}, Entry{At: 2, Kind: Unique, Users: []int64{gone}})
	b.Print(story.Teller{}, Week{}, nil, 0, []award.Given{{Key: "a", User: gone}, {Key: "b", User: friend}}, 3)
	b.Forget(gone)
	if left := fmt.Sprint(b.Entries, *b.Newspaper); strings.Contains(left, "987654321") {
		t.Errorf("a trace is left in %s", left)
	}
	if len(b.Entries) != 2 || b.LastAward(friend) == nil || !slices.Equal(b.Newspaper.Users(), []int64{friend}) {
		t.Errorf("of the friend there is left %+v and %+v", b.Entries, b.Newspaper)
	}
}

func TestABookKeepsTheLatest200EntriesAnd60OfEachKind(t *testing.T) {
	var b Book
	b.Add(slices.Repeat([]Entry{{Kind: Act}}, 100)...)
	b.Add(slices.Repeat([]Entry{{Kind: Road}}, 300)...)
	if acts := slices.IndexFunc(b.Entries, func(e Entry) bool { return e.Kind == Road }); acts != 60 || len(b.Entries) != 260 {
		t.Errorf("%d acts among %d entries", acts, len(b.Entries))
	}
}

func TestAnEntrysSubjectIsItsKeyItsNumberOrBoth(t *testing.T) {
	for kind, want := range map[Kind]string{Act: "3", Danger: "3", Building: "smithy:3", Road: "smithy"} {
		if got := (&Entry{Kind: kind, Key: "smithy", Number: 3}).Subject(); got != want {
			t.Errorf("%v: got %q, want %q", kind, got, want)
		}
	}
}

func TestAPersonsLastAwardIsTheirLatest(t *testing.T) {
	var b Book
	b.Print(story.Teller{}, Week{}, nil, 0, []award.Given{{Key: "first", User: 1}, {Key: "old", User: 2}}, 10)
	b.Print(story.Teller{}, Week{}, nil, 0, []award.Given{{Key: "new", User: 2, Count: 7}}, 20)
	b.Add(Entry{Kind: Unique, Users: []int64{2, 3}})
	if last := b.LastAward(2); last.Key != "new" || last.At != 20 || last.Number != 7 || b.LastAward(1).Key != "first" || b.LastAward(3) != nil {
		t.Errorf("got %+v from %+v", last, b.Entries)
	}
}

func TestANewspaperListsTheWeeksThreeGreatestDeedsByDate(t *testing.T) {
	var b Book
	for at, kind := range []Kind{Act, Building, Building, Road, BossLost, Road, Unique, Act, Season, Act} {
		b.Add(Entry{At: int64(at), Kind: kind})
	}
	b.Print(story.Teller{}, Week{Began: 1}, nil, 0, nil, 9)
	var times []int64
	for _, e := range b.Newspaper.Deeds {
		times = append(times, e.At)
	}
	if !slices.Equal(times, []int64{2, 4, 7}) || b.Newspaper.Issue != 1 {
		t.Errorf("issue %d tells the entries of %v", b.Newspaper.Issue, times)
	}
}
