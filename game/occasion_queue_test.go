package game_test

import (
	"fmt"
	"slices"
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

func TestAnOccasionIsPostedBeforeACard(t *testing.T) {
	tb := newTable(t)
	tb.Chat.Noise.Credit, tb.Chat.Occasions.News = 40, []game.News{{Kind: game.ActNews}}
	equal(t, "the first post", tb.post(), game.OccasionPost)
	tb.wait(hour)
	equal(t, "the second", tb.post(), game.CardPost)
}

func TestASilentChatsOccasionsGoInTwoDays(t *testing.T) {
	for voice, want := range map[game.Voice]int{game.Usual: 1, game.Silent: 0} {
		tb := newTable(t)
		tb.Chat.Preferences.Voice, tb.Chat.Occasions.News = voice, []game.News{{Kind: game.ActNews}}
		tb.wait(day)
		equal(t, "occasions on the next day", len(tb.Chat.Occasions.News), 1)
		tb.wait(day)
		equal(t, "a day later, with the voice "+voice.String(), len(tb.Chat.Occasions.News), want)
	}
}

func TestTheEndingOfABossGoesWithThePostThatTellsOfIt(t *testing.T) {
	for last, want := range map[game.NewsKind][2]bool{game.ActNews: {true, false}, game.BossWonNews: {false, true}, game.BossLostNews: {false, true}} {
		news := append(slices.Repeat([]game.News{{Kind: game.BossWonNews}}, 12), game.News{Kind: last})
		chat := game.Chat{Occasions: game.Occasions{News: news, Boss: new(game.Ending)}}
		first, second := chat.TakeOccasions(), chat.TakeOccasions()
		equal(t, fmt.Sprint("posts with the ending, when the 13th is of kind ", last), [...]bool{first.Boss != nil, second.Boss != nil}, want)
	}
}
