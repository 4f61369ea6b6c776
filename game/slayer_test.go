package game_test

import (
	"fmt"
	"slices"
	"testing"

	"slovoboy/game"
)

func trebleAtBosses(c *game.Content) { c.Settings.BossSlayerMultiplier = 3 }

func TestAgainstABossEachSlotsBestSuffixCountsThriceWornOrNot(t *testing.T) {
	tb := newTable(t, trebleAtBosses)
	o := tb.join()
	weaker, best := tb.stash(o, "ring-2", game.Wish{Key: "beast", Value: 20}), tb.stash(o, "ring-2", game.Wish{Key: "beast", Value: 30})
	tb.stash(o, "ring-2", game.Wish{Key: "undead", Value: 25})
	amulet := o.Grant(tb.forge("amulet-2", game.Wish{Key: "beast", Value: 20}))
	equal(t, "a hit at an ordinary beast", tb.damage(o, game.KindText), 15+20)
	tb.faceBoss()
	equal(t, "a hit at a boss", tb.damage(o, game.KindText), 15+3*(30+20))

	items, damage := o.Inventory.BestSlayers("beast")
	equal(t, "the items that count", items, game.Outfit{game.Ring: best, game.Amulet: amulet})
	equal(t, "their suffixes", damage, [game.SlotCount]float64{game.Ring: 30, game.Amulet: 20})
	equal(t, "which counts against some boss", [...]bool{o.Inventory.KeptForBosses()(weaker), o.Inventory.KeptForBosses()(best)}, [...]bool{false, true})
	against := o.Inventory.BestAgainst()
	equal(t, "the types that each is best against", fmt.Sprint(against[best], against[weaker]), "[beast] []")
}

func TestASuffixIsWorthWhatItAddsToTheBestOwnedInItsSlot(t *testing.T) {
	tb := newTable(t, trebleAtBosses)
	o := tb.join()
	tb.stash(o, "ring-2", game.Wish{Key: "beast", Value: 25})
	o.Tidy()
	gain := o.BossComparer("beast")
	for _, c := range []struct {
		base, suffix string
		value        int
		want         float64
	}{{"ring-2", "beast", 28, 10}, {"ring-2", "beast", 20, 0}, {"amulet-2", "beast", 30, 100}, {"amulet-2", "undead", 30, 0}} {
		near(t, fmt.Sprint("percent of a hit of 90 from ", c), gain(new(tb.forge(c.base, game.Wish{Key: c.suffix, Value: c.value}))), c.want, 1e-6)
	}
}

func TestABulkSaleSparesWhatCountsAgainstABoss(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	tb.stash(o, "ring-2", game.Wish{Key: "undead", Value: 30})
	weaker := tb.stash(o, "ring-2", game.Wish{Key: "undead", Value: 20})
	worse, _ := o.Worse()
	equal(t, "only the weaker ring is worse", slices.Equal(worse, []*game.Item{weaker}), true)
}

func TestEachComingBossIsListedOnce(t *testing.T) {
	tb := newTable(t)
	tb.join()
	equal(t, "bosses when none is told of", len(tb.ComingBosses()), 0)
	tb.faceBoss()
	tb.Chat.Journey.Omen = &game.Omen{Enemy: tb.Chat.Monster.Enemy.Type}
	equal(t, "bosses when the one told of is here", len(tb.ComingBosses()), 1)
}

func TestTheBossInTheFightComesBeforeTheOneToldOf(t *testing.T) {
	tb := newTable(t, weeklyBosses)
	tb.Chat.Journey.Omen = &game.Omen{Enemy: "ogre"}
	equal(t, "the boss told of", tb.ComingBoss().Type, "ogre")
	equal(t, "bosses before a fight", len(tb.ComingBosses()), 1)
	tb.faceBoss()
	equal(t, "the boss in the fight", tb.ComingBoss().Type, "dummy")
	equal(t, "bosses in it", len(tb.ComingBosses()), 2)
}
