package game_test

import (
	"fmt"
	"testing"
	"time"

	"slovoboy/game"
)

func TestAPacksDates(t *testing.T) {
	once := game.Pack{Enabled: true, First: 20261226, Last: 20270108}
	yearly, off := once, once
	yearly.Yearly, off.Enabled = true, false
	for date, want := range map[game.Date][3]bool{
		20261225: {}, 20261226: {true, true}, 20270108: {true, true}, 20270109: {}, 20291231: {false, true}, 20300601: {},
	} {
		equal(t, fmt.Sprint(date), [...]bool{once.OpenOn(date), yearly.OpenOn(date), off.OpenOn(date)}, want)
	}
}

func TestAPacksMonstersComeOnlyOnItsDays(t *testing.T) {
	tb := newTable(t, monster(1, 0), func(c *game.Content) {
		guest := enemy("guest", 1, 0)
		guest.Pack = "feast"
		c.Enemies = append(c.Enemies, guest)
		c.Packs = []game.Pack{{Key: "feast", Enabled: true, First: 20260106, Last: 20260106, VisitPercent: 50}}
	})
	o := tb.join()
	for _, want := range []bool{false, true, false} {
		met := false
		for range 40 {
			tb.talk(o, 1)
			met = met || tb.Chat.Monster.Enemy.Type == "guest"
		}
		equal(t, fmt.Sprint("met on ", tb.Now.In(time.UTC)), met, want)
		tb.wait(day)
	}
}
