package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
)

func TestASlotIsLeftBareOnlyUntilThePlayerFillsIt(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	sword := o.Inventory.Worn[game.Weapon]
	must(t, o.TakeOff(sword.ID))
	equal(t, "left bare", o.Inventory.Emptied[game.Weapon], true)
	must(t, o.Wear(sword.ID))
	equal(t, "left bare once it is filled", o.Inventory.Emptied[game.Weapon], false)
}

func TestOfTwoEqualUpgradesTheOlderIsPutOn(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	older := tb.stash(o, "robe-1")
	tb.stash(o, "robe-1")
	o.Tidy()
	equal(t, "the older is worn", o.Inventory.Wears(older), true)
}

func TestAFindThatIsPutOnHasTheBagLookedThrough(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	sword := tb.stash(o, "sword-1", game.Wish{Key: "strength1", Value: 3})
	o.Collect(game.Trophy)
	equal(t, "the better sword is worn", o.Inventory.Wears(sword), true)
}

func TestTheBagIsLookedThroughAtANewLevelAndEveryFiftiethHit(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	tb.talk(o, 1)
	o.Hero.XP = tb.Catalogue.XPFor(2)
	var reviews []int64
	for range 99 {
		if tb.talk(o, 1).Review {
			reviews = append(reviews, o.Hero.Hits)
		}
	}
	equal(t, "hits with a review", fmt.Sprint(reviews), "[2 50 100]")
	o.Hero.Share.Effects = []game.Effect{{Action: game.Stun, Turns: 1}}
	equal(t, "a review for a lost turn after the hundredth", tb.talk(o, 1).Review, false)
}
