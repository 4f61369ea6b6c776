package audience

import (
	"slices"
	"testing"
)

func TestADayCountsOnceEvenOutOfOrder(t *testing.T) {
	var a Attendance
	var fresh []bool
	for _, date := range []Date{100, 100, 103, 101, 100, 5000, 104, 104} {
		fresh = append(fresh, a.Attend(date))
	}
	if want := []bool{true, false, true, true, false, true, true, false}; !slices.Equal(fresh, want) {
		t.Errorf("got %v, want %v", fresh, want)
	}
}

func TestReturnsCountOnTheDayOfFirstPlay(t *testing.T) {
	var tally Tally
	for _, date := range []Date{101, 102, 107, 130, 131} {
		tally.CountReturn(100, date)
		tally.CountReturn(0, date-100) // Someone who played before there was any counting.
	}
	if len(tally) != 1 || tally.Span(99, 101)[1].Returned != [...]int64{1, 1, 1} {
		t.Errorf("got %+v", tally)
	}
}

func TestOnlyASteadyBeatIsAClock(t *testing.T) {
	for name, c := range map[string]struct {
		gaps []int64
		want int
	}{"a timer": {[]int64{60, 61}, 1}, "a person": {[]int64{60, 45, 200}, 0}, "fast typing": {[]int64{2}, 0}} {
		var r Rhythm
		at, found := int64(0), 0
		for i := range 100 {
			if at += c.gaps[i%len(c.gaps)]; r.Beat(at, 1) {
				found++
			}
		}
		if found != c.want {
			t.Errorf("%s is counted %d times, want %d", name, found, c.want)
		}
	}
}
