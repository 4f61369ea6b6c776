package command

import (
	"slices"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

func (f *fixture) greetings(in chat.ID) int {
	return len(slices.DeleteFunc(f.takeOutbox(in), func(l storage.OutboxEntry) bool { return l.Slot != "greeting" }))
}

func (f *fixture) runGreetJob(in chat.ID) {
	f.transact(func(w *UnitOfWork) error { return w.Greet(f.Context(), game.ChatID(in), JobPayload{}) })
}

func TestASupergroupIsNotGreetedAgain(t *testing.T) {
	// The letters are j for the bot's joining, m for the move and w for a word in the supergroup.
	for _, order := range []string{"mj", "jm", "jwm", "wmj", "mwj"} {
		t.Run(order, func(t *testing.T) {
			f := newFixture(t)
			f.join(chat.Member, anna)
			for _, signal := range order {
				f.play(map[rune]chat.Update{
					'j': f.status(supergroup, chat.Gone, chat.Admin),
					'm': {Move: &chat.Move{From: basicGroup, To: supergroup}},
					'w': f.message(supergroup, anna),
				}[signal])
			}
			if f.runGreetJob(supergroup); f.greetings(supergroup) != 0 {
				t.Error("the supergroup was greeted")
			}
		})
	}
}

func TestANewSupergroupIsGreetedOnceAndAgainAfterARemoval(t *testing.T) {
	f := newFixture(t)
	for range 2 {
		f.play(f.status(supergroup, chat.Gone, chat.Member))
		lease, err := f.db.LeaseJob(t.Context(), false, f.now.Add(greetingDelay), 0)
		if err != nil || lease == nil || lease.Kind != JobGreet {
			t.Fatalf("joining left the job %+v, %v", lease, err)
		}
		f.runGreetJob(supergroup)
		first := f.greetings(supergroup)
		f.play(f.message(supergroup, anna))
		if f.runGreetJob(supergroup); first != 1 || f.greetings(supergroup) != 0 {
			t.Errorf("want one greeting, got %d and perhaps another", first)
		}
		f.play(f.status(supergroup, chat.Member, chat.Gone))
	}
}

func TestACardPostedBeforeTheMoveIsRedrawn(t *testing.T) {
	f := newFixture(t)
	f.join(chat.Member, anna)
	f.play(f.command(supergroup, anna, "fight"))
	f.takeOutbox(supergroup)
	f.play(chat.Update{Move: &chat.Move{From: basicGroup, To: supergroup}})
	if entries := f.takeOutbox(supergroup); len(entries) != 1 || entries[0].Class != storage.Card || entries[0].Anew {
		t.Errorf("the move left %+v, want an edit of the card", entries)
	}
}
