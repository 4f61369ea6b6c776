package game_test

import (
	"testing"

	"slovoboy/game"
)

func TestTheLedgerCountsEachCoinUnderItsFlow(t *testing.T) {
	tb := newTable(t, withCamp, reforging)
	tb.Ledger = new(game.Ledger)
	o := tb.join()
	tb.Chat.Bounty.GoldHits = 3
	tb.talk(o, 2)
	must(t, errorOf(o.Sell(tb.stash(o, "robe-1").ID)))
	must(t, o.Sharpen(tb.buy(o, "robe-1").ID))
	must(t, errorOf(o.Reforge(tb.stash(o, "ring-2", game.Wish{Key: "luck1", Value: 1}).ID, 0, agility)))
	must(t, o.Give(7))
	equal(t, "ledger", *tb.Ledger, game.Ledger{
		game.FromHits: 8, game.FromPrizes: 12, game.FromSales: 100, game.ToShop: 400, game.ToSharpening: 40, game.ToReforging: 60, game.ToCamp: 7,
	})
	equal(t, "income", tb.Ledger.Income(), 120)
	equal(t, "spent during the fight", tb.Chat.Tally.Spent, 507)
	equal(t, "sales and the shop are sources", [...]bool{game.FromSales.IsSource(), game.ToShop.IsSource()}, [...]bool{true, false})
}
