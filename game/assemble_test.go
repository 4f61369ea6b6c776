package game_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/lang"
)

func TestAnItemIsNamedByTheAffixThatAddsMostLevelsThenTheHighestThenTheFirst(t *testing.T) {
	tb := newTable(t)
	for want, wishes := range map[string][]game.Wish{
		"luck1/m":     {{Key: "strength1", Value: 1}, {Key: "luck1", Value: 2}},
		"strength1/m": {{Key: "strength1", Value: 2}, {Key: "luck1", Value: 2}},
	} {
		equal(t, "prefix", tb.forge("ring-2", wishes...).Name.Prefix.In(lang.Russian), want)
	}
	for want, values := range map[string][2]int{"undead": {21, 20}, "beast": {20, 21}} {
		ring := tb.forge("ring-2", game.Wish{Key: "undead", Value: values[0]}, game.Wish{Key: "beast", Value: values[1]})
		equal(t, "suffix", ring.Name.Suffix, text(want))
	}
}
