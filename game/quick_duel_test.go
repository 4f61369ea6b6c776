package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
)

// quickDuels last six hits a side, and four levels' lead is worth 50% more.
func quickDuels(c *game.Content) {
	c.Settings.QuickDuelHits, c.Settings.QuickDuelEdgePercent, c.Settings.QuickDuelEdgeLevels = 6, 50, 4
}

// quickDuel plays one between two new heroes, whom prepare may change first.
func (tb *table) quickDuel(prepare func(challenger *game.Owner)) (ended game.Duel, log game.Log) {
	tb.t.Helper()
	challenger, rival := tb.join(), tb.join()
	prepare(challenger)
	d, err := tb.Challenge(challenger.Hero, rival.Hero)
	must(tb.t, err)
	must(tb.t, tb.AcceptQuick(d, game.Move{User: rival.Hero.User, Moves: d.Moves}, &log))
	equal(tb.t, "decided at once", d.State == game.Decided && d.Quick, true)
	ended = *d
	tb.Close(d, [...]*game.Hero{challenger.Hero, rival.Hero})
	return ended, log
}

func TestGearGivesNoEdgeInAQuickDuel(t *testing.T) {
	tb := newTable(t, quickDuels)
	wins := 0.0
	for range 400 {
		d, log := tb.quickDuel(func(o *game.Owner) {
			o.Grant(tb.forge("sword-3", game.Wish{Key: "text", Value: 30}))
			o.Grant(tb.forge("shield-3"))
		})
		if near(t, "strikes", float64(len(log)), 12, 1); d.Mover == 0 {
			wins++
		}
	}
	near(t, "wins", wins, 200, 30)
}

func TestTheEdgeOfLevelsInAQuickDuelStopsGrowingAtFour(t *testing.T) {
	for level, hits := range map[int]float64{2: 7.5, 5: 9, 50: 9} {
		tb, lost, strikes := newTable(t, quickDuels), 0.0, 0.0
		for range 50 {
			d, log := tb.quickDuel(func(o *game.Owner) { o.SetLevel(level) })
			// What the rival's strikes took of the challenger's health tells how many it holds.
			for _, event := range log {
				if event.Actor == d.Sides[1].User {
					strikes++
				}
			}
			lost += 1 - d.Sides[0].Health
		}
		near(t, fmt.Sprint("hits that level ", level, " lasts"), strikes/lost, hits, 0.3)
	}
}

func TestOnlyTheRivalAcceptsAQuickDuelAndOnlyBeforeItRuns(t *testing.T) {
	tb := newTable(t, quickDuels)
	d, _ := tb.duel()
	accept := func(user game.UserID) error { return tb.AcceptQuick(d, game.Move{User: user, Moves: d.Moves}, nil) }
	refused(t, "the challenger", accept(1), game.NotYourMove)
	must(t, tb.move(d, ""))
	refused(t, "a stranger", accept(3), game.NotYourDuel)
	refused(t, "the rival, once it runs", accept(2), game.Stale)
}
