package camp

import (
	"strconv"
	"testing"

	"slovoboy/game/ballot"
	"slovoboy/game/perk"
)

var (
	rules     = Rules{Days: 10, LeastPace: 1}
	buildings = []Building{{Key: "kitchen", Levels: make([]perk.Text, 2)}, {Key: "forge", Levels: make([]perk.Text, 1)}}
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
