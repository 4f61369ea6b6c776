package game_test

import (
	"fmt"
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/perk"
)

func TestAnEliteHasDifferentQuirksOfItsRankWhichBearOnEveryHit(t *testing.T) {
	tb := newTable(t, withPerk("hide", perk.DamageLess, "20"), func(c *game.Content) {
		c.Settings.ElitePercent, c.Settings.EliteQuirks = 100, 3
		hide := []perk.ID{perk.IDOf("hide")}
		c.Quirks = []game.Quirk{
			{Key: "horny", Rank: game.Elite, Perks: hide, Weight: 1}, {Key: "scaly", Rank: game.Elite, Perks: hide, Weight: 100},
			{Key: "royal", Rank: game.Boss, Weight: 100}, {Key: "festive", Rank: game.Elite, Pack: "closed", Weight: 100},
		}
	})
	o := tb.join()
	tb.win(o)
	equal(t, "quirks", fmt.Sprint(slices.Sorted(slices.Values(tb.Chat.Monster.Quirks))), "[horny scaly]")
	equal(t, "15 less 40%", tb.damage(o, game.KindText), 9)
}
