package award

import "testing"

func TestAUsualWeekMovesAThirdTowardsEachWeekOfPlay(t *testing.T) {
	for _, c := range []struct {
		weeks []int
		want  float64
	}{{[]int{30}, 0}, {[]int{30, 1}, 30}, {[]int{30, 60, 1}, 40}, {[]int{30, 0, 0, 60, 1}, 40}} {
		if got := activity(Text, c.weeks...).usual(Text); got != c.want {
			t.Errorf("weeks of %v make a usual one of %g, want %g", c.weeks, got, c.want)
		}
	}
}

func TestAUsualDayIsASeventhOfAWeekOrTheMeanOfTheFirstDays(t *testing.T) {
	first := activity(Hits, 30)
	first.Counts[Days] = 2
	if got := [...]float64{new(Activity).DailyHits(), first.DailyHits(), activity(Hits, 70, 1).DailyHits()}; got != [...]float64{0, 15, 10} {
		t.Errorf("got %v", got)
	}
}

func TestTwoRecordsOfOnePersonAddUpInTheLaterWeek(t *testing.T) {
	for _, c := range []struct {
		other []int
		week  int64
		count int32
		usual float64
	}{{[]int{5}, 2, 6, 3}, {[]int{0, 5}, 2, 11, 3}, {[]int{0, 0, 5}, 3, 5, 4}} {
		r := activity(Text, 3, 6)
		if r.Add(activity(Text, c.other...)); r.Week != c.week || r.Counts[Text] != c.count || r.usual(Text) != c.usual {
			t.Errorf("%+v: got week %d, %d and usually %g", c, r.Week, r.Counts[Text], r.usual(Text))
		}
	}
}
