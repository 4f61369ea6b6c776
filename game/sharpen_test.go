package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestSharpeningIsASmithsDeedAndMakesADropTheHerosOwn(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	sword := tb.stash(o, "sword-1")
	must(t, o.Sharpen(sword.ID))
	equal(t, "deeds", o.Hero.Deeds[game.Smith], 1)
	equal(t, "still a mere drop", sword.Found, false)
}

func TestAnOffhandWithNoShieldCannotBeSharpened(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	charm := tb.stash(o, "shield-1")
	charm.DamageMin, charm.DamageMax = 0, 0
	refused(t, "sharpening", o.Sharpen(charm.ID), game.NothingToSharpen)
}
