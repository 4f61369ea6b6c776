package game_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/game/perk"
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

func TestAPacksItemsAndPerksComeOnlyOnItsDays(t *testing.T) {
	tb := newTable(t, everyone(perk.Damage, "100"), func(c *game.Content) {
		c.Packs = []game.Pack{{Key: "never"}, {Key: "feast", Enabled: true, First: 20260106, Last: 20260106}}
		c.Perks[0].Pack, c.Bases[1].Pack, c.Affixes[0].Pack, c.Settings.Offers = "feast", "feast", "feast", 100
	})
	o := tb.join()
	for _, open := range []bool{false, true, false} {
		o.Visit()
		offers := snapshot(o.Inventory.Offers)
		equal(t, "its bow is on offer", strings.Contains(offers, "bow-1"), open)
		equal(t, "its affix is on offer", strings.Contains(offers, "strength1"), open)
		equal(t, "its perk doubles a hit", tb.damage(o, game.KindText) == 30, open)
		tb.wait(day)
	}
}

func TestAPackMayLackEitherDateOrRepeatWithinAYear(t *testing.T) {
	dates := [...]game.Date{0, 20260228, 20260301, 20260308, 20260309, 20270305}
	for want, pack := range map[string]game.Pack{
		"++++++": {}, "--++++": {First: 20260301}, "-+++--": {Last: 20260308}, "--++-+": {First: 20200301, Last: 20200308, Yearly: true},
	} {
		pack.Enabled = true
		for i, date := range dates {
			equal(t, fmt.Sprintf("%+v on %d", pack, date), pack.OpenOn(date), want[i] == '+')
		}
	}
}
