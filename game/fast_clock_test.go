package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
)

func TestAWaitLongerThanTheRulesAllowIsForgiven(t *testing.T) {
	for _, excess := range []game.Seconds{0, 1} {
		tb := newTable(t)
		o := tb.join()
		tb.Chat.Monster.Fallen = make([]game.Fallen, 1)
		longest := map[*game.Time]game.Seconds{
			&o.Hero.Stamina.Rested: 30, &o.Hero.Share.OutUntil: 5 * minute, &tb.Chat.Monster.Fallen[0].Until: 5 * minute,
			&o.Hero.Today.Ends: 3 * day, &o.Hero.Gifts.Ends: 3 * day, &o.Inventory.OffersUntil: 3 * day,
		}
		for wait, span := range longest {
			*wait = noon.Add(hour + minute + span + excess) // Two clocks may differ by a minute.
		}
		tb.ForgiveFastClock(noon.Add(hour), o.Hero, o.Inventory)
		for wait, span := range longest {
			equal(t, fmt.Sprint("a wait of ", span, " and ", excess, " more is over"), *wait == noon, excess > 0)
		}
	}
}
