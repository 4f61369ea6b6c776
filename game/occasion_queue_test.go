package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestOccasionsOfOneKindAllWaitUpToABound(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Seasons, c.Settings.SeasonWeeks = []game.Season{{Key: "thaw"}}, 1 })
	for range 49 { // The first season began with the chat.
		tb.wait(7 * day)
	}
	var told, counted, posts int
	for ; len(tb.Chat.Occasions.News) > 0; posts++ {
		taken := tb.Chat.TakeOccasions()
		told, counted = told+len(taken.News), counted+taken.More
	}
	equal(t, "seasons told, seasons only counted, and posts", [...]int{told, counted, posts}, [...]int{48, 2, 4})
}
