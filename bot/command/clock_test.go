package command

import (
	"testing"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/storage"
)

func TestAPressIsCountedOnTheDayOfItsChat(t *testing.T) {
	f := newFixture(t)
	ahead := f.message(basicGroup, anna)
	ahead.Date = f.now.Add(30 * 24 * time.Hour)
	f.play(ahead, f.command(basicGroup, anna, "shop"))
	before := f.hero(basicGroup, anna)
	f.tap(anna, chat.ButtonData{Verb: chat.Buy, OnlyFor: anna.ID, Object: int64(before.Inventory.Offers[0].ID), Revision: before.Inventory.Revision})

	date := audience.DateOf(ahead.Date)
	f.must(f.db.View(f.Context(), func(tx *storage.Tx) error {
		tally, err := tx.Audience(f.Context(), date, date)
		if got, paid := tally.On(date).Flows[game.ToShop], before.Gold-f.hero(basicGroup, anna).Gold; paid <= 0 || got != int64(paid) {
			t.Errorf("%d gold is counted of %d", got, paid)
		}
		return err
	}))
}
