package award

import (
	"slices"
	"testing"
)

var awards = []Award{{Key: "talker", Measure: Text, Least: 3}, {Key: "artist", Measure: Sticker, Least: 3}}

// record returns a hero's record after weeks with so many of one measure.
func activity(m Measure, weeks ...int) *Activity {
	r := new(Activity)
	for week, count := range weeks {
		for range count {
			r.Count(int64(week+1), m)
		}
	}
	return r
}

func TestAnAwardGoesToWhoeverOutdoesTheirOwnUsualWeek(t *testing.T) {
	given := Give(awards, 3, []Candidate{
		{User: 1, Activity: activity(Text, 500, 500, 490)},
		{User: 2, Activity: activity(Text, 2, 2, 9)},
		{User: 3, Activity: activity(Sticker, 1, 1, 2)}, // Too few.
		{User: 4, Activity: activity(Sticker, 1, 50)},   // Not this week.
		{User: 5, Activity: activity(Sticker, 1, 1, 50), LastAward: "artist"},
	}, 5)
	if want := []Given{{Key: "talker", User: 2, Count: 9, Usual: 2}}; !slices.Equal(given, want) {
		t.Errorf("got %+v, want %+v", given, want)
	}
}

func TestWhoeverHasWaitedLongestChoosesFirst(t *testing.T) {
	given := Give(awards, 2, []Candidate{
		{User: 1, Activity: activity(Text, 1, 90), LastAt: 200},
		{User: 2, Activity: activity(Text, 1, 9), LastAt: 100},
	}, 5)
	if len(given) != 1 || given[0].User != 2 {
		t.Errorf("got %+v", given)
	}
}

func TestAwardsStopAtTheLimitAndTheMostRemarkableComesFirst(t *testing.T) {
	for limit, want := range map[int][]Given{
		1: {{"talker", 1, 9, 2}},
		2: {{"artist", 2, 40, 2}, {"talker", 1, 9, 2}},
	} {
		given := Give(awards, 2, []Candidate{{User: 2, Activity: activity(Sticker, 2, 40)}, {User: 1, Activity: activity(Text, 2, 9)}}, limit)
		if !slices.Equal(given, want) {
			t.Errorf("got %+v, want %+v", given, want)
		}
	}
}

func TestAWeekALittleAboveTheUsualWinsNothing(t *testing.T) {
	if given := Give(awards, 2, []Candidate{{User: 1, Activity: activity(Text, 9, 16)}}, 5); len(given) > 0 {
		t.Errorf("got %+v", given)
	}
}

func TestARareDeedBeatsALargerExcessOfACommonOne(t *testing.T) {
	r := &Activity{Week: 1}
	r.Counts[Text], r.Tenths[Text], r.Counts[Sticker], r.Tenths[Sticker] = 600, 3000, 9, 20
	for range 2 {
		if given := Give(awards, r.Week, []Candidate{{Activity: r}}, 5); given[0].Key != "artist" {
			t.Errorf("600 texts for 300 and 9 stickers for 2 win %+v", given)
		}
		r.Week++
	}
}

func TestAmongThoseWhoWaitedAlikeTheQuieterChoosesFirst(t *testing.T) {
	loud, quiet := activity(Text, 1, 90), activity(Text, 1, 9)
	loud.Counts[Hits], quiet.Counts[Hits] = 90, 5
	if given := Give(awards, 2, []Candidate{{User: 1, Activity: loud}, {User: 2, Activity: quiet}}, 5); len(given) != 1 || given[0].User != 2 {
		t.Errorf("got %+v", given)
	}
}

func TestAwardsForOneMeasureTakeTurnsByTheWeek(t *testing.T) {
	twins := []Award{{Key: "bard"}, {Key: "scribe"}, {Key: "herald"}}
	for week, want := range []string{"bard", "scribe", "herald", "bard"} {
		r := activity(Text, 5)
		r.Week = int64(week)
		if given := Give(twins, r.Week, []Candidate{{Activity: r}}, 5); given[0].Key != want {
			t.Errorf("week %d: got %+v, want %s", week, given, want)
		}
	}
}

func TestAFirstWeekIsMeasuredAgainstTheOthers(t *testing.T) {
	given := Give(awards, 1, []Candidate{{User: 1, Activity: activity(Text, 20)}, {User: 2, Activity: activity(Text, 30)}, {User: 3, Activity: activity(Text, 200)}}, 5)
	if len(given) != 1 || given[0].User != 3 {
		t.Errorf("got %+v", given)
	}
}

func TestWhatEverybodyDidTwiceAsMuchWinsNothing(t *testing.T) {
	for others, want := range map[int]int{50: 1, 100: 0} {
		given := Give(awards, 2, []Candidate{{User: 1, Activity: activity(Text, 50, 110)}, {User: 2, Activity: activity(Text, 50, others)}}, 5)
		if len(given) != want {
			t.Errorf("with a friend at %d of their 50: got %+v", others, given)
		}
	}
}
