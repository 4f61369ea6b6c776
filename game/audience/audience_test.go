package audience

import (
	"reflect"
	"slices"
	"testing"
	"time"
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

func TestADateIsTheOneThatTheClockShows(t *testing.T) {
	date := DateOf(time.Date(1970, 1, 11, 1, 0, 0, 0, time.FixedZone("east", 3*60*60)))
	if date != 10 || date.String() != "1970-01-11" {
		t.Errorf("got %d, or %v", date, date)
	}
}

func TestAttendanceReaches63DaysBack(t *testing.T) {
	var a Attendance
	a.Attend(100)
	if a.Attend(163); a.Attend(100) || a.Last != 163 {
		t.Errorf("63 days later it is %+v", a)
	}
	if !a.Attend(99) || a != (Attendance{Last: 99, Recent: 1}) {
		t.Errorf("a date 64 days back leaves %+v, want a fresh start", a)
	}
}

func TestTwoAttendancesOfOnePersonMerge(t *testing.T) {
	a := Attendance{Last: 100, Recent: 0b1}
	a.Add(Attendance{Last: 102, Recent: 0b1001})
	a.Add(Attendance{Last: 38, Recent: 0b1}) // Too long ago.
	if a != (Attendance{Last: 102, Recent: 0b1101}) {
		t.Errorf("got %+v", a)
	}
}

func TestAClockShowsAfterTwentyEvenGapsOfFiveSecondsAndOnceADate(t *testing.T) {
	r := Rhythm{LastGap: 5}
	var found []int64
	for beat := int64(1); beat <= 40; beat++ {
		if r.Beat(5*beat, Date(1+beat/30)) {
			found = append(found, beat)
		}
	}
	if !slices.Equal(found, []int64{20, 30}) {
		t.Errorf("found at beats %v", found)
	}
}

func TestTalliesAddUpCountByCountAndDateByDate(t *testing.T) {
	day := func(date Date, n int64) Counts {
		return Counts{
			Date: date, Chats: n, Players: 2 * n, Messages: 3 * n, ChatsGained: 4 * n, ChatsLost: 5 * n, Newcomers: 6 * n, Clocks: 7 * n, Purses: 8 * n,
			Returned: [...]int64{n, 0, n}, Flows: [mostFlows]int64{3: n}, Perks: []Use{{1, n}, {2, 2 * n}},
		}
	}
	sum := Tally{day(5, 1)}
	sum.Add(Tally{day(3, 4), day(5, 2), day(6, 1)})
	if want := (Tally{day(3, 4), day(5, 3), day(6, 1)}); !reflect.DeepEqual(sum, want) {
		t.Errorf("got %+v, want %+v", sum, want)
	}
	if got, want := sum.Span(3, 5), (Tally{day(3, 4), {Date: 4}, day(5, 3)}); !reflect.DeepEqual(got, want) {
		t.Errorf("the span is %+v, want %+v", got, want)
	}
	if d := sum.On(5); d.PlayersWith(1) != 3 || d.PlayersWith(2) != 6 || d.PlayersWith(9) != 0 {
		t.Errorf("perks are counted as %+v", d.Perks)
	}
}
