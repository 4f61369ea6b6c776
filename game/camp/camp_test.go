package camp

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"slovoboy/game/ballot"
	"slovoboy/game/lang"
)

var (
	rules     = Rules{Days: 10, LeastPace: 1}
	buildings = []Building{{Key: "kitchen", Levels: make([]lang.Text, 2)}, {Key: "forge", Levels: make([]lang.Text, 1)}}
)

// build has a chat hit so often each day until a level is finished.
func build(c *Camp, hitsADay int) (finished string, days int) {
	for days = 1; days < 100; days++ {
		for range hitsADay {
			c.CountHit(1)
			if b := c.Work(&rules, buildings, 1); b != nil {
				return b.Key, days
			}
		}
		c.EndDay(1)
	}
	return "", days
}

func TestALevelTakesAsLongInAChatOfAnySize(t *testing.T) {
	for _, hitsADay := range []int{20, 200, 5000} {
		c := Camp{Pace: float64(hitsADay)}
		if _, days := build(&c, hitsADay); days < 10 || days > 11 {
			t.Errorf("%d hits a day build a level in %d days", hitsADay, days)
		}
	}
}

func TestVotesChooseWhatFollowsAndElseTheLowestIsNext(t *testing.T) {
	for votes, want := range [][]string{{"kitchen", "forge", "kitchen", ""}, {"kitchen", "kitchen", "forge", ""}} {
		c := Camp{Pace: 10}
		if c.Begin(buildings); votes > 0 {
			c.Next.Cast(new(ballot.Vote), "kitchen")
		}
		for i, key := range want {
			if got, _ := build(&c, 10); got != key {
				t.Errorf("with %d votes, level %d is of %q, want %q", votes, i+1, got, key)
			}
		}
	}
}

func TestOnlyTheLatestBannersHang(t *testing.T) {
	var c Camp
	for season := range 100 {
		c.HangBanner(strconv.Itoa(season))
	}
	if len(c.Banners) != mostBanners || c.Banners[mostBanners-1] != "99" {
		t.Errorf("got %v", c.Banners)
	}
}

func TestEachLevelTakesMoreDaysAndSpareWorkCarriesOver(t *testing.T) {
	r, c := Rules{Days: 2, DaysPerLevel: 1, LeastPace: 8}, Camp{Project: "kitchen"}
	for _, step := range []struct {
		hits  float64
		level int
		done  float64
	}{{12, 0, 1.5}, {8, 1, 0.5}, {16, 1, 2.5}, {4, 2, 0}} {
		if c.Work(&r, buildings[:1], step.hits); c.Level(&buildings[0]) != step.level || c.Done != step.done {
			t.Fatalf("got %+v, want %+v", c, step)
		}
	}
	if c.Project != "" || c.Underway(buildings) != nil {
		t.Errorf("all is built, but %q is under way", c.Project)
	}
}

func TestPastThreeUsualDaysInOneEachHitBuildsLess(t *testing.T) {
	for today, want := range map[float64]float64{0: 0.25, 12: 0.25, 24: 0.125} {
		c := Camp{Project: "kitchen", Pace: 4, Today: today}
		if c.Work(&rules, buildings, 1); c.Done != want {
			t.Errorf("after %g hits, one more is %g of a day, want %g", today, c.Done, want)
		}
	}
}

func TestThePaceMovesASeventhTowardsEachDayAndFadesForAWeekAtMost(t *testing.T) {
	for _, c := range []struct {
		pace, today float64
		days        int
		want        float64
	}{{0, 70, 1, 70}, {70, 140, 1, 80}, {70, 70, 2, 60}, {70, 70, 7, 27.76}, {70, 70, 100, 27.76}} {
		camp := Camp{Pace: c.pace}
		camp.CountHit(c.today)
		if camp.EndDay(c.days); math.Abs(camp.Pace-c.want) > 0.01 || camp.Today != 0 {
			t.Errorf("%+v: the pace is %g, and today has %g", c, camp.Pace, camp.Today)
		}
	}
}

func TestOnlyABuildingWithALevelToSpareCanFollow(t *testing.T) {
	for _, c := range []struct {
		project string
		level   int
		want    bool
	}{{"kitchen", 0, true}, {"kitchen", 1, false}, {"forge", 1, true}, {"forge", 2, false}} {
		camp := Camp{Project: c.project, Built: []Built{{"kitchen", c.level}}}
		if got := camp.CanFollow(&buildings[0]); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

func TestABuildingThatContentCutShortKeepsWhatItCanAndWorkMovesOn(t *testing.T) {
	c := Camp{Project: "kitchen", Built: []Built{{"kitchen", 5}}}
	if c.Work(&rules, buildings, 1); c.Level(&buildings[0]) != 2 || c.Project != "forge" {
		t.Errorf("the kitchen has level %d in %+v", c.Level(&buildings[0]), c)
	}
}

func TestARenamedBuildingKeepsItsWorkItsVotesAndTheHigherLevel(t *testing.T) {
	c := Camp{Project: "stove", Built: []Built{{"forge", 1}, {"anvil", 3}, {"stove", 2}}}
	c.Next.Cast(new(ballot.Vote), "stove")
	c.RenameBuilding("stove", "kitchen")
	c.RenameBuilding("anvil", "forge")
	c.RenameBuilding("unbuilt", "forge")
	if c.Project != "kitchen" || c.Next.Votes("kitchen") != 1 || !slices.Equal(c.Built, []Built{{"forge", 3}, {"kitchen", 2}}) {
		t.Errorf("got %+v", c)
	}
}
