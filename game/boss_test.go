package game_test

import (
	"fmt"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/danger"
	"slovoboy/game/perk"
)

// faceBoss makes the chat's monster a boss.
func (tb *table) faceBoss() { tb.Chat.Monster.Rank = game.Boss }

// win has the hero deal the monster's last blow.
func (tb *table) win(o *game.Owner) game.Turn {
	tb.Chat.Monster.Health = 1e-8
	return tb.talk(o, 1)
}

// lose has the party's resolve give out in the hero's turn.
func (tb *table) lose(o *game.Owner) {
	tb.Chat.Monster.Resolve.Spent = 1
	tb.talk(o, 1)
}

func TestABossFightMovesTheDangerAndGoesIntoTheChronicle(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.Danger = danger.Rules{EasyPercent: 25, MostUp: 5, Down: 1} })
	ann, bob := tb.join(), tb.join()
	tb.faceBoss()
	tb.talk(ann, 1)
	tb.Chat.Monster.Resolve.Spent = 0.5
	tb.win(bob)
	e := tb.Chat.Ending
	equal(t, "danger, step, new height and resolve", fmt.Sprint(e.Danger, e.DangerStep, e.NewHeight, e.ResolveLeft), "3 3 true 0.5")
	equal(t, "the ending that waits for a post", *tb.Chat.Occasions.Boss, *e)
	tb.expectEntry(chronicle.BossWon, "dummy", 3, 1, 2)
	tb.expectEntry(chronicle.Danger, "", 3)
	equal(t, "fights with a fall", tb.Chat.Danger.WithAFall, 0)

	tb.faceBoss()
	tb.lose(ann)
	e = tb.Chat.Ending
	equal(t, "the same after a loss", fmt.Sprint(e.Danger, e.DangerStep, e.NewHeight, e.ResolveLeft), "2 -1 false 0")
	tb.expectEntry(chronicle.BossLost, "dummy", 2, 1)
	equal(t, "occasions", kindsOf(tb.Chat.Occasions.News), fmt.Sprintf("%d", []game.NewsKind{game.BossWonNews, game.BossLostNews}))

	tb.win(ann)
	equal(t, "danger after an ordinary fight", tb.Chat.Danger.Level, 2)
}

func TestPerksSpareResolveOrSpendUpToTwiceAsMuch(t *testing.T) {
	for kind, want := range map[game.Kind]float64{game.KindText: 4, game.KindLink: 2, game.KindSticker: 0, game.KindPhoto: 8} {
		tb := newTable(t, everyone(perk.Resolve, "m.link * 50 + m.sticker * 500"), everyone(perk.ResolveLess, "m.photo * 500"),
			func(c *game.Content) { c.Settings.BossResolve, c.Settings.BossDrain = 64, 1 })
		o := tb.join()
		tb.faceBoss()
		for range 4 {
			tb.send(o, kind)
		}
		equal(t, "resolve spent by four of "+kind.String(), tb.Chat.Monster.Resolve.Spent*64, want)
	}
}
