package game_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/award"
)

func TestABeatenBossGivesOneChestToEachWhoFoughtIt(t *testing.T) {
	tb := newTable(t)
	fighter, finisher, idler := tb.join(), tb.join(), tb.join()
	tb.talk(idler, 1)
	tb.faceBoss()
	tb.talk(fighter, 2)
	equal(t, "chests while it stands", fighter.Hero.Fortune.Chests, 0)
	tb.win(finisher)
	equal(t, "the finisher's, at once", finisher.Hero.Fortune.Chests, 1)
	for o, want := range map[*game.Owner]int{fighter: 1, finisher: 1, idler: 0} {
		equal(t, o.Hero.Name+" has a chest to open", tb.talk(o, 3).NeedsInventory(), want > 0)
		equal(t, o.Hero.Name+"'s chests", o.Hero.Fortune.Chests, want)
	}
}

func TestALostBossGivesNoChest(t *testing.T) {
	tb := newTable(t)
	ann, bob := tb.join(), tb.join()
	tb.faceBoss()
	tb.talk(ann, 1)
	tb.lose(bob)
	equal(t, "chests of the last to hit", bob.Hero.Fortune.Chests, 0)
	tb.faceBoss()
	tb.win(bob)
	tb.talk(ann, 1)
	equal(t, "chests of one who missed the next, which was won", ann.Hero.Fortune.Chests, 0)
}

func TestAChestWaitsForItsHeroThroughLaterBosses(t *testing.T) {
	tb := newTable(t, withSkills)
	ann, bob := tb.join(), tb.join()
	tb.faceBoss()
	tb.cast(ann, "22", nil)
	tb.win(bob)
	tb.faceBoss()
	tb.lose(bob)
	tb.faceBoss()
	tb.win(ann)
	equal(t, "chests for the first boss and the third", ann.Hero.Fortune.Chests, 2)
}

// openChests gives a hero chests, and opens them.
func openChests(o *game.Owner, chests int) {
	o.Hero.Fortune.Chests = chests
	o.Finish(game.Turn{Review: true})
}

func TestAChestHoldsOneItemThatIsRareOrBetter(t *testing.T) {
	tb := newTable(t)
	o := tb.join()
	o.SetLevel(6)
	openChests(o, 30)
	finds := o.Hero.Finds
	equal(t, "rare or better", finds[game.Rare]+finds[game.Epic]+finds[game.Legendary], 30)
	equal(t, "chests left", o.Hero.Fortune.Chests, 0)
	equal(t, "finds of the week", o.Hero.Activity.Counts[award.Finds], 30)
}

func TestTheChanceOfAUniqueGrowsWithChestsAndNotWithTime(t *testing.T) {
	tb := newTable(t, withUniques(), func(c *game.Content) { c.Settings.UniquePercent, c.Settings.UniqueStepPercent = 0, 100 })
	o := tb.join()
	tb.talk(o, 300)
	tb.Advance(tb.Now.Add(400 * day))
	tb.talk(o, 1)
	equal(t, "chests for waiting", o.Hero.Fortune.Chests, 0)
	openChests(o, 1)
	equal(t, "uniques in the first chest", len(uniquesOf(o)), 0)
	openChests(o, 1)
	equal(t, "uniques in the second", len(uniquesOf(o)), 1)
	equal(t, "the next chest's chance", tb.Catalogue.Settings.UniquePercentOf(o.Hero), 0)
}

func TestALegendaryFindStaysRareAtAnyDanger(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.Danger.LootPercent, c.Settings.MostLegendaryPercent = 6, 5 })
	for _, danger := range []int{0, 200} {
		legendary := 0.0
		for range 4000 {
			var it game.Item
			tb.Catalogue.RollInto(&it, game.ItemSpec{Level: 6, Rarity: game.Rare, Danger: danger, Find: true}, tb.Dice)
			if it.Rarity() == game.Legendary {
				legendary++
			}
		}
		near(t, "legendary in 4,000", legendary, 200, 40)
	}
	o := tb.join()
	o.SetLevel(6)
	tb.Chat.Danger.Level = 200
	openChests(o, 200)
	near(t, "legendary in 200 chests", float64(o.Hero.Finds[game.Legendary]), 14, 12)
}
