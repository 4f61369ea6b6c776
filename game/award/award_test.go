package award

import (
	"slices"
	"testing"
)

var awards = []Award{{Key: "talker", Measure: Text, Least: 3}, {Key: "artist", Measure: Sticker, Least: 3}}

// record returns a hero's record after weeks with so many of one measure.
func record(m Measure, weeks ...int) *Record {
	r := new(Record)
	for week, count := range weeks {
		for range count {
			r.Count(int64(week+1), m)
		}
	}
	return r
}

func TestAnAwardGoesToWhoeverOutdoesTheirOwnUsualWeek(t *testing.T) {
	given := Give(awards, 3, []Candidate{
		{User: 1, Record: record(Text, 500, 500, 490)},
		{User: 2, Record: record(Text, 2, 2, 9)},
		{User: 3, Record: record(Sticker, 1, 1, 2)}, // Too few.
		{User: 4, Record: record(Sticker, 1, 50)},   // Not this week.
		{User: 5, Record: record(Sticker, 1, 1, 50), LastAward: "artist"},
	}, 5)
	if want := []Given{{Key: "talker", User: 2, Count: 9, Usual: 2}}; !slices.Equal(given, want) {
		t.Errorf("got %+v, want %+v", given, want)
	}
}

func TestWhoeverHasWaitedLongestChoosesFirst(t *testing.T) {
	given := Give(awards, 2, []Candidate{
		{User: 1, Record: record(Text, 1, 90), LastAt: 200},
		{User: 2, Record: record(Text, 1, 5), LastAt: 100},
	}, 5)
	if len(given) != 1 || given[0].User != 2 {
		t.Errorf("got %+v", given)
	}
}
