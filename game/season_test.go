package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/perk"
)

// withSeasons has two of four weeks. The table begins in the last week of a summer, which doubles hits.
func withSeasons(c *game.Content) {
	withPerk("sun", perk.Damage, "100")(c)
	c.Seasons = []game.Season{{Key: "summer", Perk: perk.IDOf("sun")}, {Key: "winter"}}
	c.Settings.SeasonWeeks, c.Settings.SeasonsFromDay = 4, 2
}

func TestASeasonsPerkActsFromTheChatsSecondDayUntilTheSeasonEnds(t *testing.T) {
	tb := newTable(t, withSeasons)
	o := tb.join()
	for days, want := range []int{15, 30, 30, 30, 30, 30, 30, 15} {
		equal(t, fmt.Sprint("a hit after ", days, " days"), tb.damage(o, game.KindText), want)
		tb.wait(day)
	}
}

func TestSeasonsFollowTheCalendarAndEachLeavesABanner(t *testing.T) {
	tb := newTable(t, withSeasons)
	tb.wait(day)
	var weeks []string
	for range 6 {
		weeks = append(weeks, fmt.Sprint(tb.Chat.Season.Key, tb.SeasonWeeksLeft()))
		tb.wait(7 * day)
	}
	equal(t, "seasons and their weeks left", fmt.Sprint(weeks), "[summer1 winter4 winter3 winter2 winter1 summer4]")
	equal(t, "banners", fmt.Sprint(tb.Chat.Camp.Banners), "[summer winter]")
	tb.expectEntry(chronicle.Season, "winter", 0)
}
